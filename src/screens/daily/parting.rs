//! Two games at one table, lined up choice by choice.

use tidetable_rules::record::Controller;
use tidetable_rules::{Record, Seat, Step};

use super::game::DailyGame;
use crate::play::chooser;

/// A round, and how many of the player's choices in it came before.
type Place = (u16, usize);
const END: Place = (u16::MAX, 0);

/// One of the player's choices, or the game's end.
#[derive(Clone, PartialEq)]
pub(super) struct Stop<G: DailyGame> {
    /// How many steps come before it.
    pub(super) at: usize,
    pub(super) game: G,
    /// None at the end.
    pub(super) chosen: Vec<G::Action>,
    place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parting {
    Never,
    /// The players chose differently at this position of the two.
    Choice(usize),
    /// They had not yet, when somebody else at the table did.
    Others(usize),
}

#[derive(PartialEq)]
pub(super) struct Pair<G: DailyGame> {
    stops: [Vec<Stop<G>>; 2],
    /// Every place that either game stops at, in order.
    places: Vec<Place>,
}

impl<G: DailyGame> Pair<G> {
    /// The player's seats are those that the first game has a person in.
    pub(super) fn of(records: [&Record<G>; 2]) -> Self {
        let is_own = |seat: Seat| {
            let player = records[0].header().players.get(seat.index());
            player.is_some_and(|player| player.controller == Controller::Person)
        };
        let stops = records.map(|record| stops(record, is_own));
        let mut places: Vec<_> = stops.iter().flatten().map(|stop| stop.place).collect();
        places.sort_unstable();
        places.dedup();
        Self { stops, places }
    }

    pub(super) fn last_position(&self) -> usize {
        self.places.len() - 1
    }

    /// What each game shows at a position. One whose round was shorter waits for the other.
    pub(super) fn at(&self, position: usize) -> [Option<&Stop<G>>; 2] {
        let place = self.places.get(position).copied().unwrap_or(END);
        self.stops.each_ref().map(|stops| {
            let in_round = stops.iter().rfind(|it| it.place.0 == place.0 && it.place <= place);
            in_round.or_else(|| stops.iter().find(|it| it.place >= place))
        })
    }

    /// Choices that lead to the same position, as in another order, are no parting.
    pub(super) fn parting(&self) -> Parting {
        let pairs = || self.stops[0].iter().zip(&self.stops[1]);
        let Some(apart) = pairs().position(|(one, other)| one.game != other.game) else {
            return Parting::Never;
        };
        match apart.checked_sub(1).and_then(|before| pairs().nth(before)) {
            Some((one, other)) if one.chosen != other.chosen => Parting::Choice(apart - 1),
            _ => Parting::Others(apart),
        }
    }
}

fn stops<G: DailyGame>(record: &Record<G>, is_own: impl Fn(Seat) -> bool) -> Vec<Stop<G>> {
    let mut stops: Vec<Stop<G>> = Vec::new();
    for (at, (game, step)) in record.history().enumerate() {
        let Step::Action(action) = step else { continue };
        let is_open = |stop: &&mut Stop<G>| {
            stop.at + stop.chosen.len() == at && !stop.chosen.iter().any(|&it| G::ends_option(it))
        };
        if let Some(open) = stops.last_mut().filter(is_open) {
            open.chosen.push(action);
        } else if chooser(&game).is_some_and(&is_own) {
            let round = game.progress().0;
            let before = stops.last().filter(|it| it.place.0 == round);
            let place = (round, before.map_or(0, |it| it.place.1 + 1));
            stops.push(Stop { at, game, chosen: vec![action], place });
        }
    }
    let (at, game) = (record.steps().len(), record.state().clone());
    stops.push(Stop { at, game, chosen: Vec::new(), place: END });
    stops
}
