//! Days, challenges and results, with no browser.

use std::rc::Rc;

use tidetable_bots::par;
use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::record::{Controller, Packed};
use tidetable_rules::spill::Spill;
use tidetable_rules::{Game, Next, Record, Seat, Step};

use super::DailyGame;
use super::outcome::{Outcome, kept};
use super::parting::{Pair, Parting};
use super::share;
use super::terms::Terms;
use crate::app::GAMES;
use crate::play::{Command, Control, Cue, Move, Session, Sources};
use crate::samples;
use crate::store::address::{Address, Route};
use crate::store::daily::{Contest, Day, Invitation, KeptPar, Refusal, Rival, Wanted};

fn day<G: Game>(date: &str) -> Contest {
    Contest::Day(G::KIND, Day::parse(date).unwrap())
}

fn terms<G: DailyGame>(contest: &Contest) -> Terms<G> {
    Terms::of(contest).unwrap()
}

fn par_of<G: DailyGame>(terms: &Terms<G>) -> Record<G> {
    let job = terms.par();
    let (fortune, mut record) = (job.deal.fortune(job.so_far.start()), job.so_far);
    while par::advance(&mut record, &fortune) {}
    record
}

fn session<G: DailyGame>(terms: &Terms<G>) -> Session<G> {
    Session::new(terms.table.clone(), Sources::dealt(terms.table.header(), terms.dealer()), false)
}

/// Does whatever a runner or a person would do next. False at the end.
fn go_on<G: DailyGame>(session: &mut Session<G>, choose: impl Fn(&Record<G>) -> G::Action) -> bool {
    let (at, record) = (session.steps(), session.record());
    session.apply(match (session.cue(), session.game().next()) {
        (Cue::Over, _) => return false,
        (Cue::Ask(_), Next::Chance) => Command::Person { at, play: Move::roll(), order: None },
        (Cue::Ask(_), _) => Command::Person { at, play: Move::of([choose(record)]), order: None },
        (Cue::Bot(strength), _) => Command::Bot { at, actions: par::steady_plan(record, strength) },
        (Cue::Draw, _) => Command::Draw { at },
        (Cue::Dismiss, _) => Command::Control(Control::Dismiss),
        _ => Command::Control(Control::Skip),
    });
    true
}

fn attempt<G: DailyGame>(terms: &Terms<G>, choose: impl Fn(&Record<G>) -> G::Action) -> Record<G> {
    let mut session = session(terms);
    while go_on(&mut session, &choose) {}
    session.record().clone()
}

fn first<G: Game>(record: &Record<G>) -> G::Action {
    record.state().actions().next().unwrap()
}

fn like<G: Game>(model: &Record<G>) -> impl Fn(&Record<G>) -> G::Action {
    |record| match model.steps()[record.steps().len()] {
        Step::Action(action) => action,
        Step::Outcome(_) => panic!("the games have parted"),
    }
}

fn invitation(fragment: &str) -> Result<Invitation, Refusal> {
    let Route::Daily(address) = Address::parse(fragment, &GAMES)?.route else { panic!() };
    Invitation::read(address).map(Option::unwrap)
}

/// A day's table, played out by a fixed rule in every seat, so that no bot has a say.
fn pinned<G: DailyGame>(date: &str) -> Packed {
    let job = terms::<G>(&day::<G>(date)).par();
    let (fortune, mut record) = (job.deal.fortune(job.so_far.start()), job.so_far);
    let by_rote = |record: &Record<G>| {
        let actions: Vec<_> = record.state().actions().collect();
        let place = tidetable_rules::seeded_draw(0, record.steps().len() as u32) as usize;
        actions.get(place % actions.len().max(1)).copied().map(Step::Action)
    };
    while let Some(step) = fortune.step(&record).or_else(|| by_rote(&record)) {
        record.play(step, &mut ()).unwrap();
    }
    record.pack()
}

#[test]
fn the_pinned_days_keep_their_tables_and_luck() {
    let golden = include_str!("../../../golden/daily-1/days.txt");
    let dates = (15..22).map(|day| format!("2027-01-{day}"));
    let dates = dates.chain(["1970-01-01", "2026-12-29", "2028-02-29"].map(String::from));
    let line =
        |date: String| format!("{date} {} {}\n", pinned::<DeepSea>(&date), pinned::<Spill>(&date));
    let days: String = dates.map(line).collect();
    assert!(days == golden, "the days are now:\n{days}");
}

fn choosing_as_par_does_gives_par<G: DailyGame>() {
    let terms = terms::<G>(&day::<G>("2027-01-15"));
    let par = par_of(&terms);
    let own = attempt(&terms, like(&par));
    assert_eq!(own.steps(), par.steps());
    assert_eq!(Pair::of([&own, &par]).parting(), Parting::Never);
}

#[test]
fn the_table_and_par_have_the_same_luck_and_the_same_bots() {
    choosing_as_par_does_gives_par::<DeepSea>();
    choosing_as_par_does_gives_par::<Spill>();
}

#[test]
fn the_ways_part_at_the_first_other_choice() {
    let terms = terms::<DeepSea>(&day::<DeepSea>("2027-01-15"));
    let (own, par) = (attempt(&terms, first), par_of(&terms));
    let pair = Pair::of([&own, &par]);
    let Parting::Choice(position) = pair.parting() else { panic!() };
    let alike = own.steps().iter().zip(par.steps()).take_while(|(one, other)| one == other).count();
    assert_eq!(pair.at(position).map(|stop| stop.unwrap().at), [alike; 2]);
    let ends = pair.at(pair.last_position()).map(|stop| stop.unwrap().at);
    assert_eq!(ends, [own.steps().len(), par.steps().len()]);
}

fn undo_stops_at_chance<G: DailyGame>() {
    let (mut session, mut undone) = (session(&terms::<G>(&day::<G>("2027-01-16"))), 0);
    while go_on(&mut session, first) {
        let mut other = session.clone();
        other.apply(Command::Control(Control::Undo { at: session.steps() }));
        other.apply(Command::Control(Control::Assign(Seat::new(1).unwrap(), Controller::Person)));
        undone += usize::from(other.steps() < session.steps());
        assert_eq!(other.record().chance_count(), session.record().chance_count());
        assert_eq!(other.record().header(), session.record().header());
    }
    assert!(undone > 0);
}

#[test]
fn no_chance_is_taken_back_and_no_seat_changes_hands() {
    undo_stops_at_chance::<DeepSea>();
    undo_stops_at_chance::<Spill>();
}

fn same_choices_same_game<G: DailyGame>(game: Packed, seat: usize, people: usize) {
    let original = Record::<G>::unpack(&game).unwrap();
    let contest = Contest::Challenge(game, Seat::new(seat).unwrap());
    assert_eq!(invitation(&contest.address()).unwrap().wanted, Wanted::Named(contest.clone()));
    let terms = terms::<G>(&contest);
    let players = terms.table.header().players.iter();
    assert_eq!(players.filter(|it| it.controller == Controller::Person).count(), people);
    assert_eq!(attempt(&terms, like(&original)).steps(), original.steps());
    assert!(terms.admit_result(&attempt(&terms, first).pack()).is_ok());
}

#[test]
fn a_challenge_that_is_played_alike_goes_alike() {
    same_choices_same_game::<DeepSea>(samples::deep_sea(3), 2, 1);
    same_choices_same_game::<Spill>(samples::spill(3), 0, 4);
}

#[test]
fn a_shared_result_comes_back_and_says_when_its_bots_differed() {
    let contest = day::<DeepSea>("2027-01-15");
    let terms = terms::<DeepSea>(&contest);
    let (own, par) = (Rc::new(attempt(&terms, first)), kept(&par_of(&terms)));
    let outcome =
        |par: &KeptPar, rivals: &[Rival]| Outcome::new(&contest, &own, par, rivals).unwrap();
    let sent = outcome(&par, &[]);
    let Invitation { wanted, rival, .. } = invitation(&(share::fragment(&sent) + ".")).unwrap();
    assert_eq!((wanted, &rival), (Wanted::Named(contest.clone()), &Some(sent.as_rival())));
    assert_eq!(outcome(&par, rival.as_slice()).friends[0].other_par, None);
    let by_later_bots = kept(&own);
    assert_eq!(
        outcome(&by_later_bots, rival.as_slice()).friends[0].other_par,
        Some(sent.par.score)
    );
    assert_eq!(share::lines(&sent, 3).lines().count(), 3);
}

#[test]
fn what_does_not_belong_is_refused() {
    let [today, other] =
        ["2027-01-15", "2027-01-16"].map(|it| terms::<DeepSea>(&day::<DeepSea>(it)));
    let mut result = attempt(&today, first).pack();
    assert_eq!(other.admit(&result).err(), Some(Refusal::OtherLuck));
    result.steps.truncate(20);
    assert_eq!(today.admit_result(&result).err(), Some(Refusal::Unfinished));
    let unfinished = Contest::Challenge(result, Seat::FIRST);
    assert_eq!(Terms::<DeepSea>::of(&unfinished).err(), Some(Refusal::Unfinished));
    for (address, named) in [
        ("#/daily/spill?date=2027-02-30", "2027-02-30"),
        ("#/daily/spill?seed=3", "seed"),
        ("#/daily/spill?vs=AQBk", "cut short"),
        (&unfinished.address().replace("seat=1", "seat=9"), "1, 2, 3"),
    ] {
        let [_, cause] = invitation(address).unwrap_err().words();
        assert!(cause.contains(named), "{cause}");
    }
}
