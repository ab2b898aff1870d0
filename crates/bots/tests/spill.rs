//! The Spill's bots and its win chance, through the public API.

#![cfg(test)]

use tidetable_bots::{Bot, Effort, Evaluate, HasBots, Luck, Thinking, plan, play_out};
use tidetable_rules::record::{Header, Name, Strength};
use tidetable_rules::spill::{Action, Difficulty, Ending, Phase, Setup, Specialist, Spill, TEAM};
use tidetable_rules::{Game, Next, Record, Step};

fn game_of(strength: Strength, seed: usize) -> Record<Spill> {
    let mut setup = Setup::new(Difficulty::ALL[seed % 3]);
    setup.specialists = [0, 1, 3, 6].map(|seat| Specialist::ALL[(seed + seat) % 8]);
    setup.shuffled = seed.is_multiple_of(2);
    let mut record = Record::<Spill>::new(Header::for_people(TEAM), setup).unwrap();
    let mut bots = [(); TEAM].map(|()| Spill::bot(strength));
    let mut game = record.start().clone();
    play_out(&mut game, &mut bots, seed as u64, |_, step| record.play(step, &mut ()).unwrap());
    assert!(game.ending().is_some(), "the bot stopped in {game:?}");
    record
}

fn states(record: &Record<Spill>) -> impl Iterator<Item = Spill> {
    record.history().map(|(before, _)| before)
}

fn hurried() -> Thinking<'static> {
    Thinking { luck: Luck::new(0), effort: Effort::Low, out_of_time: &|| true }
}

/// Lets a bot finish the turn under way.
fn finish_turn(mut game: Spill, bot: &mut dyn Bot<Spill>, thinking: &mut Thinking) -> Spill {
    let turn = game.turn();
    while game.turn() == turn && game.ending().is_none() {
        let step = match game.next() {
            Next::Choice(_) => Step::Action(bot.choose(&game, thinking).unwrap()),
            _ => Step::Outcome(game.draw(0).unwrap()),
        };
        game.play(step, &mut ()).unwrap();
    }
    game
}

#[test]
fn a_bot_takes_over_anywhere_even_with_no_time() {
    let mut phases = Vec::new();
    for strength in [Strength::Medium, Strength::Hard] {
        // One bot throughout, so that its last plan is always a stale one.
        let mut bot = Spill::bot(strength);
        for game in
            (0..6).flat_map(|seed| states(&game_of(Strength::Medium, seed)).collect::<Vec<_>>())
        {
            let action = bot.choose(&game, &mut hurried());
            assert_eq!(action.is_some(), matches!(game.next(), Next::Choice(_)), "{game:?}");
            assert!(action.is_none_or(|action| game.check(action).is_ok()), "{game:?}");
            phases.push(game.phase());
        }
    }
    assert!(phases.contains(&Phase::PlaceCube));
    assert!(phases.iter().any(|phase| matches!(phase, Phase::Target(_))));
    assert!(phases.iter().any(|phase| matches!(phase, Phase::Steer { .. })));
}

#[test]
fn a_plan_runs_to_the_end_of_the_turn_or_to_a_new_card() {
    let whole = game_of(Strength::Medium, 1);
    for (count, _) in states(&whole).enumerate().filter(|(_, game)| game.phase() == Phase::Act) {
        let mut record = whole.clone();
        record.truncate(count);
        let actions = plan(&record, Strength::Hard, &mut hurried());
        actions.iter().for_each(|&action| record.play(Step::Action(action), &mut ()).unwrap());
        assert!(
            actions.last() == Some(&Action::EndTurn) || record.state().phase() == Phase::TurnUp
        );
    }
}

#[test]
fn hard_takes_a_win_that_is_there_and_rates_it_as_certain() {
    let games = (0..9).map(|seed| game_of(Strength::Medium, seed));
    let won: Vec<_> = games.filter(|it| it.state().ending().is_some_and(Ending::is_win)).collect();
    assert!(won.len() >= 3);
    for record in won {
        let mut last_turn = states(&record).filter(|game| game.turn() == record.state().turn());
        let start = last_turn.find(|game| game.phase() == Phase::Act).unwrap();
        let end = finish_turn(start, &mut *Spill::bot(Strength::Hard), &mut Thinking::unhurried(0));
        assert!(end.ending().is_some_and(Ending::is_win), "{end:?}");
        assert_eq!(states(&record).last().unwrap().win_chances()[0], 1.0);
    }
}

#[test]
fn every_state_has_one_chance_for_the_whole_team() {
    for record in [1, 2].map(|seed| game_of(Strength::Medium, seed)) {
        for game in states(&record) {
            let chances @ [chance, ..] = game.win_chances();
            assert!((0.0..=1.0).contains(&chance), "{chance} in {game:?}");
            assert_eq!(chances, [chance, chance, chance, chance, 0.0, 0.0]);
        }
        let won = record.state().ending().is_some_and(Ending::is_win);
        assert_eq!(record.state().win_chances()[0], f32::from(u8::from(won)));
    }
}

#[test]
fn a_harder_game_starts_with_a_lower_chance() {
    let [easy, medium, hard] =
        Difficulty::ALL.map(|level| Spill::new(&Setup::new(level)).unwrap().win_chances()[0]);
    assert!(easy > medium && medium > hard, "{easy} {medium} {hard}");
}

/// What the review calls its remainder.
#[test]
fn a_chance_in_a_spill_is_near_the_mean_of_what_the_next_die_brings() {
    let record = game_of(Strength::Medium, 2);
    let gap = |game: Spill| {
        let (mut sum, mut total) = (0.0, 0.0);
        for (outcome, weight) in game.outcomes() {
            let mut after = game.clone();
            after.play(Step::Outcome(outcome), &mut ()).unwrap();
            sum += weight as f32 * after.win_chances()[0];
            total += weight as f32;
        }
        (sum / total - game.win_chances()[0]).abs()
    };
    let gaps: Vec<_> =
        states(&record).filter(|game| game.phase() == Phase::Spill).map(gap).collect();
    let mean = gaps.iter().sum::<f32>() / gaps.len() as f32;
    assert!(mean < 0.04, "{mean}");
}

#[test]
fn a_finished_game_is_under_900_characters() {
    for (strength, games) in [(Strength::Medium, 150), (Strength::Hard, 9)] {
        for seed in 0..games {
            let mut record = game_of(strength, seed);
            record.edit_header(|header| {
                header.seed = Some(1);
                header.players.iter_mut().for_each(|it| it.name = Name::new("Marguerite").unwrap());
            });
            let length = record.pack().to_string().len();
            assert!(length < 900, "seed {seed} takes {length}");
        }
    }
}
