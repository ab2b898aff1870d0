//! What the network is told about a state. Any change here needs new weights.

use arrayvec::ArrayVec;
use tidetable_rules::spill::{Card, DICE_A_CUBE, Danger, Depth, Goal, Member, PowerKind, Quadrant};
use tidetable_rules::spill::{Sectors, Specialist, Species, Tally, Weather};

use super::medium::{short_of_one_species, short_of_sets};
use super::outlook::Outlook;

pub(super) const FEATURES: usize = 216;

/// The features that are not 0, each with its place.
pub(super) struct Features {
    pub(super) active: ArrayVec<(u8, f32), FEATURES>,
    next: u8,
}

impl Features {
    pub(super) fn of(outlook: &Outlook) -> Self {
        let mut features = Self { active: ArrayVec::new(), next: 0 };
        features.count(1, 1.0);
        features.supply(outlook);
        features.team(outlook);
        features.oil(outlook);
        features.sickness(outlook);
        let wanted = features.goals(outlook);
        features.animals(outlook, wanted);
        features.cards(outlook);
        debug_assert_eq!(usize::from(features.next), FEATURES);
        features
    }

    fn at(&mut self, offset: u8, value: f32) {
        if value != 0.0 {
            self.active.push((self.next + offset, value));
        }
    }

    /// `scale` brings a usual count near to 1.
    #[inline(never)]
    fn count(&mut self, count: u8, scale: f32) {
        self.at(0, f32::from(count) * scale);
        self.next += 1;
    }

    /// The last of the places stands for any higher value too.
    #[inline(never)]
    fn one_of(&mut self, value: u8, places: u8) {
        self.at(value.min(places - 1), 1.0);
        self.next += places;
    }

    /// Shares the value between the knots on either side, so that any curve over it can be learned.
    #[inline(never)]
    fn curve(&mut self, value: u8, knots: &[u8]) {
        let upper = knots.iter().position(|&knot| knot > value).unwrap_or(knots.len() - 1);
        let (low, high) = (knots[upper - 1], knots[upper]);
        let share = f32::from(value.min(high) - low) / f32::from(high - low);
        self.at(upper as u8 - 1, 1.0 - share);
        self.at(upper as u8, share);
        self.next += knots.len() as u8;
    }

    fn supply(&mut self, outlook: &Outlook) {
        let game = outlook.game;
        self.curve(outlook.falling, &[0, 1, 3, 4, 5, 6, 8]);
        self.curve(game.track(), &[0, 3, 5, 6, 9, 10]);
        self.curve(outlook.bag, &[0, 2, 3, 6, 10, 16, 24, 36, 56]);
        self.count(outlook.stem, 0.25);
        self.count(game.weather_spent(), 0.25);
        let (mut catches, mut sheltered) = (0, 0);
        for quadrant in Quadrant::ALL.into_iter().filter(|&quadrant| game.boom(quadrant) > 0) {
            catches += game.boom(quadrant);
            sheltered += (quadrant.sectors() & game.sea().oiled(Depth::Middle)).len();
        }
        self.count(catches, 0.3);
        self.count(sheltered, 0.3);
    }

    fn team(&mut self, outlook: &Outlook) {
        let [first, rest @ ..] = &outlook.team;
        let kinds = Specialist::ALL.len() as u8;
        self.one_of(first.specialist as u8, kinds);
        self.one_of(rest[0].specialist as u8, kinds);
        outlook.team.iter().for_each(|member| self.at(member.specialist as u8, 0.5));
        self.next += kinds;
        for weather in [Weather::RoughSeas, Weather::Fog, Weather::Squall, Weather::FairWind] {
            self.count(first.sky.has(weather).into(), 1.0);
            self.count(rest.iter().filter(|member| member.sky.has(weather)).count() as u8, 0.3);
        }
        self.count(
            rest.iter().filter(|member| member.sky.has(Weather::Current)).count() as u8,
            0.3,
        );
    }

    /// How many of some sectors a ship is at, and one and two moves from.
    #[inline(never)]
    fn nearness(&mut self, member: Member, sectors: Sectors) {
        for (moves, scale) in [(0, 1.0), (1, 0.5), (2, 0.3)] {
            self.count((sectors & member.ship.within(moves * member.reach())).len(), scale);
        }
    }

    fn oil(&mut self, outlook: &Outlook) {
        let sea = outlook.game.sea();
        let [first, rest @ ..] = outlook.team;
        self.one_of(sea.spill_outs().len(), 8);
        self.count(sea.oiled(Depth::Inner).len(), 0.1);
        self.count(sea.brimming().len(), 0.2);
        self.chance_of_hit(outlook, sea.brimming());
        for depth in Depth::ALL {
            self.nearness(first, sea.oiled(depth));
        }
        for member in rest {
            self.count(sea.oil(member.ship), 0.5);
            self.count((sea.oiled(Depth::Middle) & member.ship.within(2)).len(), 0.5);
        }
        // A stretch of the ring that no ship can reach soon is where trouble grows.
        let covered = outlook.team.iter().fold(Sectors::NONE, |all, m| all | m.ship.within(3));
        self.count((sea.oiled(Depth::Middle) - covered).len(), 0.3);
    }

    /// How many of the tower's 24 ways end in these sectors, alone and by the dice to fall.
    #[inline(never)]
    fn chance_of_hit(&mut self, outlook: &Outlook, sectors: Sectors) {
        let full = outlook.game.sea().spill_outs();
        let fed = sectors & full.turned(1);
        let ways = sectors.len() + fed.len() + (fed & full.turned(2)).len();
        self.count(ways, 0.2);
        self.count(ways, 0.05 * f32::from(outlook.falling));
    }

    fn sickness(&mut self, outlook: &Outlook) {
        let (sea, sick) = (outlook.game.sea(), outlook.sick_bay);
        let kinds = sick.kinds();
        // How many more of a species would lose the game, less one.
        let leeway = |species| match sick[species] {
            0 => (Danger::SICK_KINDS - 1).saturating_sub(kinds).min(2),
            count => (Danger::SICK_OF_A_KIND - 1).saturating_sub(count),
        };
        self.one_of(kinds, 7);
        self.one_of(sick.total() - kinds, 4);
        self.count((sick.most() >= Danger::SICK_OF_A_KIND).into(), 1.0);

        // By leeway, the animals that the next die in their sector hits: healthy, and contaminated.
        let mut in_line = [[Sectors::NONE; 2]; 3];
        let (mut trapped, mut critical, mut at_sea) = (Sectors::NONE, Sectors::NONE, 0);
        for (layer, depth) in Depth::HABITAT.into_iter().enumerate() {
            let free = sea.inhabited(depth) - sea.oiled(depth);
            for sector in ((free & sea.oiled(Depth::ALL[layer])) | outlook.trapped[layer]).iter() {
                let Some(animal) = sea.animal(sector.space(depth)) else { continue };
                let leeway = usize::from(leeway(animal.species));
                if free.contains(sector) {
                    let set = &mut in_line[leeway][usize::from(animal.contaminated)];
                    *set = *set | sector.within(0);
                } else if leeway == 0 {
                    critical = critical | sector.within(0);
                }
            }
            trapped = trapped | outlook.trapped[layer];
            at_sea += free.len();
        }
        for sectors in in_line.into_iter().flatten() {
            self.chance_of_hit(outlook, sectors);
        }
        let first = outlook.team[0];
        self.count(((in_line[0][0] | in_line[1][0]) - first.ship.within(4)).len(), 0.5);
        self.count(at_sea, 0.04);
        self.count(trapped.len(), 0.5);
        self.count(critical.len(), 1.0);
        self.count((critical - first.ship.within(3 * first.reach())).len(), 1.0);
        self.nearness(first, trapped);
    }

    /// Returns how many of each species the win card still wants.
    fn goals(&mut self, outlook: &Outlook) -> Wanted {
        let game = outlook.game;
        let (mut dice, mut animals, mut kind, mut excess) = (0, 0, 0, 0);
        let mut wanted = Wanted { target: 0, floor: 0, contaminated: 0 };
        for goal in game.win_card().iter().flat_map(|card| card.goals()) {
            let count = game.progress(goal).count;
            let short = goal.target().saturating_sub(count);
            match goal {
                Goal::Removed(_) => dice = short,
                Goal::Contaminated(_) => wanted.contaminated = short,
                Goal::SpillOutsAtMost(most) => excess = 1 + (count + 1).saturating_sub(most),
                Goal::Sets(sets) => {
                    (kind, animals, wanted.target) = (0, short_of_sets(game, sets), sets)
                }
                Goal::Animals(_) => (kind, animals, wanted.target) = (1, short, Species::EACH),
                Goal::OneSpecies(target) => {
                    (kind, animals) = (2, short_of_one_species(game, target));
                    (wanted.target, wanted.floor) = (target, count);
                }
            }
        }
        if animals == 0 {
            wanted.target = 0;
        }
        self.curve(dice, &[0, 1, 2, 3, 6, 10, 15]);
        self.curve(animals, &[0, 1, 2, 4, 8, 14, 24]);
        self.one_of(wanted.contaminated, 6);
        self.one_of(excess, 6);
        self.one_of(kind, 3);
        self.count(animals * u8::from(kind == 2), 0.3);
        let work = 4 * dice + 2 * animals + 2 * wanted.contaminated + excess.saturating_sub(2);
        self.curve(work, &[0, 3, 6, 10, 16, 26, 40, 64, 120]);
        // A wanted species that has none to spare, or too few without the sick bay.
        let spare = |species| 1 + Species::EACH.saturating_sub(outlook.sick_bay[species]);
        let mut tight = [0; 2];
        for species in Species::ALL.into_iter().filter(|&it| wanted.wants(game.rescued(), it)) {
            if kind != 1 && spare(species) <= wanted.target + 1 {
                tight[usize::from(spare(species) <= wanted.target)] += 1;
            }
        }
        tight.into_iter().for_each(|count| self.count(count, 0.5));
        wanted
    }

    fn animals(&mut self, outlook: &Outlook, wanted: Wanted) {
        let (game, rescued) = (outlook.game, outlook.game.rescued());
        let sets = rescued.sets();
        let (mut useful, mut for_set, mut contaminated) =
            ([Sectors::NONE; 2], Sectors::NONE, Sectors::NONE);
        for space in game.sea().free_animals() {
            let Some(animal) = game.sea().animal(space) else { continue };
            let here = space.sector.within(0);
            if wanted.wants(rescued, animal.species) {
                let layer = usize::from(useful[0].contains(space.sector));
                useful[layer] = useful[layer] | here;
            }
            if rescued[animal.species] == sets {
                for_set = for_set | here;
            }
            if animal.contaminated && wanted.contaminated > 0 {
                contaminated = contaminated | here;
            }
        }
        let [first, rest @ ..] = outlook.team;
        self.nearness(first, useful[0]);
        self.nearness(first, contaminated);
        self.count(useful[1].len(), 0.2);
        self.count((for_set & first.ship.within(2)).len(), 0.5);
        self.count(contaminated.len().min(wanted.contaminated), 0.5);
        for member in rest {
            self.count(((useful[0] | contaminated) & member.ship.within(2)).len(), 0.3);
        }
        self.one_of(game.removed() % DICE_A_CUBE, DICE_A_CUBE);
        self.curve(short_of_sets(game, sets + 1), &[1, 2, 3, 6]);
    }

    fn cards(&mut self, outlook: &Outlook) {
        let (cards, powers) = (Card::ALL.len() as u8, PowerKind::ALL.len() as u8);
        let mut lacking = 0;
        for face_up in outlook.game.cards().iter().flatten() {
            let Some(offer) = face_up.offer() else {
                self.at(face_up.card as u8, 0.5);
                continue;
            };
            let ready = u8::from(face_up.cubes == offer.cubes);
            self.at(cards + ready * powers + offer.power.kind as u8, f32::from(face_up.cubes));
            lacking += offer.cubes - face_up.cubes;
        }
        self.next += cards + 2 * powers;
        self.count(lacking, 0.5);
    }
}

/// The animals that would bring the win card nearer.
#[derive(Clone, Copy)]
struct Wanted {
    /// A species is wanted while at least `floor` and fewer than `target` of it are rescued.
    target: u8,
    floor: u8,
    contaminated: u8,
}

impl Wanted {
    fn wants(self, rescued: Tally, species: Species) -> bool {
        (self.floor..self.target).contains(&rescued[species])
    }
}
