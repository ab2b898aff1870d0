//! Rating a finished game, and finding what would have been better.

use serde::{Deserialize, Serialize};
use tidetable_bots::review::{Detail, Mistake, Passage, Reviewed, passages_after};
use tidetable_bots::{Effort, WinChances};
use tidetable_rules::{Game, Record, Seat};

use super::wire::seat;
use super::{Actions, Coached, Job, piece_deadline, record};
use crate::platform::late::Extras;
use crate::platform::time;
use crate::play::Playable;

/// The next piece of a game's review.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Rate<G: Game> {
    #[serde(with = "record")]
    pub(crate) record: Record<G>,
    /// The last passage that has been rated.
    pub(crate) last: Option<RatedPassage>,
    pub(crate) with_luck: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct RatedPassage(#[serde(with = "PassageFields")] pub(crate) Passage);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Passage")]
struct PassageFields {
    from: usize,
    to: usize,
    chapter: u16,
    #[serde(with = "seat")]
    seat: Seat,
    before: WinChances,
    after: WinChances,
    luck: WinChances,
    choice: WinChances,
    stake: f32,
    odds: f32,
}

impl<G: Reviewed> Job for Rate<G> {
    const NAME: &str = "rate";

    type Game = G;
    type Part = Extras;
    type Reply = Vec<RatedPassage>;

    fn run(self, effort: Effort) -> Vec<RatedPassage> {
        let detail = match effort {
            Effort::Full => Detail::Full,
            Effort::Low => Detail::Quick,
        };
        let detail = if self.with_luck { detail } else { Detail::ChoicesOnly };
        let deadline = piece_deadline(effort);
        let mut piece = Vec::new();
        for passage in passages_after(&self.record, self.last.map(|it| it.0).as_ref(), detail) {
            piece.push(RatedPassage(passage));
            if time::millis() > deadline {
                break;
            }
        }
        piece
    }
}

/// What would clearly have been better than a passage's choices, if anything.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Improve<G: Game> {
    #[serde(with = "record")]
    pub(crate) record: Record<G>,
    pub(crate) passage: RatedPassage,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Improvement<G: Coached> {
    /// How many steps come before it.
    pub(crate) at: usize,
    pub(crate) actions: Actions<G>,
    /// The key of the kind of mistake that it mends.
    pub(crate) kind: String,
    pub(crate) grounds: G::Grounds,
}

impl<G: Coached + Reviewed + Playable> Job for Improve<G> {
    const NAME: &str = "improve";

    type Game = G;
    type Part = Extras;
    type Reply = Option<Improvement<G>>;

    fn run(self, effort: Effort) -> Option<Improvement<G>> {
        let Mistake { at, kind, better, .. } = Mistake::of(&self.record, &self.passage.0, effort)?;
        let grounds = self.record.replay(at, &mut ()).grounds(&self.record.header().players);
        Some(Improvement { at, actions: Actions(better), kind: kind.key().to_owned(), grounds })
    }
}
