//! How a game's steps and setups are spelled out in an export.

use tidetable_rules::notation::{Fields, Notation, StepNames};
use tidetable_rules::record::{Packed, SetupCode, Unreadable};

use super::problem::Fault;

pub(crate) struct Spelling {
    pub(super) step_names: fn() -> StepNames,
    pub(super) names_in_play: fn(&Packed) -> Option<Vec<String>>,
    pub(super) more_names: fn() -> Vec<(String, u8)>,
    /// Empty if the bytes are not a setup.
    pub(super) setup_fields: fn(&[u8]) -> Vec<(&'static str, String)>,
    /// The bytes of the setup that the fields name, if the rules allow it.
    pub(super) setup_bytes: fn(Fields) -> Result<Vec<u8>, Fault>,
}

impl Spelling {
    pub(crate) fn of<G: Notation>() -> Self {
        Self {
            step_names: StepNames::of::<G>,
            names_in_play: G::names_in_play,
            more_names: G::more_names,
            setup_fields: |bytes| {
                G::Setup::from_bytes(bytes).as_ref().map(G::setup_fields).unwrap_or_default()
            },
            setup_bytes: |fields| {
                let setup = G::setup_from(fields).map_err(Fault::Field)?;
                G::new(&setup).or(Err(Unreadable::Setup))?;
                Ok(setup.to_bytes())
            },
        }
    }
}
