//! The table and the luck that a contest stands for.

use std::rc::Rc;

use tidetable_rules::record::{Controller, Header, Name, Packed, Player};
use tidetable_rules::streams::Fortune;
use tidetable_rules::{Next, Record, Seat};

use super::game::{DailyGame, Lots};
use crate::play::Dealer;
use crate::play::jobs::{Deal, Par};
use crate::store::address::Mistake;
use crate::store::daily::{Contest, Refusal};

#[derive(PartialEq)]
pub(super) struct Terms<G: DailyGame> {
    /// With no steps, id or date.
    pub(super) table: Record<G>,
    deal: Deal<G>,
    fortune: Rc<Fortune<G>>,
}

impl<G: DailyGame> Terms<G> {
    pub(super) fn of(contest: &Contest) -> Result<Self, Refusal> {
        let (table, deal) = match contest {
            &Contest::Day(_, day) => (G::table(&mut Lots::of(day)), Deal::Seed(day.number())),
            Contest::Challenge(game, seat) => {
                let original = Some(unpack(game)?).filter(is_over).ok_or(Refusal::Unfinished)?;
                (vacated::<G>(game, *seat), Deal::Game(original))
            }
        };
        let table = unpack(&table)?;
        Ok(Self { fortune: Rc::new(deal.fortune(table.start())), table, deal })
    }

    pub(super) fn dealer(&self) -> Dealer<G> {
        let fortune = Rc::clone(&self.fortune);
        Dealer::new(move |record| fortune.step(record))
    }

    pub(super) fn par(&self) -> Par<G> {
        Par { so_far: self.table.clone(), deal: self.deal.clone() }
    }

    /// A game that was played at this table, with this luck.
    pub(super) fn admit(&self, game: &Packed) -> Result<Record<G>, Refusal> {
        let seats = |record: &Record<G>| -> Vec<_> {
            record.header().players.iter().map(|player| player.controller).collect()
        };
        let record = unpack(game)?;
        let is_alike = record.start() == self.table.start() && seats(&record) == seats(&self.table);
        (is_alike && self.fortune.brought(&record)).then_some(record).ok_or(Refusal::OtherLuck)
    }

    /// The same, to its end.
    pub(super) fn admit_result(&self, game: &Packed) -> Result<Record<G>, Refusal> {
        Some(self.admit(game)?).filter(is_over).ok_or(Refusal::Unfinished)
    }
}

pub(super) fn is_over<G: DailyGame>(record: &Record<G>) -> bool {
    matches!(record.state().next(), Next::Over(_))
}

fn unpack<G: DailyGame>(game: &Packed) -> Result<Record<G>, Refusal> {
    Ok(Record::unpack(game).map_err(Mistake::Link)?)
}

/// A game's table with `seat` free, and in a team every person's. Other people give way to bots.
fn vacated<G: DailyGame>(game: &Packed, seat: Seat) -> Packed {
    let reseat = |(at, player): (usize, &Player)| {
        let is_person = player.controller == Controller::Person;
        if at == seat.index() || (is_person && G::SEATING.is_team) {
            Player { name: Name::default(), controller: Controller::Person, ..*player }
        } else if is_person {
            Player { controller: Controller::Bot(G::SEATING.bot), ..player.clone() }
        } else {
            player.clone()
        }
    };
    let players = game.header.players.iter().enumerate().map(reseat).collect();
    Packed {
        header: Header { players, ..Header::for_people(0) },
        steps: Vec::new(),
        ..game.clone()
    }
}
