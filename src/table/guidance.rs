//! The table as a tutorial uses it: every step is known beforehand, and a guide has the last word
//! on the prompt.

use std::rc::Rc;

use tidetable_rules::{Record, Step};
use yew::prelude::*;

use super::root::{Purpose, Table};
use super::{Choice, Prompt, Shell, TableGame, View};

#[derive(Clone, PartialEq)]
pub(crate) struct Script<G: TableGame> {
    /// The whole game. Dice and bots follow it, and a person can play nothing else.
    pub(crate) steps: Rc<[Step<G>]>,
    pub(crate) guide: Callback<View<G>, Guidance>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Guidance {
    /// Goes above the prompt.
    pub(crate) strip: Html,
    /// What the lesson is about, for the styles to point at.
    pub(crate) spot: &'static str,
    pub(crate) demand: Demand,
}

/// What may be pressed.
#[derive(Clone, PartialEq)]
pub(crate) enum Demand {
    Nothing,
    /// The game's own choice with this label, once the prompt has one.
    Only(String),
    /// Another question altogether.
    Instead(String, Vec<Choice>),
}

impl Demand {
    pub(super) fn applied_to(&self, prompt: &Prompt) -> Prompt {
        let prompt = prompt.clone();
        match self.clone() {
            Self::Nothing => prompt.narrowed_to(None),
            Self::Only(label) => {
                Prompt { detail: Html::default(), ..prompt }.narrowed_to(Some(&label))
            }
            Self::Instead(question, choices) => Prompt { question, choices, ..Prompt::default() },
        }
    }
}

/// A table that starts from `record`, and is never saved.
pub(crate) fn guided<G: TableGame>(shell: &Shell, record: Record<G>, script: Script<G>) -> Html {
    html! {
        <Table<G>
            shell={shell.clone()}
            record={Rc::new(record)}
            purpose={Purpose::Tutorial(script)}
        />
    }
}
