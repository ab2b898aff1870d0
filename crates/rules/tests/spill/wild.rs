//! Packs that keep to the limits and to nothing else. Half of all their numbers are at a limit.

use std::ops::RangeInclusive;

use tidetable_rules::seeded_draw;
use tidetable_rules::spill::*;

/// A set-up with a pack of its own.
pub(crate) fn setup(seed: u64) -> Setup {
    let mut wild = Wild { seed, draws: 0 };
    let pack = Pack::new(wild.content()).unwrap();
    let mut setup = Setup::for_pack(&pack, wild.below(pack.difficulties.len()));
    let mut left: Vec<_> = pack.all_specialists().collect();
    setup.specialists.fill_with(|| left.swap_remove(wild.below(left.len())));
    setup.shuffled = wild.below(4) == 0;
    setup
}

/// An owner's copy of edition 1, after an edit.
pub(crate) fn edited(edit: impl FnOnce(&mut Content)) -> Pack {
    let mut content = Content::clone(&Edition::new(1).unwrap().pack());
    edit(&mut content);
    Pack::new(content).unwrap()
}

struct Wild {
    seed: u64,
    draws: u32,
}

impl Wild {
    fn below(&mut self, count: usize) -> usize {
        self.draws += 1;
        seeded_draw(!self.seed, self.draws) as usize % count
    }

    fn number(&mut self, limit: RangeInclusive<u8>) -> u8 {
        match self.below(4) {
            0 => *limit.start(),
            1 => *limit.end(),
            _ => limit.start() + self.below(limit.len()) as u8,
        }
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// Now and then the entries are all alike, which is what piles up points, stems and booms.
    fn list<T: Clone>(
        &mut self,
        limit: RangeInclusive<u8>,
        make: impl Fn(&mut Self) -> T,
    ) -> Vec<T> {
        let count = self.number(limit).into();
        match self.below(3) {
            0 => vec![make(self); count],
            _ => (0..count).map(|_| make(self)).collect(),
        }
    }

    fn label<T: Copy>(&mut self, ours: &[T]) -> Label<T> {
        let [name, note] = [(); 2].map(|()| self.pick(&["", "", "Zoë \"🐙\"", " <b>\\ "]).into());
        Label { ours: (self.below(2) == 0).then(|| self.pick(ours)), name, note }
    }

    fn content(&mut self) -> Content {
        let mut content = Content::clone(&Pack::default());
        content.animals = Default::default();
        let mut free: Vec<_> = content.animals.as_flattened_mut().iter_mut().collect();
        for (species, count) in Species::ALL.map(|it| (it, self.number(limits::EACH_SPECIES))) {
            (0..count).for_each(|_| *free.swap_remove(self.below(free.len())) = Some(species));
        }
        let oil = self.number(limits::OIL);
        content.bag = Bag {
            oil,
            weather: self.number(limits::WEATHER),
            first_oil: self.number(limits::FIRST_OIL).min(oil),
            first_oil_per_sector: self.number(limits::FIRST_OIL_PER_SECTOR),
        };
        let [current, fog, fair_wind] = [(); 3].map(|()| self.number(limits::WEATHER_STRENGTH));
        let faces = self.list(6..=6, |wild| wild.pick(&Weather::ALL)).try_into().unwrap();
        content.weather = Climate { faces, current, fog, fair_wind };
        content.specialists = self.list(limits::SPECIALISTS, Self::role);
        content.cards = self.list(limits::CARDS, Self::resource);
        content.win_cards = self.list(limits::WIN_CARDS, |wild| wild.mission(&content));
        content.difficulties = self.list(limits::DIFFICULTIES, |wild| wild.level(&content));
        content
    }

    fn role(&mut self) -> Role {
        let ability = Ability {
            reach: self.number(limits::REACH),
            remove_cost: self.number(limits::REMOVE_COST),
            contaminated_cost: self.number(limits::CONTAMINATED_COST),
            rescue_range: self.number(limits::RANGE),
            return_range: self.number(limits::RANGE),
            weatherproof: self.below(3) == 0,
            stem: self.number(limits::STEM),
            risky_extras: self.number(limits::RISKY_EXTRAS),
            dispatch: self.number(limits::DISPATCH),
        };
        Role { label: self.label(&Specialist::ALL), ability }
    }

    fn resource(&mut self) -> Resource {
        let offer = |wild: &mut Self| {
            let kind = wild.pick(&PowerKind::ALL);
            let cubes = wild.number(limits::CUBES).min(wild.number(limits::CUBES));
            Offer { cubes, power: Power { kind, amount: wild.number(limits::amount(kind)) } }
        };
        Resource { label: self.label(&Card::ALL), offers: self.list(limits::LINES, offer) }
    }

    fn mission(&mut self, content: &Content) -> Mission {
        let mut kinds = Goal::KINDS.to_vec();
        let goals = (0..self.number(limits::GOALS)).map(|_| {
            let kind = kinds.swap_remove(self.below(kinds.len()));
            kind(self.number(content.targets(kind(0))))
        });
        let goals = goals.collect();
        Mission { label: self.label(&WinCard::ALL), level: self.number(limits::LEVEL), goals }
    }

    fn level(&mut self, content: &Content) -> Level {
        let most = self.number(limits::TRACK_DICE);
        let track = self.list(limits::TRACK_STEPS, |wild| wild.number(1..=most));
        Level {
            label: self.label(&Grade::ALL),
            win_level: content.win_cards[self.below(content.win_cards.len())].level,
            start: self.number(0..=track.len() as u8 - 1),
            track,
        }
    }
}
