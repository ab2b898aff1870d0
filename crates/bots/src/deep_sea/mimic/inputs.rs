//! What a likeness sees: the table, and where each option would leave the diver.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Level, Tile, Treasure};

use crate::odds::worth;

pub(crate) const TABLE_INPUTS: usize = 16;
pub(crate) const OPTION_INPUTS: usize = 15;

/// The mean roll, with Boost's best pair much the same, and with all three of its dice.
const ROLL: f32 = 4.0;
const BOOSTED_ROLL: f32 = 5.0;
/// Where nobody breathes, the air lasts for ever. So many rolls are as good.
const MOST_ROLLS: f32 = 12.0;

/// What does not change in a dive.
pub(crate) struct Banked {
    scores: [f32; Seat::MAX],
    chips: [f32; Level::ALL.len()],
}

impl Banked {
    pub(crate) fn new(game: &DeepSea) -> Self {
        let mut scores = [0.0; Seat::MAX];
        game.seats().for_each(|seat| scores[seat.index()] = game.score(seat).into());
        Self { scores, chips: Level::ALL.map(|level| worth(game, Treasure::chip(level))) }
    }

    /// The mean points of these treasures.
    #[inline]
    pub(crate) fn worth(&self, treasures: &[Treasure]) -> f32 {
        let chips = treasures.iter().flat_map(|treasure| treasure.chips());
        chips.fold(0.0, |sum, level| sum + self.chips[usize::from(level.number()) - 1])
    }
}

/// The table as the diver whose turn it is sees it.
pub(crate) struct Scene<'a> {
    game: &'a DeepSea,
    banked: &'a Banked,
    carried: f32,
    rivals: Rivals,
}

#[derive(Default)]
struct Rivals {
    /// The air that they use in a round.
    breath: f32,
    /// How many are in the water, going down, and between the diver and the submarine.
    out: f32,
    descending: f32,
    above: f32,
    /// The air that they would still use to get home.
    need: f32,
    /// The best of their scores, and the same if all get home with what they carry.
    best: f32,
    best_hoped: f32,
}

/// Where an option leaves the diver.
#[derive(Clone, Copy)]
struct Stand {
    depth: f32,
    load: f32,
    air: f32,
    carried: f32,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(game: &'a DeepSea, banked: &'a Banked) -> Self {
        let own = game.diver(game.seat());
        let mut rivals = Rivals::default();
        for seat in game.seats().filter(|&seat| seat != game.seat()) {
            let (rival, score) = (game.diver(seat), banked.scores[seat.index()]);
            rivals.best = rivals.best.max(score);
            rivals.best_hoped = rivals.best_hoped.max(score + banked.worth(rival.hand()));
            if !rival.is_aboard() {
                let load = f32::from(rival.load());
                rivals.breath += load;
                rivals.out += 1.0;
                rivals.descending += f32::from(rival.heading() == Heading::Down);
                rivals.above += f32::from((1..own.depth()).contains(&rival.depth()));
                rivals.need += load * f32::from(rival.depth()) / (ROLL - load).max(1.0);
            }
        }
        Self { game, banked, carried: banked.worth(own.hand()), rivals }
    }

    pub(crate) fn table(&self) -> [f32; TABLE_INPUTS] {
        let (game, rivals) = (self.game, &self.rivals);
        let own = game.diver(game.seat());
        let is_blank = |tile: &&Tile| **tile == Tile::Blank;
        let blanks = game.path().iter().take(own.depth().into()).filter(is_blank).count();
        [
            1.0,
            f32::from(game.air()) / 12.0,
            f32::from(own.depth()) / 8.0,
            f32::from(own.load() == 0),
            f32::from(own.heading() == Heading::Up),
            f32::from(game.variants().dives() - game.dive()),
            f32::from(game.variants().boost),
            (self.worth_at(own.depth() + 3) + self.worth_at(own.depth() + 5)) / 16.0,
            (game.path().len() as f32 - f32::from(own.depth())).min(10.0) / 8.0,
            blanks as f32 / 3.0,
            rivals.breath / 3.0,
            f32::from(rivals.breath == 0.0),
            rivals.out / 2.0,
            rivals.descending / 2.0,
            (rivals.need / f32::from(game.air() + 1)).min(2.0),
            self.lead(self.carried, rivals.best),
        ]
    }

    pub(crate) fn option(&self, action: Action) -> [f32; OPTION_INPUTS] {
        let (game, rivals) = (self.game, &self.rivals);
        let own = game.diver(game.seat());
        let (depth, load) = (own.depth().into(), own.load().into());
        let mut at = Stand { depth, load, air: game.air().into(), carried: self.carried };
        // The kind of option, and the treasure that it is about.
        let (kind, stake) = match action {
            Action::Swim { heading, boost } => {
                let pace = (if boost { BOOSTED_ROLL } else { ROLL } - load).max(0.0);
                at.depth += if heading == Heading::Up { -pace } else { pace };
                at.air -= f32::from(boost);
                ([heading == Heading::Up, boost], self.worth_at(at.depth as u8))
            }
            Action::Keep(sum) => {
                let to = game.destination(game.seat(), own.heading(), sum);
                at.depth = to.into();
                ([to == 0, game.tile(to) == Some(Tile::Blank)], self.worth_at(to))
            }
            Action::Take => {
                let stake = self.worth_at(own.depth());
                (at.load, at.carried) = (load + 1.0, at.carried + stake);
                ([true, false], stake)
            }
            Action::Drop(slot) => {
                let stake = self.banked.worth(&own.hand()[slot.into()..][..1]);
                (at.load, at.carried) = (load - 1.0, at.carried - stake);
                ([false, true], stake)
            }
            Action::Pass | Action::Sink(_) => ([false, false], 0.0),
        };
        let later = rivals.breath + rivals.descending + 0.3 * rivals.out;
        let [home, home_later] = [rivals.breath, later].map(|breath| self.home(at, breath));
        let [heavier, lighter] = [at.load + 1.0, (at.load - 1.0).max(0.0)]
            .map(|load| self.home(Stand { load, ..at }, rivals.breath + rivals.descending));
        [
            f32::from(kind[0]),
            f32::from(kind[1]),
            at.depth / 4.0,
            at.load / 2.0,
            f32::from(at.load == 0.0),
            stake / 8.0,
            home,
            home_later,
            heavier,
            lighter,
            home * at.carried / 8.0,
            home_later * at.carried / 8.0,
            heavier * (at.carried + stake) / 8.0,
            self.lead(at.carried, rivals.best_hoped),
            home * self.lead(at.carried, rivals.best_hoped),
        ]
    }

    fn worth_at(&self, depth: u8) -> f32 {
        self.banked.worth(self.game.tile(depth).and_then(Tile::treasure).as_slice())
    }

    fn lead(&self, carried: f32, rival: f32) -> f32 {
        let own = self.banked.scores[self.game.seat().index()] + carried;
        ((own - rival) / 10.0).clamp(-2.0, 2.0)
    }

    /// Roughly the chance of getting home from there, if the others use `breath` a round.
    #[inline]
    fn home(&self, at: Stand, breath: f32) -> f32 {
        let rounds = ((at.air - breath) / (breath + at.load).max(0.1)).min(MOST_ROLLS);
        let rolls = f32::from((rounds + 0.99) as u8);
        let jumps = self.rivals.above.min(rolls);
        let spare = rolls * (ROLL - at.load).max(0.3) + jumps + 0.5 - at.depth;
        (0.5 + spare / (2.5 + 0.9 * rolls)).clamp(0.0, 1.0)
    }
}
