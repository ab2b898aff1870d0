//! What a game must supply to be played, beyond its rules and its bots.

use std::ops::RangeInclusive;

use tidetable_bots::HasBots;
use tidetable_rules::notation::Notation;
use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::{Game, Next, Record, Seat};

use super::new_game;
use crate::platform::late;
use crate::platform::late::Part;
use crate::store::Format;
use crate::store::address::{Mistake, Query};
use crate::store::export::Spelling;
use crate::store::saves::{Status, Summary};

/// The [`Part`] is the one that holds the game's table.
pub(crate) trait Playable: HasBots + Notation + Part {
    /// What is on screen. It trails the state, and catches up one effect at a time.
    type Scene: Clone;

    const SEATING: Seating;

    fn setup_from_query(query: &mut Query, seats: usize) -> Result<Self::Setup, Mistake>;

    /// The round, from 1, and whose turn it is.
    fn progress(&self) -> (u16, Seat);

    fn scene(&self) -> Self::Scene;

    /// Shows an effect's next beat. It is called again for as long as it says [`Beat::Partway`].
    fn show(scene: &mut Self::Scene, effect: Self::Effect) -> Beat;

    /// Who throws the dice that the game is waiting for, if anybody does.
    fn roller(&self) -> Option<Seat> {
        None
    }

    /// The move to make for a person without asking: the only answer, or what their order says.
    fn unasked(&self, _order: Option<Order>) -> Option<Move<Self>> {
        None
    }

    /// Whether the table stops after this effect until it is dismissed.
    fn pauses_after(_effect: Self::Effect) -> bool {
        false
    }
}

/// A person's standing answer to the questions ahead, as a number that the game gives a meaning.
pub(crate) type Order = u8;

/// Who can sit at a game's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seating {
    pub(crate) seats: RangeInclusive<usize>,
    /// Who plays when nobody says otherwise.
    pub(crate) usual: &'static [Controller],
    /// The bot that takes a seat when no strength is named.
    pub(crate) bot: Strength,
    /// The strengths to choose from; none if there is just the one bot.
    pub(crate) strengths: &'static [Strength],
    /// Whether all seats win or lose together, so that one person may well run several.
    pub(crate) is_team: bool,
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

pub(crate) const fn format<G: Playable>() -> Format {
    Format {
        summarise: |game| Record::<G>::unpack(game).map(|record| summary(record.state())),
        new_game: new_game::from_query::<G>,
        spelling: || late::extras(Spelling::of::<G>),
    }
}

pub(crate) fn summary<G: Playable>(game: &G) -> Summary {
    let (round, seat) = game.progress();
    let status = if matches!(game.next(), Next::Over(_)) { Status::Over } else { Status::Playing };
    Summary { status, round, seat }
}

/// Who has more than one thing to choose from, if anybody has.
pub(crate) fn chooser<G: Playable>(game: &G) -> Option<Seat> {
    let Next::Choice(seat) = game.next() else { return None };
    (game.unasked(None).is_none() && game.actions().nth(1).is_some()).then_some(seat)
}

/// How many steps come before the choice that is due after `at` of them, or the latest before it.
pub(crate) fn latest_choice<G: Playable>(record: &Record<G>, at: usize) -> Option<usize> {
    let states = record.history().map(|(before, _)| before).chain([record.state().clone()]);
    let choices = states.zip(0..=at).filter(|(state, _)| chooser(state).is_some());
    choices.last().map(|(_, steps)| steps)
}

/// How many steps end with the last choice or roll of any of these seats, if they have made one.
pub(crate) fn steps_to_last_move<G: Playable>(record: &Record<G>, seats: &[Seat]) -> Option<usize> {
    let mover = |before: &G| match before.next() {
        Next::Choice(seat) => Some(seat),
        _ => before.roller(),
    };
    let moves = record.history().zip(1..);
    let own = moves.filter(|((before, _), _)| mover(before).is_some_and(|it| seats.contains(&it)));
    own.last().map(|(_, steps)| steps)
}
