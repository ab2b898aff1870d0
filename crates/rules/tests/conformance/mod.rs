//! What every game must do, whatever its rules. A game's tests call [`check`] with its setups.

use tidetable_rules::record::{Header, StepCode};
use tidetable_rules::{Game, Next, Record, Seat, Step, seeded_draw};

/// Plays one seeded game of random choices, and checks every state on the way.
/// `conserved` asserts that a state still holds all the game's pieces.
pub(crate) fn check<G: Game>(setup: &G::Setup, seed: u64, conserved: impl Fn(&G)) -> Record<G> {
    check_keenly(setup, seed, conserved, |_| 1)
}

/// Like [`check`], but each action is as likely as its `keenness`, to reach a game's rarer corners.
pub(crate) fn check_keenly<G: Game>(
    setup: &G::Setup,
    seed: u64,
    conserved: impl Fn(&G),
    keenness: impl Fn(G::Action) -> usize,
) -> Record<G> {
    let seats = G::new(setup).unwrap().seat_count();
    let mut record = Record::<G>::new(Header::for_people(seats), setup.clone()).unwrap();
    let every_step = every_step::<G>();
    let mut effects = Vec::new();
    for n in 0.. {
        let game = record.state();
        conserved(game);
        let listed = listed_steps(game);
        accepts_only(game, &listed, &every_step);
        let bits = seeded_draw(seed, n);
        let step = match game.next() {
            Next::Choice(_) => {
                let tickets = game.actions().flat_map(|action| vec![action; keenness(action)]);
                let tickets: Vec<_> = tickets.collect();
                Step::Action(tickets[bits as usize % tickets.len()])
            }
            Next::Chance => Step::Outcome(game.draw(bits).unwrap()),
            Next::Over(_) => break,
        };
        record.play(step, &mut effects).expect("the game ends, and takes the steps that it lists");
    }
    round_trips(&record, &effects);
    record
}

fn every_step<G: Game>() -> Vec<Step<G>> {
    let decode = |code| {
        let is_both = G::Action::from_code(code).is_some() && G::Outcome::from_code(code).is_some();
        assert!(!is_both, "code {code} is both an action and an outcome");
        Step::<G>::from_code(code).inspect(|step| assert_eq!(step.code(), code, "{step:?}"))
    };
    let mut steps: Vec<_> = (0..=u8::MAX).filter_map(decode).collect();
    let actions = (0..=u8::MAX).filter_map(G::Action::from_known_code).map(Step::Action);
    let outcomes = (0..=u8::MAX).filter_map(G::Outcome::from_known_code).map(Step::Outcome);
    let rarer: Vec<_> = actions.chain(outcomes).filter(|step| !steps.contains(step)).collect();
    steps.extend(rarer);
    steps
}

fn listed_steps<G: Game>(game: &G) -> Vec<Step<G>> {
    let offers = (game.actions().next().is_some(), game.outcomes().next().is_some());
    match game.next() {
        Next::Choice(seat) => {
            assert!(seat.index() < game.seat_count(), "an empty seat is asked in {game:?}");
            assert_eq!(offers, (true, false), "{game:?}");
        }
        Next::Chance => assert_eq!(offers, (false, true), "{game:?}"),
        Next::Over(shares) => {
            assert_eq!(offers, (false, false), "{game:?}");
            assert!(Seat::all(game.seat_count()).all(|seat| shares.of(seat) <= 1.0));
        }
    }
    assert!(game.outcomes().all(|(_, weight)| weight > 0), "a weight of 0 in {game:?}");
    assert_eq!(game.draw(0), game.outcomes().next().map(|(outcome, _)| outcome));
    assert_eq!(game.draw(u32::MAX), game.outcomes().last().map(|(outcome, _)| outcome));
    let outcomes = game.outcomes().map(|(outcome, _)| Step::Outcome(outcome));
    game.actions().map(Step::Action).chain(outcomes).collect()
}

fn accepts_only<G: Game>(game: &G, listed: &[Step<G>], every_step: &[Step<G>]) {
    for (at, step) in listed.iter().enumerate() {
        assert!(every_step.contains(step), "{step:?} has no code of its own");
        assert_eq!(game.step_of(step.code()), Some(*step));
        assert!(!listed[..at].contains(step), "{step:?} is listed twice in {game:?}");
        assert_eq!(game.clone().play(*step, &mut ()), Ok(()), "{step:?} in {game:?}");
    }
    let (mut after, mut effects) = (game.clone(), Vec::new());
    for step in every_step.iter().filter(|step| !listed.contains(step)) {
        assert!(after.play(*step, &mut effects).is_err(), "unlisted {step:?} in {game:?}");
    }
    assert_eq!(&after, game, "a refused step changed the state");
    assert_eq!(effects, [], "a refused step had effects");
}

fn round_trips<G: Game>(record: &Record<G>, effects: &[G::Effect]) {
    let text = record.pack().to_string();
    let read = Record::<G>::unpack(&text.parse().unwrap()).unwrap();
    assert_eq!(&read, record);

    let mut replayed = Vec::new();
    assert_eq!(&read.replay(read.steps().len(), &mut replayed), record.state());
    assert_eq!(replayed, effects);
}
