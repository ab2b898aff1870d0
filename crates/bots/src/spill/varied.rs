//! Random packs such as a designer might print, to train the network on and to test it.

use std::ops::RangeInclusive;

use tidetable_rules::spill::{Ability, Bag, Climate, Content, Flaw, Goal, Grade, Label, Level};
use tidetable_rules::spill::{Mission, Offer, Pack, Power, PowerKind, Resource, Role, Species};
use tidetable_rules::spill::{Weather, limits};

use super::features::usual_amount;
use crate::Luck;

/// Nothing in it is taken from the built-in packs. It has three difficulties.
pub fn varied_pack(seed: u64) -> Result<Pack, Flaw> {
    let mut designer = Designer(Luck::new(seed));
    let mut content = Content {
        name: format!("Random pack {seed}"),
        note: String::new(),
        animals: Default::default(),
        bag: designer.bag(),
        weather: designer.climate(),
        difficulties: (0..3).map(|place| designer.level(place)).collect(),
        specialists: designer.several(6..=12, limits::SPECIALISTS, Designer::role),
        cards: designer.several(12..=24, limits::CARDS, Designer::resource),
        win_cards: Vec::new(),
    };
    designer.settle(content.animals.as_flattened_mut());
    content.win_cards = (0..9).map(|place| designer.mission(place / 3 + 1, &content)).collect();
    Pack::new(content)
}

struct Designer(Luck);

impl Designer {
    fn number(&mut self, range: RangeInclusive<u8>) -> u8 {
        range.start() + self.0.below(range.len() as u32) as u8
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.below(options.len() as u32) as usize]
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.0.below(count) == 0
    }

    fn several<T>(
        &mut self,
        count: RangeInclusive<u8>,
        limit: RangeInclusive<u8>,
        make: fn(&mut Self) -> T,
    ) -> Vec<T> {
        (0..self.number(count).min(*limit.end())).map(|_| make(self)).collect()
    }

    fn bag(&mut self) -> Bag {
        Bag {
            oil: self.number(52..=76),
            weather: self.number(2..=6),
            first_oil: self.number(6..=12),
            first_oil_per_sector: self.number(limits::FIRST_OIL_PER_SECTOR),
        }
    }

    fn climate(&mut self) -> Climate {
        let faces =
            Weather::ALL.map(|it| if self.one_in(3) { self.pick(&Weather::ALL) } else { it });
        let [current, fog, fair_wind] = [(); 3].map(|()| self.pick(&[1, 1, 1, 2]));
        Climate { faces, current, fog, fair_wind }
    }

    fn settle(&mut self, spaces: &mut [Option<Species>]) {
        let mut free: Vec<_> = spaces.iter_mut().collect();
        let is_even = !self.one_in(4);
        for species in Species::ALL {
            for _ in 0..if is_even { Species::EACH } else { self.number(5..=7) } {
                *free.swap_remove(self.0.below(free.len() as u32) as usize) = Some(species);
            }
        }
    }

    fn level(&mut self, place: u8) -> Level {
        let (mut track, first) = (Vec::new(), self.pick(&[2, 3, 3, 3, 3, 3]));
        for dice in first..=self.number(4..=7) {
            let steps = if dice == 3 { self.number(3..=7) } else { self.number(2..=4) };
            track.extend((0..steps).map(|_| dice));
        }
        track.truncate((*limits::TRACK_STEPS.end()).into());
        let start = self.number(place..=2 * place + 1).min(track.len() as u8 - 1);
        Level {
            label: Label::of(Grade::ALL[usize::from(place)]),
            win_level: place + 1,
            track,
            start,
        }
    }

    fn role(&mut self) -> Role {
        let mut ability = Ability::PLAIN;
        for _ in 0..self.pick(&[0, 1, 1, 1, 1, 2, 2, 3]) {
            match self.number(0..=9) {
                0 => ability.reach = self.number(3..=5),
                1 => ability.remove_cost = 2,
                2 => ability.contaminated_cost = 1,
                3 => ability.rescue_range = self.pick(&[1, 1, 2]),
                4 => ability.return_range = self.number(1..=3),
                5 => ability.weatherproof = true,
                6 => ability.stem = self.pick(&[1, 1, 2]),
                7 => ability.risky_extras = self.pick(&[0, 1, 1]),
                8 => ability.dispatch = self.number(1..=2),
                _ if self.one_in(2) => ability.reach = 1,
                _ => ability.remove_cost = 4,
            }
        }
        Role { label: Label::default(), ability }
    }

    fn resource(&mut self) -> Resource {
        Resource {
            label: Label::default(),
            offers: self.several(1..=2, limits::LINES, Self::offer),
        }
    }

    fn offer(&mut self) -> Offer {
        let kind = self.pick(&PowerKind::ALL);
        let cubes = if kind == PowerKind::Clear { 1 } else { self.pick(&[1, 1, 1, 2, 2, 3]) };
        let amount = usual_amount(kind) * f32::from(cubes) * (0.6 + self.0.fraction());
        let amount = (amount.round() as u8).clamp(1, *limits::amount(kind).end());
        Offer { cubes, power: Power { kind, amount } }
    }

    /// The more dice it asks for, the fewer animals.
    fn mission(&mut self, level: u8, content: &Content) -> Mission {
        let (dice, effort) = (self.number(0..=4), level + self.number(0..=1));
        let animals = 22 + 2 * effort - 3 * dice;
        let mut goals = vec![Goal::Removed(3 * dice + effort + self.number(0..=2))];
        goals.push(match self.number(0..=5) {
            0 => Goal::OneSpecies((animals / 3).min(6)),
            1 | 2 => Goal::Animals(animals),
            _ => Goal::Sets(animals / 6),
        });
        let contaminated = Goal::Contaminated(self.number(effort..=effort + 1));
        let spill_outs = Goal::SpillOutsAtMost(self.number(3 - level..=4 - level));
        match self.number(0..=9) {
            0 => goals = vec![Goal::Sets(2 + effort / 2), Goal::Animals(20 + effort), contaminated],
            1 => goals.extend([contaminated, spill_outs]),
            2 | 3 => goals.push(spill_outs),
            4 => {}
            _ => goals.push(contaminated),
        }
        let possible =
            |goal: Goal| Goal::KINDS[goal.kind()](goal.target().min(*content.targets(goal).end()));
        Mission { label: Label::default(), level, goals: goals.into_iter().map(possible).collect() }
    }
}
