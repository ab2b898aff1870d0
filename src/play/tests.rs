//! The session, played without a browser. Deep Sea stands in for any game.

use std::sync::atomic::{AtomicU32, Ordering};

use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Outcome, Phase, Roll, Setup};
use tidetable_rules::record::{Controller, Header, Strength};
use tidetable_rules::spill::{self, Spill};
use tidetable_rules::{Game, Record, Seat, Step, seeded_draw};

use super::sources::{Actor, Chance};
use super::{Command, Control, Cue, Move, Session, Sources, new_game};
use crate::store::saves::Status;

pub(crate) const BOT: Controller = Controller::Bot(Strength::Easy);
const DIVE: Action = Action::Swim { heading: Heading::Down, boost: false };

pub(crate) fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

/// A game that the first seat starts, with dice that the test hands in.
pub(crate) fn session(
    controllers: &[Controller],
    edit: impl FnOnce(&mut Setup),
) -> Session<DeepSea> {
    let mut setup = Setup::new(controllers.len());
    setup.starter = Some(Seat::FIRST);
    edit(&mut setup);
    let header = Header { players: new_game::players(controllers), ..Header::for_people(0) };
    open(Record::new(header, setup).unwrap(), Chance::Elsewhere, false)
}

fn open(record: Record<DeepSea>, chance: Chance, at_summary: bool) -> Session<DeepSea> {
    let sources = Sources { chance, ..Sources::local(record.header(), || 0) };
    Session::new(record, sources, at_summary)
}

fn roll(faces: &[u8]) -> Step<DeepSea> {
    Step::Outcome(Outcome::Roll(Roll::new(faces).unwrap()))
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
        assert_eq!(self.cue(), Cue::Elsewhere);
        self.apply(Command::HandIn { at: self.steps(), steps: vec![roll(faces)] });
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
    game.apply(Command::HandIn { at: 0, steps: vec![roll(&[1, 1])] });
    assert_eq!((game.cue(), game.steps()), (Cue::Ask(seat(0)), 0));
    game.throw(&[1, 2]);
    game.tap(Move::of([Action::Pass]), None);
    assert_eq!(game.cue(), Cue::Elsewhere);
}

#[test]
fn direction_and_roll_are_one_tap() {
    let mut game = two_people();
    for action in [Action::Take, Action::Pass] {
        game.throw(&[1, 2]);
        game.tap(Move::of([action]), None);
    }
    game.tap(Move::of([DIVE]).and_roll(), None);
    assert_eq!(game.cue(), Cue::Elsewhere);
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
fn undo_returns_to_a_choice_and_never_past_dice_from_elsewhere() {
    let mut game = two_people();
    game.throw(&[1, 2]);
    assert!(!game.can_undo());
    let before = (game.game().clone(), game.scene().clone());
    game.tap(Move::of([Action::Take]), None);
    assert!(open(game.record().clone(), Chance::Elsewhere, false).can_undo());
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
    let first_roll = |seed, random| {
        let mut record = session(&[BOT, BOT], |_| {}).record().clone();
        record.edit_header(|header| header.seed = seed);
        let sources = Sources::local(record.header(), random);
        let mut game = Session::new(record, sources, false);
        game.apply(Command::Draw { at: 0 });
        game.record().steps().to_vec()
    };
    let [low, high]: [fn() -> u32; 2] = [|| 0, || u32::MAX];
    assert_eq!(
        [low, high].map(|random| first_roll(None, random)),
        [[roll(&[1, 1])], [roll(&[3, 3])]]
    );
    assert!(matches!(first_roll(Some(7), low)[..], [Step::Outcome(_)]));
    assert_eq!(first_roll(Some(7), low), first_roll(Some(7), high));
}

#[test]
fn hurrying_stops_at_the_summary_which_survives_a_reload() {
    let record = session(&[BOT, BOT], |_| {}).record().clone();
    let mut game = open(record, Chance::Random(|| u32::MAX / 2), false);
    game.send(Control::Hurry);
    while game.cue() != Cue::Dismiss {
        let at = game.steps();
        game.apply(match game.cue() {
            Cue::Bot(_) => Command::Bot { at, actions: game.game().actions().take(1).collect() },
            Cue::Draw => Command::Draw { at },
            other => panic!("{other:?} while hurrying"),
        });
    }
    assert_eq!(game.summary().status, Status::Paused);
    assert_eq!(open(game.record().clone(), Chance::Elsewhere, true).scene(), game.scene());
    game.send(Control::Dismiss);
    assert_eq!((game.cue(), game.summary().status), (Cue::Watch, Status::Playing));
    assert_eq!(game.game().phase(), Phase::Roll { boosted: false });
}

#[test]
fn a_seat_that_is_played_elsewhere_takes_only_what_is_handed_in() {
    let record = two_people().record().clone();
    let mut sources = Sources::local(record.header(), || 0);
    sources.actors[0] = Actor::Elsewhere;
    let mut game = Session::new(record, sources, false);
    game.apply(Command::HandIn { at: 0, steps: vec![roll(&[3, 3])] });
    assert_eq!((game.cue(), game.steps()), (Cue::Draw, 0), "the dice are this device's");
    game.apply(Command::Draw { at: 0 });
    game.catch_up();
    game.tap(Move::of([Action::Take]), None);
    assert_eq!((game.cue(), game.steps()), (Cue::Elsewhere, 1));

    let steps = vec![Step::Action(Action::Pass), roll(&[1, 2])];
    game.apply(Command::HandIn { at: 1, steps });
    game.catch_up();
    assert_eq!((game.cue(), game.steps()), (Cue::Ask(seat(1)), 2), "their turn ended");
    assert!(!game.can_undo());
}

#[test]
fn an_onlooker_steps_on_and_jumps_back() {
    let whole = Record::<DeepSea>::unpack(&crate::samples::deep_sea(1)).unwrap();
    let after = |count| {
        let mut record = whole.clone();
        record.truncate(count);
        record
    };
    let mut game = Session::watching(after(0));
    game.apply(Command::HandIn { at: 0, steps: whole.steps()[..10].to_vec() });
    assert_eq!((game.cue(), game.record()), (Cue::Watch, &after(10)));
    game.apply(Command::Jump(after(4).into()));
    assert_eq!((game.cue(), game.record()), (Cue::Elsewhere, &after(4)));
}

/// Plays on, with bots that do the first thing they can, until a person is asked.
fn run(game: &mut Session<DeepSea>) {
    loop {
        let at = game.steps();
        game.apply(match game.cue() {
            Cue::Bot(_) => Command::Bot { at, actions: game.game().actions().take(1).collect() },
            Cue::Draw => Command::Draw { at },
            Cue::Watch => Command::Control(Control::Skip),
            _ => break,
        });
    }
}

#[test]
fn a_takeback_reaches_one_choice_and_brings_the_same_rolls_again() {
    static DRAWS: AtomicU32 = AtomicU32::new(0);
    let dice = Chance::Random(|| seeded_draw(1, DRAWS.fetch_add(1, Ordering::Relaxed)));
    let mut game =
        open(session(&[Controller::Person, BOT, BOT], |_| {}).record().clone(), dice, false);
    let press = |game: &mut Session<DeepSea>, play| {
        game.tap(play, None);
        run(game);
    };
    let rolls = |game: &Session<DeepSea>| -> Vec<_> {
        game.record().steps().iter().copied().filter(|it| matches!(it, Step::Outcome(_))).collect()
    };
    press(&mut game, Move::roll());
    assert!(!game.can_undo(), "a roll is no choice");
    press(&mut game, Move::of([Action::Take]));
    let asked = game.steps();
    press(&mut game, Move::of([DIVE]).and_roll());
    press(&mut game, Move::of([Action::Pass]));
    let (at, first) = (game.steps(), rolls(&game));

    game.send(Control::Undo { at });
    assert_eq!((game.steps(), game.cue()), (asked + 2, Cue::Ask(seat(0))));
    assert!(!game.can_undo() && game.record().header().hints_used);
    let mut game = open(game.record().clone(), dice, false).remembering(game.memory().clone());
    press(&mut game, Move::of([Action::Take]));
    assert_eq!(rolls(&game), first);
    assert_eq!((game.memory().takebacks, &game.memory().seen[..]), (1, &[][..]));
}

#[test]
fn a_press_is_undone_whole_after_a_reload() {
    let mut record = Record::<Spill>::unpack(&crate::samples::spill(1)).unwrap();
    let is_acting = |(game, _): (Spill, _)| game.check(spill::Action::Extra).is_ok();
    let at = record.history().position(is_acting).unwrap();
    record.truncate(at);
    let open = |record: Record<Spill>| {
        let sources = Sources::local(record.header(), || 0);
        Session::new(record, sources, false)
    };
    let mut game = open(record.clone());
    game.apply(Command::Person { at, play: Move::of([spill::Action::Extra; 2]), order: None });
    let mut game = open(game.record().clone()).remembering(game.memory().clone());
    game.apply(Command::Control(Control::Undo { at: at + 2 }));
    assert_eq!(game.record(), &record);
}

#[test]
fn a_new_game_opens_at_its_first_question_and_a_position_does_not() {
    let open = |taken_over| {
        let players = new_game::players(&[Controller::Person; spill::TEAM]);
        let header = Header { players, taken_over, ..Header::for_people(0) };
        let sources = Sources::local(&header, || 7);
        let setup = spill::Setup::new(spill::Difficulty::Easy);
        Session::<Spill>::new(Record::new(header, setup).unwrap(), sources, false).dealt_in()
    };
    let new = open(false);
    assert_eq!((new.cue(), new.was_begun()), (Cue::Ask(Seat::FIRST), false));
    assert_eq!((open(true).cue(), open(true).steps()), (Cue::Draw, 0));
}
