//! What each choice is called, on its button and wherever the coach names it.

use tidetable_rules::Game;
use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Tile, Treasure};

use super::chips::kind_of;

/// Whether the diver is asked which way to go.
pub(super) fn may_turn(game: &DeepSea) -> bool {
    let way = game.diver(game.seat()).heading();
    game.actions().any(|action| matches!(action, Action::Swim { heading, .. } if heading != way))
}

pub(super) fn underfoot(game: &DeepSea) -> Option<Treasure> {
    game.tile(game.diver(game.seat()).depth()).and_then(Tile::treasure)
}

/// The words on the button. `None` is the roll that is due.
pub(super) fn label(game: &DeepSea, action: Option<Action>) -> String {
    let Some(action) = action else { return t!("roll") };
    match action {
        Action::Swim { heading, boost } => match (may_turn(game), heading, boost) {
            (false, _, false) => t!("roll"),
            (false, _, true) => t!("boost"),
            (true, Heading::Down, false) => t!("swim-down"),
            (true, Heading::Down, true) => t!("boost-down"),
            (true, Heading::Up, false) => t!("swim-up"),
            (true, Heading::Up, true) => t!("boost-up"),
        },
        Action::Keep(sum) => t!("keep-sum", sum = sum),
        Action::Take => t!("take"),
        Action::Pass if underfoot(game).is_some() => t!("leave"),
        Action::Pass => t!("keep-all", load = game.diver(game.seat()).load()),
        Action::Drop(_) => t!("drop"),
        Action::Sink(_) => t!("sink"),
    }
}

/// The treasure on a button whose label it shares with others.
pub(super) fn pictured(game: &DeepSea, action: Action) -> Option<Treasure> {
    match action {
        Action::Drop(slot) => game.diver(game.seat()).hand().get(usize::from(slot)).copied(),
        Action::Sink(level) => Some(Treasure::chip(level)),
        _ => None,
    }
}

/// The button in running text: its label, and its picture in words.
pub(super) fn name(game: &DeepSea, action: Option<Action>) -> String {
    let choice = label(game, action);
    match action.and_then(|action| pictured(game, action)) {
        Some(it) => {
            t!("do-with-chip", choice = &choice, kind = kind_of(it), count = it.chip_count())
        }
        None => choice,
    }
}
