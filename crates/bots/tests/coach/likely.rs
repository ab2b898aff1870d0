use tidetable_bots::Thinking;
use tidetable_bots::advice::{DiveCase, DiveReason, advise, dive_case};
use tidetable_bots::odds::{home_chance, prospect, prospects};
use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Phase, Place, Position, Setup};
use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::{Game, Next, Seat, Step};

use crate::{dive, game_at, states};

const MEDIUM: Controller = Controller::Bot(Strength::Medium);
const SEATS: [Controller; 3] = [Controller::Person, MEDIUM, MEDIUM];
const UP: Action = Action::Swim { heading: Heading::Up, boost: false };
const DOWN: Action = Action::Swim { heading: Heading::Down, boost: false };

fn home(game: &DeepSea, action: Option<Action>) -> f32 {
    prospect(game, &SEATS, action).unwrap().home[0]
}

fn after(game: &DeepSea, step: Step<DeepSea>) -> DeepSea {
    let mut game = game.clone();
    game.play(step, &mut ()).unwrap();
    game
}

/// The first seat's questions in games between bots.
fn questions(boost: bool, games: u64) -> impl Iterator<Item = DeepSea> {
    let mut setup = Setup::new(3);
    setup.variants.boost = boost;
    let states = (0..games).flat_map(move |seed| states(&setup, Strength::Medium, seed));
    states.map(|(game, _)| game).filter(|game: &DeepSea| game.next() == Next::Choice(Seat::FIRST))
}

#[test]
fn leaving_a_treasure_is_not_called_safe_while_the_others_have_yet_to_load_up() {
    let position = dive(24, Heading::Down, &[(20, 1), (17, 0), (15, 0)]);
    let game = game_at(&Position { has_swum: true, ..position });
    assert!(home_chance(&game, Some(Action::Pass)).unwrap() > 0.98);
    assert!(home(&game, Some(Action::Pass)) < 0.9);
}

#[test]
fn a_chance_shown_as_all_but_sure_seldom_gives_way_to_a_toss_up() {
    let (mut sure, mut collapsed) = (0, 0);
    let questions: Vec<_> = questions(false, 8).collect();
    for [game, next] in questions.windows(2).map(|pair| [&pair[0], &pair[1]]) {
        let is_left = next.diver(Seat::FIRST).load() == game.diver(Seat::FIRST).load();
        let is_leaving = game.phase() == Phase::Search && is_left && next.air() <= game.air();
        if is_leaving && next.dive() == game.dive() && home(game, Some(Action::Pass)) >= 0.9 {
            sure += 1;
            collapsed += u32::from(prospects(next, &SEATS).iter().all(|it| it.1.home[0] < 0.55));
        }
    }
    assert!(sure >= 15 && collapsed * 20 <= sure, "{collapsed} of {sure}");
}

/// The figure at the first seat's next search, where it does its best to get home.
fn mean_of_next_search(game: &DeepSea) -> f32 {
    let best = |chance: &dyn Fn(Action) -> f32| game.actions().map(chance).fold(0.0, f32::max);
    match game.phase() {
        Phase::Keep(_) => best(&|pair| mean_of_next_search(&after(game, Step::Action(pair)))),
        Phase::Roll { .. } => {
            let rolled = game.outcomes().map(|(roll, _)| after(game, Step::Outcome(roll)));
            rolled.map(|game| mean_of_next_search(&game)).sum::<f32>() / game.rolls().len() as f32
        }
        _ => best(&|action| home(game, Some(action))),
    }
}

#[test]
fn a_drop_that_is_still_to_come_is_counted() {
    // At depth 14 with a load of 2, and blanks above. Of 5 air, this turn's breath has left 3.
    let mut position = dive(3, Heading::Up, &[(14, 2), (1, 3), (2, 0)]);
    let last = position.path.len() - 1;
    (0..5).for_each(|blank| position.path.swap(last - blank, 13 - blank));
    position.divers[1..].iter_mut().for_each(|rival| rival.place = Place::Aboard);
    position.last_aboard = Seat::new(1);
    let mut setup = Setup::at(position);
    setup.variants.boost = true;
    let game = DeepSea::new(&setup).unwrap();

    assert_eq!(home_chance(&game, Some(UP)), Some(0.0));
    let (shown, next) =
        (home(&game, Some(UP)), mean_of_next_search(&after(&game, Step::Action(UP))));
    assert!(shown > 0.1 && (shown - next).abs() < 0.15, "{shown}, and then {next}");
}

#[test]
fn the_roll_that_is_due_has_the_figure_of_the_choice_before_it() {
    let game = game_at(&dive(15, Heading::Down, &[(9, 1), (12, 1), (14, 2)]));
    assert_eq!(home(&game, Some(UP)), home(&after(&game, Step::Action(UP)), None));
    assert_eq!(prospect(&game, &SEATS, None), None);
    assert_eq!(prospect(&game, &SEATS, Some(Action::Take)), None);
}

#[test]
fn a_last_roll_has_the_dice_s_own_odds_and_only_what_is_certain_is_0_or_1() {
    let roll = |air, depth| home(&game_at(&dive(air, Heading::Up, &[(depth, 1), (25, 0)])), None);
    assert_eq!((roll(0, 1), roll(0, 6)), (1.0, 0.0));
    assert!((roll(0, 3) - 6.0 / 9.0).abs() < 0.002);
    assert_eq!(roll(20, 3), 1.0);
    assert!((0.8..1.0).contains(&roll(20, 8)), "a rival could still use up the air");
    assert!((1e-4..0.01).contains(&roll(4, 24)), "five of the highest rolls would do");
}

#[test]
fn a_diver_who_is_short_of_air_is_shown_both_buttons_figures_and_the_rolls_left() {
    let game = game_at(&dive(15, Heading::Down, &[(6, 2), (20, 2), (22, 3)]));
    let (home, otherwise) = (home(&game, Some(UP)), home(&game, Some(DOWN)));
    let reasons = [
        DiveReason::Surer { home, otherwise },
        DiveReason::AirIsShort { others: 5, left: 3, needed: 3 },
    ];
    let case = dive_case(&game, &prospects(&game, &SEATS), UP, Some(DOWN));
    assert_eq!(case, reasons.map(DiveCase::Reason));
}

#[test]
fn a_hint_quotes_the_buttons_and_leads_with_what_favours_its_choice() {
    use DiveReason::*;
    let (mut clear, mut unexplained) = (0, 0);
    for game in questions(false, 4).chain(questions(true, 1)) {
        let advice = advise(&game, &[], &mut Thinking::unhurried(0));
        let [best, next, ..] = &advice.options[..] else { continue };
        let (best, next, buttons) = (best.actions[0], next.actions[0], prospects(&game, &SEATS));
        let button = |action| buttons.iter().find(|it| it.0 == Some(action)).unwrap().1.home[0];
        let case = dive_case(&game, &buttons, best, Some(next));
        for sentence in &case {
            match *sentence {
                DiveCase::Reason(
                    Surer { home, otherwise }
                    | TooHeavy { home, otherwise, .. }
                    | Lighter { home, otherwise, .. },
                ) => assert!(home > otherwise && (home, otherwise) == (button(best), button(next))),
                DiveCase::Reason(
                    Gamble { home, otherwise, .. }
                    | AtACost { home, otherwise }
                    | DropGainsLittle { home, otherwise, .. },
                ) => assert!(home < otherwise && (home, otherwise) == (button(best), button(next))),
                DiveCase::Reason(
                    Haul { home, .. } | Affordable { home, .. } | NoNeedToDrop { home, .. },
                ) => assert_eq!(home, button(best)),
                DiveCase::Richer { points, otherwise } => assert!(points > otherwise),
                DiveCase::Hinders { home, otherwise, .. } => assert!(home < otherwise),
                _ => {}
            }
        }
        if !advice.is_near_best(1) {
            clear += 1;
            unexplained += u32::from(case[0] == DiveCase::Unclear);
        }
    }
    assert!(clear > 30 && unexplained * 8 < clear, "{unexplained} of {clear}");
}
