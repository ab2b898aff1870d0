//! The win cards as a ladder: those that the player has won, and the table to try next.

use tidetable_rules::Record;
use tidetable_rules::record::{Packed, SetupCode};
use tidetable_rules::spill::{Pack, Setup, Spill, WinCard, WinCardChoice};
use yew::prelude::*;

use super::{names, stats};
use crate::play::new_game;
use crate::screens::stats::{Finished, Played, finished};
use crate::table::Harder;

/// The cards that have been won, in the ladder's order.
#[derive(Debug, PartialEq)]
pub(super) struct Ladder(Vec<WinCard>);

impl Ladder {
    pub(super) fn of(games: &[Finished<Spill>]) -> Self {
        let wins = || games.iter().filter(|game| game.standing.is_won && is_ours(&game.record));
        let is_won = |&card: &_| wins().any(|game| game.record.state().win_card() == Some(card));
        Self(WinCard::ALL.into_iter().filter(is_won).collect())
    }

    /// The player's own, if this game counts towards it. One in an embed, for instance, does not.
    pub(super) fn with(record: &Record<Spill>) -> Option<Self> {
        let games = finished(&Played::here(), stats::standing);
        let counts = games.iter().any(|game| game.record.header().id == record.header().id);
        (counts && is_ours(record)).then(|| Self::of(&games))
    }

    pub(super) fn has(&self, card: WinCard) -> bool {
        self.0.contains(&card)
    }

    /// Such as "Win cards: 3 of 9".
    pub(super) fn score(&self) -> String {
        t!("stats-cards", count = self.0.len(), total = WinCard::ALL.len())
    }

    pub(super) fn rungs(&self) -> Html {
        let rung = |card| html! { <i class={self.has(card).then_some("won")} /> };
        html! {
            <p class="ladder">
                <b>{ self.score() }</b>
                <span aria-hidden="true">{ for WinCard::ALL.map(rung) }</span>
            </p>
        }
    }

    /// The first card still to win that is no easier than the game just won.
    fn next(&self, played: &Setup) -> Option<WinCard> {
        let is_no_easier = |card| is_no_easier(&setup_of(card), played);
        WinCard::ALL.into_iter().find(|&card| !self.has(card) && is_no_easier(card))
    }
}

fn is_ours(record: &Record<Spill>) -> bool {
    record.state().pack().is_built_in()
}

/// A card at the first difficulty of its level.
pub(super) fn setup_of(card: WinCard) -> Setup {
    let pack = Pack::default();
    let own = pack.difficulties.iter().position(|it| it.win_level == pack.win_card(card).level);
    let mut setup = Setup::for_pack(&pack, own.unwrap_or_default());
    setup.win_card = WinCardChoice::Named(card);
    setup
}

/// Our tracks come in order of difficulty.
fn is_no_easier(next: &Setup, played: &Setup) -> bool {
    let leak = |setup: &Setup| (setup.track, setup.track_start);
    next.win_card.level() >= played.win_card.level() && leak(next) >= leak(played)
}

/// The place of the gentlest difficulty that is harder in some way, and easier in none.
fn harder(played: &Setup) -> Option<usize> {
    let pack = Pack::default();
    (0..pack.difficulties.len()).find(|&place| {
        is_no_easier(&Setup::for_pack(&pack, place), played)
            && Some(place) != pack.difficulty_of(played)
    })
}

/// The same crew with the ladder's next card, or else at the next difficulty.
pub(super) fn after(record: &Record<Spill>) -> Option<Harder> {
    let (pack, played) = (Pack::default(), is_ours(record).then(|| record.setup())?);
    let (mut next, title, change) = match Ladder::with(record).and_then(|it| it.next(played)) {
        Some(card) => (setup_of(card), t!("spill-next-card"), names::win_card(&pack, card)),
        None => {
            let place = harder(played)?;
            (Setup::for_pack(&pack, place), t!("harder"), names::difficulty(&pack, place))
        }
    };
    (next.specialists, next.quadrants) = (played.specialists, played.quadrants);
    next.shuffled = played.shuffled;
    let game = Packed { setup: next.to_bytes(), ..new_game::rematch(record) };
    Some(Harder { game, title, change })
}

#[cfg(test)]
mod tests {
    use WinCard::{CleanSweep, DeepClean, FirstResponse, HoldTheLine, NurseryWaters, TheArk};

    use super::*;

    #[test]
    fn the_next_card_is_the_first_still_to_win_that_is_no_step_down() {
        let next = |won: &[WinCard]| Ladder(won.to_vec()).next(&setup_of(won[0]));
        assert_eq!(next(&[HoldTheLine]), Some(FirstResponse));
        assert_eq!(next(&[FirstResponse, NurseryWaters, HoldTheLine]), Some(CleanSweep));
        assert_eq!(next(&[TheArk]), Some(DeepClean));
        assert_eq!(next(&WinCard::ALL), None);
    }

    #[test]
    fn the_levels_above_hard_lead_on_to_each_other_and_to_no_card() {
        let level = |place| Setup::for_pack(&Pack::default(), place);
        let harder = [0, 1, 2, 3, 4].map(|place| harder(&level(place)));
        assert_eq!(harder, [Some(1), Some(2), Some(3), Some(4), None]);
        assert_eq!(Ladder(vec![TheArk]).next(&level(3)), None);
    }
}
