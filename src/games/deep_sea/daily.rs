//! The day's dive, and how it is scored against par.

use std::cmp::Ordering;

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{DeepSea, Setup};
use tidetable_rules::record::{Controller, Packed, Strength};

use super::setup;
use crate::play::new_game;
use crate::screens::daily::{DailyGame, Lots};
use crate::store::daily::Score;

const EDITION: u8 = 1;

impl DailyGame for DeepSea {
    fn table(lots: &mut Lots) -> Packed {
        use Strength::{Easy, Hard, Medium};
        let mut setup = Setup::new(lots.pick([3, 4, 4, 5]));
        match lots.below(7) {
            0 => setup.variants.boost = true,
            1 => setup.variants.thin_air = true,
            _ => {}
        }
        let rivals = (1..setup.divers).map(|_| lots.pick([Easy, Medium, Medium, Hard]));
        let seats: Vec<_> =
            [Controller::Person].into_iter().chain(rivals.map(Controller::Bot)).collect();
        Packed { edition: EDITION, ..new_game::packed::<Self>(new_game::players(&seats), &setup) }
    }

    fn twists(&self) -> Vec<String> {
        setup::in_force(self.variants()).map(|(name, _)| name).collect()
    }

    fn score(&self, seat: Seat) -> Score {
        Score { figure: Self::score(self, seat), is_won: self.rank(seat) == 1 }
    }

    fn merit(score: Score) -> i32 {
        score.figure.into()
    }

    fn score_words(score: Score) -> String {
        t!("daily-points", points = score.figure)
    }

    fn tally(&self, seat: Seat) -> Vec<[String; 2]> {
        let dive =
            |dive| [t!("column-dive", dive = dive), self.score_in_dive(seat, dive).to_string()];
        let place = t!("daily-place-of", place = self.rank(seat), count = self.divers().len());
        (1..=self.variants().dives()).map(dive).chain([[t!("daily-place"), place]]).collect()
    }

    /// One for each dive, against par's.
    fn squares(&self, par: &Self, seat: Seat) -> String {
        let square = |dive| match self.score_in_dive(seat, dive).cmp(&par.score_in_dive(seat, dive))
        {
            Ordering::Greater => '🟩',
            Ordering::Equal => '🟨',
            Ordering::Less => '🟦',
        };
        (1..=self.variants().dives()).map(square).collect()
    }
}
