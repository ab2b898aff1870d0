//! How the dive is likely to end after each option, as the worker plays it out. The buttons, the
//! hint, a puzzle and the review all take their chance of getting home from here.

use serde::{Deserialize, Serialize};
use tidetable_bots::Effort;
use tidetable_bots::odds::{Prospect, prospects};
use tidetable_rules::deep_sea::{Action, DeepSea};
use tidetable_rules::record::Player;
use tidetable_rules::{Record, Seat};

use crate::platform::late::Extras;
use crate::play::jobs::{Actions, Coached, Job, record};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Prospects(Vec<Outlook>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Outlook {
    /// Empty for the roll that is due.
    option: Actions<DeepSea>,
    home: [f32; Seat::MAX],
    haul: [f32; Seat::MAX],
}

impl FromIterator<(Option<Action>, Prospect)> for Prospects {
    fn from_iter<I: IntoIterator<Item = (Option<Action>, Prospect)>>(options: I) -> Self {
        let outlook = |(action, Prospect { home, haul }): (Option<Action>, _)| Outlook {
            option: Actions(action.into_iter().collect()),
            home,
            haul,
        };
        Self(options.into_iter().map(outlook).collect())
    }
}

impl Prospects {
    pub(super) fn iter(&self) -> impl Iterator<Item = (Option<Action>, Prospect)> {
        let outlooks = self.0.iter();
        outlooks.map(|it| (it.option.0.first().copied(), Prospect { home: it.home, haul: it.haul }))
    }

    pub(super) fn home(&self, seat: Seat, action: Option<Action>) -> Option<f32> {
        self.iter().find(|it| it.0 == action).map(|(_, prospect)| prospect.home[seat.index()])
    }
}

impl Coached for DeepSea {
    type Grounds = Prospects;

    fn grounds(&self, players: &[Player]) -> Prospects {
        let seats: Vec<_> = players.iter().map(|player| player.controller).collect();
        prospects(self, &seats).into_iter().collect()
    }
}

/// The prospects at the end of a record.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Forecast {
    #[serde(with = "record")]
    pub(super) record: Record<DeepSea>,
}

impl Job for Forecast {
    const NAME: &str = "forecast";

    type Game = DeepSea;
    type Part = Extras;
    type Reply = Prospects;

    /// Less effort would give another figure for the same position.
    fn run(self, _: Effort) -> Prospects {
        self.record.state().grounds(&self.record.header().players)
    }
}
