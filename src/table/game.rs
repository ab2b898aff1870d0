//! What a game must supply to be played at the table.

use std::ops::RangeInclusive;

use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::{Game, Seat};
use yew::Html;

use super::coach::Coached;
use super::{LogLine, Roster, View};
use crate::app::Shell;
use crate::platform::sound::Sound;
use crate::screens::rulebook::Rules;
use crate::store::address::{Mistake, Query};

pub(crate) trait TableGame: Coached {
    /// What is on screen. It trails the state, and catches up one effect at a time.
    type Scene: Scene<Self>;
    /// A person's standing answer to the questions ahead.
    type Order: Copy + PartialEq;

    const SEATS: RangeInclusive<usize>;
    /// Who plays when nobody says otherwise.
    const DEFAULT_SEATS: &[Controller];
    /// The bot that takes a seat when no strength is named.
    const DEFAULT_BOT: Strength;
    /// The strengths to choose from; none if there is just the one bot.
    const STRENGTHS: &[Strength];

    fn setup_from_query(query: &mut Query, seats: usize) -> Result<Self::Setup, Mistake>;

    /// The dive or turn, from 1, and whose it is.
    fn progress(&self) -> (u16, Seat);

    /// Who throws the dice that the game is waiting for, if anybody does.
    fn roller(&self) -> Option<Seat>;

    /// The move to make for a person without asking: the only answer, or what their order says.
    fn unasked(&self, order: Option<Self::Order>) -> Option<Move<Self>>;

    /// Whether the table stops after this effect until it is dismissed.
    fn pauses_after(effect: Self::Effect) -> bool;

    fn narrate(effect: Self::Effect, roster: &Roster) -> Option<LogLine>;

    fn sound(effect: Self::Effect) -> Option<Sound>;

    /// What the rulebook needs to know of this game.
    fn rules(&self) -> Rules;

    /// The home screen's form for a new game.
    fn setup_form(shell: &Shell) -> Html;

    fn screen(view: View<Self>) -> Html;
}

pub(crate) trait Scene<G: Game>: Clone {
    fn of(game: &G) -> Self;

    /// Shows the next beat of an effect. It is called again for as long as it says [`Beat::Partway`].
    fn show(&mut self, effect: G::Effect) -> Beat;
}

/// How long to hold what was just shown, in milliseconds at the normal pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    Partway(u32),
    Done(u32),
}

/// What one tap does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move<G: Game> {
    pub(crate) actions: Vec<G::Action>,
    /// Whether it goes on to throw the person's dice.
    pub(crate) rolls: bool,
}

impl<G: Game> Move<G> {
    pub(crate) fn of(actions: impl IntoIterator<Item = G::Action>) -> Self {
        Self { actions: actions.into_iter().collect(), rolls: false }
    }

    pub(crate) fn roll() -> Self {
        Self::of([]).and_roll()
    }

    pub(crate) fn and_roll(self) -> Self {
        Self { rolls: true, ..self }
    }
}
