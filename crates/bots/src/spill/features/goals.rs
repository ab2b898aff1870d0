//! The features of the win card: what is left to do, and how near the ships are to it.

use tidetable_rules::spill::{DICE_A_CUBE, Goal, Sectors, Species, Tally, limits};

use super::Features;
use crate::spill::medium::{short_of_one_species, short_of_sets};
use crate::spill::outlook::Outlook;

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

impl Features {
    pub(super) fn goals(&mut self, outlook: &Outlook) {
        let game = outlook.game;
        let (mut dice, mut animals, mut kind, mut excess) = (0, 0, 0, 0);
        let mut wanted = Wanted { target: 0, floor: 0, contaminated: 0 };
        for &goal in game.targets() {
            let count = game.progress(goal).count;
            let short = goal.target().saturating_sub(count);
            // Of several goals that count animals, the furthest off speaks for all.
            let mut want = |its_kind, its_short, target, floor| {
                if its_short >= animals {
                    (kind, animals) = (its_kind, its_short);
                    (wanted.target, wanted.floor) = (target, floor);
                }
            };
            match goal {
                Goal::Removed(_) => dice = short,
                Goal::Contaminated(_) => wanted.contaminated = short,
                Goal::SpillOutsAtMost(most) => excess = 1 + (count + 1).saturating_sub(most),
                Goal::Sets(sets) => want(0, short_of_sets(game, sets), sets, 0),
                Goal::Animals(_) => want(1, short, *limits::EACH_SPECIES.end(), 0),
                Goal::OneSpecies(all) => want(2, short_of_one_species(game, all), all, count),
            }
        }
        if animals == 0 {
            wanted.target = 0;
        }
        self.curve(dice, &[0, 1, 2, 3, 6, 10, 15, 30]);
        self.curve(animals, &[0, 1, 2, 4, 8, 14, 24, 40]);
        self.one_of(wanted.contaminated, 6);
        self.one_of(excess, 6);
        self.one_of(kind, 3);
        self.count(animals * u8::from(kind == 2), 0.3);
        let work = [dice.saturating_mul(4), 2 * animals, 2 * wanted.contaminated];
        let work = work.into_iter().fold(excess.saturating_sub(2), u8::saturating_add);
        self.curve(work, &[0, 3, 6, 10, 16, 26, 40, 64, 120]);
        // A wanted species that has none to spare, or too few without the sick bay.
        let spare = |species| 1 + game.pack().animals_of(species) - outlook.sick_bay[species];
        let mut tight = [0; 2];
        for species in Species::ALL.into_iter().filter(|&it| wanted.wants(game.rescued(), it)) {
            if kind != 1 && spare(species) <= wanted.target + 1 {
                tight[usize::from(spare(species) <= wanted.target)] += 1;
            }
        }
        tight.into_iter().for_each(|count| self.count(count, 0.5));
        self.animals(outlook, wanted);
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
}
