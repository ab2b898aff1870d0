//! All that an export asks of a game's rules.

use tidetable_rules::notation::{Fields, Notation, StepNames};
use tidetable_rules::record::{Packed, SetupCode, Unreadable};
use tidetable_rules::{Game, GameKind, Record};

use super::problem::Fault;
use crate::games::with_game;

pub(super) fn step_names(kind: GameKind) -> StepNames {
    with_game!(kind, G => StepNames::of::<G>())
}

/// Empty if the setup's bytes are not a setup.
pub(super) fn setup_fields(game: &Packed) -> Vec<(&'static str, String)> {
    with_game!(game.kind, G => {
        let setup = SetupCode::from_bytes(&game.setup);
        setup.as_ref().map(G::setup_fields).unwrap_or_default()
    })
}

/// The bytes of the setup that `fields` name, if the rules allow it.
pub(super) fn setup_bytes(kind: GameKind, fields: Fields) -> Result<Vec<u8>, Fault> {
    with_game!(kind, G => {
        let setup = G::setup_from(fields).map_err(Fault::Field)?;
        G::new(&setup).or(Err(Unreadable::Setup))?;
        Ok(setup.to_bytes())
    })
}

pub(super) fn replay(game: &Packed) -> Result<(), Unreadable> {
    with_game!(game.kind, G => Record::<G>::unpack(game).map(drop))
}
