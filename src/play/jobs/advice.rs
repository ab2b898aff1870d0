//! The options at a choice, with their win chances.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tidetable_bots::advice::{self, Rated};
use tidetable_bots::handicap::{Handicap, situations};
use tidetable_bots::review::{Detail, passages};
use tidetable_bots::{Effort, Thinking};
use tidetable_rules::record::Player;
use tidetable_rules::{Game, Record};

use super::{Actions, Job, record};
use crate::platform::late::Extras;

/// A game that the worker can advise on.
pub(crate) trait Coached: advice::Advise + Handicap {
    /// What the reasons at a choice are drawn from, where that is too slow to find on the page.
    type Grounds: Clone + PartialEq + Serialize + DeserializeOwned;

    fn grounds(&self, players: &[Player]) -> Self::Grounds;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Advise<G: Game> {
    /// It ends at the choice.
    #[serde(with = "record")]
    pub(crate) record: Record<G>,
    /// What was played there, if anything was.
    pub(crate) played: Actions<G>,
    /// A hint is for the players at this table, and a puzzle for anyone.
    pub(crate) is_hint: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Ratings<G: Coached> {
    /// Best first.
    pub(crate) options: Vec<Rating<G>>,
    /// For a hint, each option's chance once the players are allowed for.
    pub(crate) at_this_table: Vec<f32>,
    pub(crate) played: Option<Rating<G>>,
    pub(crate) grounds: G::Grounds,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Rating<G: Game> {
    actions: Actions<G>,
    chance: f32,
}

impl<G: Game> From<Rating<G>> for Rated<G> {
    fn from(Rating { actions, chance }: Rating<G>) -> Self {
        Self { actions: actions.0, chance }
    }
}

impl<G: Coached> Job for Advise<G> {
    const NAME: &str = "advise";

    type Game = G;
    type Part = Extras;
    type Reply = Ratings<G>;

    fn run(self, effort: Effort) -> Ratings<G> {
        // The same position always gets the same advice.
        let mut thinking = Thinking { effort, ..Thinking::unhurried(0) };
        let game = self.record.state();
        let rating = |Rated { actions, chance }| Rating { actions: Actions(actions), chance };
        let options = advice::advise(game, &[], &mut thinking).options;
        Ratings {
            at_this_table: if self.is_hint { at_table(&self.record, &options) } else { Vec::new() },
            options: options.into_iter().map(rating).collect(),
            played: advice::rate(game, self.played.0).map(rating),
            grounds: game.grounds(&self.record.header().players),
        }
    }
}

fn at_table<G: Handicap>(record: &Record<G>, options: &[Rated<G>]) -> Vec<f32> {
    let so_far: Vec<_> = passages(record, 0, Detail::ChoicesOnly).collect();
    let now = situations(record, &so_far).last();
    options.iter().map_while(|option| now.as_ref()?.chance_after(&option.actions)).collect()
}
