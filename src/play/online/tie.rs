//! Keeps a table's session and its room in step. The room has the truth, and the session takes
//! only what people here decide.

use std::cell::RefCell;
use std::rc::Rc;

use tidetable_online::{Awaited, Room, Shared, Stage};
use tidetable_rules::record::GameId;
use tidetable_rules::{Next, Step};

use super::{Line, Standing, now};
use crate::play::{Playable, Session, Tie, summary};
use crate::store::saves::{self, Claim, Notes, Save, Slot};
use crate::store::settings::Settings;

/// What is taken in may lead to an answer that needs no asking, which then has to be handed over.
const ROUNDS: usize = 8;

impl<G: Playable + Shared> Line<G> {
    /// For a session of the game that the room now has.
    pub(crate) fn tie(&self) -> Tie<G> {
        let line = self.clone();
        // The steps that both had when they last met.
        let agreed = RefCell::new(None::<Vec<Step<G>>>);
        Tie(Rc::new(move |session| {
            for _ in 0..ROUNDS {
                let mut agreed = agreed.borrow_mut();
                if let Some(agreed) = &*agreed {
                    line.with(|room| hand_over(session, agreed, room));
                }
                let (room, standing) = (line.room(), line.standing());
                let Some(record) = room.record().filter(|it| it.header().id == id(session)) else {
                    return;
                };
                let steps = agreed.insert(record.steps().to_vec());
                let claim = claim(&standing, room.sealed_steps());
                session.follow(record, claim, |seat| standing.is_absent(seat));
                if room.stage() == Stage::Over && matches!(line.slot(), Slot::Own(_)) {
                    keep(session, claim);
                }
                if session.record().steps() == steps && !session.awaits_throw() {
                    return;
                }
            }
        }))
    }
}

fn id<G: Playable>(session: &Session<G>) -> GameId {
    session.record().header().id
}

/// Gives the room what people have done since `agreed`, unless it has moved on meanwhile.
fn hand_over<G: Playable + Shared>(session: &Session<G>, agreed: &[Step<G>], room: &mut Room<G>) {
    if room.record().is_none_or(|it| it.steps() != agreed || it.header().id != id(session)) {
        return;
    }
    let steps = session.record().steps();
    let kept = steps.iter().zip(agreed).take_while(|(now, before)| now == before).count();
    if kept < agreed.len() && !room.undo(kept) {
        return;
    }
    let is_asked = |room: &Room<G>| matches!(room.awaited(), Awaited::Person(_));
    let is_taken = steps[kept..].iter().all(
        |&step| matches!(step, Step::Action(action) if is_asked(room) && room.play(action, now())),
    );
    if is_taken && session.awaits_throw() && is_asked(room) {
        room.draw(now());
    }
}

fn claim(standing: &Standing, sealed: usize) -> Claim {
    let seats = standing.own_seats().into_iter().map(Claim::bit).sum();
    Claim { seats: Some(seats), received: sealed, ..Claim::default() }
}

/// A finished game joins the saved games and the player's record, with no key in it.
fn keep<G: Playable>(session: &Session<G>, claim: Claim) {
    let (slot, game) = (Slot::Own(id(session)), session.record().pack());
    let is_saved =
        || saves::read(&slot).is_some_and(|it| it.is_ok_and(|it| it.game.steps == game.steps));
    if claim.seats != Some(0) && matches!(session.game().next(), Next::Over(_)) && !is_saved() {
        let mut notes = Notes::default();
        notes.claim = claim;
        let summary = summary(session.game());
        saves::write(&slot, &Save { summary, notes, ..Save::fresh(game, Settings::default()) });
    }
}
