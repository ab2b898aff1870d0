//! What a game must supply to be drawn and worded at the table.

use tidetable_rules::Record;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use super::by_hand::Pad;
use super::{Harder, LogLine, Roster, View};
use crate::platform::sound::Sound;
use crate::play::Playable;
use crate::store::saves::{Status, Summary};

pub(crate) trait TableGame: Playable {
    const ABOUT: About;

    fn screen(view: View<Self>) -> Html;

    /// `self` is any state of the game, for its edition.
    fn narrate(&self, effect: Self::Effect, roster: &Roster) -> Option<LogLine>;

    /// What asks for the chance that is due at a real table. `None` until it is time to show it.
    fn pad(view: &View<Self>) -> Option<Pad>;

    /// What to move at a real table for this effect.
    fn errand(&self, effect: Self::Effect, roster: &Roster) -> Option<LogLine> {
        self.narrate(effect, roster)
    }

    fn sound(effect: Self::Effect) -> Option<Sound>;

    /// The next game for a player who has won this one, if there is a step up.
    fn harder(_record: &Record<Self>) -> Option<Harder> {
        None
    }

    /// The rules, worded for this game's set-up.
    fn rulebook(&self, book: Book) -> Html;

    /// The form for a new game, which `start` is given.
    fn setup_form(start: Callback<Packed>) -> Html;
}

/// The ids of the messages that present a game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct About {
    pub(crate) title: &'static str,
    pub(crate) blurb: &'static str,
    pub(crate) facts: &'static str,
    /// Such as "Round 2 · Ana to play". It takes `round` and `turn`.
    pub(crate) progress: &'static str,
}

impl About {
    pub(crate) fn progress(&self, roster: &Roster, summary: Summary) -> String {
        if summary.status == Status::Over {
            return t!("game-finished");
        }
        let name = roster.name(summary.seat);
        let turn = if roster.is_you(summary.seat) {
            t!("your-turn")
        } else {
            t!("next-to-play", name = name)
        };
        t!(self.progress, round = summary.round, turn = &turn)
    }

    /// The game's title, and how far it has come.
    pub(crate) fn describe(&self, roster: &Roster, summary: Summary) -> String {
        t!("game-described", game = &t!(self.title), progress = &self.progress(roster, summary))
    }
}

/// What the table gives a rulebook.
#[derive(Clone, PartialEq)]
pub(crate) struct Book {
    /// The variants, in the words that the menu has for them.
    pub(crate) in_force: Html,
    /// Opens the tutorial, where that is possible.
    pub(crate) learn: Option<Callback<()>>,
    /// `None` where the rulebook is a page of its own, with no game in play.
    pub(crate) on_close: Option<Callback<()>>,
}
