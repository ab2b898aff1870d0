//! The reducer, played without a browser. Deep Sea stands in for any game.

use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Outcome, Phase, Roll, Setup};
use tidetable_rules::record::{Controller, Header, Strength};
use tidetable_rules::{Game, Record, Seat, Step};

use super::{Command, Control, Cue, Move, Session};
use crate::store::saves::Status;

pub(crate) const BOT: Controller = Controller::Bot(Strength::Easy);
const DIVE: Action = Action::Swim { heading: Heading::Down, boost: false };

pub(crate) fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

/// A game that the first seat starts.
pub(crate) fn session(
    controllers: &[Controller],
    edit: impl FnOnce(&mut Setup),
) -> Session<DeepSea> {
    let mut setup = Setup::new(controllers.len());
    setup.starter = Some(Seat::FIRST);
    edit(&mut setup);
    let header = Header { players: super::new_game::players(controllers), ..Header::for_people(0) };
    Session::new(Record::new(header, setup).unwrap(), false)
}

fn two_people() -> Session<DeepSea> {
    session(&[Controller::Person; 2], |_| {})
}

impl Session<DeepSea> {
    pub(crate) fn send(&mut self, control: Control) {
        self.apply(Command::Control(control));
    }

    fn catch_up(&mut self) {
        while self.cue() == Cue::Watch {
            self.send(Control::Skip);
        }
    }

    pub(crate) fn tap(&mut self, play: Move<DeepSea>, order: Option<u8>) {
        self.apply(Command::Person { at: self.steps(), play, order });
        self.catch_up();
    }

    /// Lets the dice, which must be due, show these faces.
    pub(crate) fn land(&mut self, faces: &[u8]) {
        assert_eq!(self.cue(), Cue::Chance);
        let wanted = Roll::new(faces).map(Outcome::Roll);
        let bits = (0..72)
            .map(|part| part * (u32::MAX / 72))
            .find(|&bits| self.game().draw(bits) == wanted);
        self.apply(Command::Chance { at: self.steps(), bits: bits.unwrap() });
        self.catch_up();
    }

    pub(crate) fn throw(&mut self, faces: &[u8]) {
        self.tap(Move::roll(), None);
        self.land(faces);
    }
}

#[test]
fn a_person_rolls_their_own_dice_and_a_bot_does_not_wait() {
    let mut game = session(&[Controller::Person, BOT], |_| {});
    game.apply(Command::Chance { at: 0, bits: 0 });
    assert_eq!((game.cue(), game.steps()), (Cue::Ask(seat(0)), 0));
    game.throw(&[1, 2]);
    game.tap(Move::of([Action::Pass]), None);
    assert_eq!(game.cue(), Cue::Chance);
}

#[test]
fn direction_and_roll_are_one_tap() {
    let mut game = two_people();
    for action in [Action::Take, Action::Pass] {
        game.throw(&[1, 2]);
        game.tap(Move::of([action]), None);
    }
    game.tap(Move::of([DIVE]).and_roll(), None);
    assert_eq!(game.cue(), Cue::Chance);
}

#[test]
fn a_stale_step_is_dropped() {
    let mut game = session(&[BOT, BOT], |_| {});
    game.land(&[1, 1]);
    game.apply(Command::Bot { at: 0, actions: vec![Action::Take] });
    assert_eq!(game.steps(), 1);
    game.send(Control::Assign(seat(0), Controller::Person));
    game.apply(Command::Bot { at: 1, actions: vec![Action::Take] });
    game.apply(Command::Person { at: 0, play: Move::of([Action::Take]), order: None });
    assert_eq!((game.cue(), game.steps()), (Cue::Ask(seat(0)), 1));
}

#[test]
fn undo_returns_to_a_choice_and_never_past_a_roll() {
    let mut game = two_people();
    game.throw(&[1, 2]);
    assert!(!game.can_undo());
    let before = (game.game().clone(), game.scene().clone());
    game.tap(Move::of([Action::Take]), None);
    assert!(Session::new(game.record().clone(), false).can_undo());
    game.send(Control::Undo { at: game.steps() });
    assert_eq!((game.game().clone(), game.scene().clone()), before);
    game.tap(Move::of([Action::Pass]), None);
    game.throw(&[1, 1]);
    assert!(!game.can_undo());
}

#[test]
fn undo_drops_a_bots_choice_after_the_persons() {
    let mut game = session(&[BOT, Controller::Person], |_| {});
    game.land(&[1, 1]);
    game.apply(Command::Bot { at: 1, actions: vec![Action::Take] });
    game.send(Control::Skip);
    game.throw(&[2, 2]);
    game.tap(Move::of([Action::Pass]), None);
    game.apply(Command::Bot { at: 4, actions: vec![DIVE] });
    game.send(Control::Undo { at: 5 });
    assert_eq!((game.cue(), game.steps()), (Cue::Ask(seat(1)), 3));
}

#[test]
fn a_seeded_game_ignores_the_systems_dice() {
    let first_roll = |bits| {
        let mut record = session(&[BOT, BOT], |_| {}).record().clone();
        record.edit_header(|header| header.seed = Some(7));
        let mut game = Session::new(record, false);
        game.apply(Command::Chance { at: 0, bits });
        game.record().steps().to_vec()
    };
    assert!(matches!(first_roll(0)[..], [Step::Outcome(_)]));
    assert_eq!(first_roll(0), first_roll(u32::MAX));
}

#[test]
fn hurrying_stops_at_the_summary_which_survives_a_reload() {
    let mut game = session(&[BOT, BOT], |_| {});
    game.send(Control::Hurry);
    while game.cue() != Cue::Dismiss {
        let at = game.steps();
        game.apply(match game.cue() {
            Cue::Bot => Command::Bot { at, actions: game.game().actions().take(1).collect() },
            Cue::Chance => Command::Chance { at, bits: u32::MAX / 2 },
            other => panic!("{other:?} while hurrying"),
        });
    }
    assert_eq!(game.summary().status, Status::Paused);
    assert_eq!(Session::new(game.record().clone(), true).scene(), game.scene());
    game.send(Control::Dismiss);
    assert_eq!((game.cue(), game.summary().status), (Cue::Watch, Status::Playing));
    assert_eq!(game.game().phase(), Phase::Roll { boosted: false });
}
