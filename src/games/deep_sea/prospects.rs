//! How the dive is likely to end after each option, as the worker plays it out. The buttons, the
//! hint, a puzzle and the review all take their chance of getting home from here.

use serde::{Deserialize, Serialize};
use tidetable_bots::odds::{Prospect, prospects};
use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{Action, DeepSea};
use tidetable_rules::record::Player;

use crate::play::jobs::{Actions, Coached};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Prospects(Vec<Outlook>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Outlook {
    /// Empty for the roll that is due.
    option: Actions<DeepSea>,
    home: [f32; Seat::MAX],
    haul: [f32; Seat::MAX],
}

impl Prospects {
    pub(super) fn iter(&self) -> impl Iterator<Item = (Option<Action>, Prospect)> {
        let outlooks = self.0.iter();
        outlooks.map(|it| (it.option.0.first().copied(), Prospect { home: it.home, haul: it.haul }))
    }
}

impl Coached for DeepSea {
    type Grounds = Prospects;

    fn grounds(&self, players: &[Player]) -> Prospects {
        let seats: Vec<_> = players.iter().map(|player| player.controller).collect();
        let outlook = |(action, Prospect { home, haul }): (Option<Action>, _)| Outlook {
            option: Actions(action.into_iter().collect()),
            home,
            haul,
        };
        Prospects(prospects(self, &seats).into_iter().map(outlook).collect())
    }
}
