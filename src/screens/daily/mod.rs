//! Games with fixed luck, to be played once and set beside par and friends: the daily game with
//! its calendar, and challenges.

mod admission;
mod boards;
mod calendar;
mod comparison;
mod entrance;
mod game;
mod month;
mod outcome;
mod parting;
mod recovery;
mod share;
mod sitting;
mod terms;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use game::{Daily, DailyGame, Lots};
use yew::prelude::*;

use self::calendar::Calendar;
use super::Games;
use crate::store::address::{Duplicate, Mistake};
use crate::store::daily::{Invitation, Refusal};
use crate::table::Shell;
use crate::ui;

/// What every one of these screens is lent.
#[derive(Clone, PartialEq)]
pub(crate) struct Hall {
    pub(crate) shell: Shell,
    pub(crate) games: Games,
    /// Opens the page's address afresh.
    pub(crate) arrive: Callback<()>,
}

pub(crate) fn open(hall: Hall, address: &Duplicate) -> Html {
    match Invitation::read(address.clone()) {
        // It has the reader's own games, which an embed leaves alone.
        Ok(None) if hall.shell.embedded => refuse(&Mistake::NoSuchPage.into()),
        Ok(None) => html! { <Calendar {hall} /> },
        Ok(Some(invitation)) => match hall.games.daily(invitation.kind) {
            Some(daily) => html! { <>{ (daily.enter)(hall, invitation) }</> },
            None => refuse(&Mistake::NoSuchPage.into()),
        },
        Err(refusal) => refuse(&refusal),
    }
}

fn refuse(refusal: &Refusal) -> Html {
    let [title, cause] = refusal.words();
    ui::problem(title, cause)
}
