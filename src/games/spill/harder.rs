//! The table to try after a win.

use tidetable_rules::Record;
use tidetable_rules::record::{Packed, SetupCode};
use tidetable_rules::spill::{Difficulty, Setup, Spill};

use super::words;
use crate::play::new_game;
use crate::table::Harder;

/// The same crew, at the gentlest difficulty that is harder in some way and easier in none.
pub(super) fn after(record: &Record<Spill>) -> Option<Harder> {
    let played = Some(record.setup()).filter(|setup| setup.pack().is_built_in())?;
    let next = Difficulty::ALL.into_iter().find(|&next| {
        next.level() >= played.win_card.level()
            && next.track_start() >= played.track_start
            && Some(next) != played.difficulty()
    })?;
    let Setup { win_card, track_start, .. } = Setup::new(next);
    let mut setup = played.clone();
    (setup.win_card, setup.track_start) = (win_card, track_start);
    let game = Packed { setup: setup.to_bytes(), ..new_game::rematch(record) };
    Some(Harder { game, change: words::difficulty(next) })
}
