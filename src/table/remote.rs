//! The table of a game between devices.

use std::rc::Rc;

use tidetable_online::Options;
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use super::root::{Purpose, Table};
use super::{Choice, Prompt, Shell, TableGame};
use crate::play::{Cue, Tie};

/// What a room adds to its table. It is made anew whenever the room has changed.
#[derive(Clone, PartialEq)]
pub(crate) struct Remote<G: TableGame> {
    pub(crate) tie: Tie<G>,
    pub(crate) options: Options,
    /// Above the prompt: whose turn it is, and whether the last one was delivered.
    pub(crate) strip: Html,
    /// What can be done about a game that waits for another device.
    pub(crate) remedy: Option<Choice>,
    /// `None` where this device cannot call for one, or has.
    pub(crate) rematch: Option<Callback<()>>,
    /// The parts of the board that players are pointing at, by the game's own numbers.
    pub(crate) pointed: Vec<(Seat, u8)>,
    /// `None` for somebody who only watches.
    pub(crate) point: Option<Callback<u8>>,
}

impl<G: TableGame> Remote<G> {
    /// The prompt with the remedy among its choices, unless somebody here is being asked.
    pub(super) fn remedied(&self, prompt: &Prompt, cue: Cue) -> Option<Prompt> {
        let remedy = self.remedy.clone().filter(|_| matches!(cue, Cue::Elsewhere | Cue::Over))?;
        Some(Prompt { choices: [&prompt.choices[..], &[remedy]].concat(), ..prompt.clone() })
    }
}

pub(crate) fn remote<G: TableGame>(shell: Shell, record: Record<G>, remote: Remote<G>) -> Html {
    let (key, record) = (record.header().id.to_string(), Rc::new(record));
    html! { <Table<G> {key} {shell} {record} purpose={Purpose::Online(remote)} /> }
}
