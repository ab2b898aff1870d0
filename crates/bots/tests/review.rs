//! The review tells luck from skill in games whose luck or skill is known.

#![cfg(test)]

use tidetable_bots::advice::{Advise, after};
use tidetable_bots::review::{
    Account, Detail, Dice, MomentKind, Passage, Reviewed, Skill, Verdict,
};
use tidetable_bots::review::{better, moments, passages, passages_after};
use tidetable_bots::{Bot, Effort, Evaluate, HasBots, Luck, Random, Thinking};
use tidetable_rules::deep_sea::{self, DeepSea};
use tidetable_rules::record::{Header, Strength};
use tidetable_rules::spill::{self, Difficulty, Spill};
use tidetable_rules::{Game, Next, Record, Seat, Step};

/// Plays a game in which `script` may put a step of its own in place of any other.
fn played<G: Game>(
    setup: G::Setup,
    mut bots: Vec<Box<dyn Bot<G>>>,
    seed: u64,
    mut script: impl FnMut(&Record<G>) -> Option<Step<G>>,
) -> Record<G> {
    let mut record = Record::<G>::new(Header::for_people(bots.len()), setup).unwrap();
    let mut dice = Luck::new(seed);
    let mut thinking = Thinking { effort: Effort::Low, ..Thinking::unhurried(seed) };
    loop {
        let game = record.state();
        let step = match (script(&record), game.next()) {
            (_, Next::Over(_)) => return record,
            (Some(step), _) => step,
            (None, Next::Choice(seat)) => {
                Step::Action(bots[seat.index()].choose(game, &mut thinking).unwrap())
            }
            (None, Next::Chance) => Step::Outcome(game.draw(dice.bits()).unwrap()),
        };
        bots.iter_mut().for_each(|bot| bot.observe(game, step));
        record.play(step, &mut ()).unwrap();
    }
}

fn alike<G: HasBots>(strength: Strength, count: usize) -> Vec<Box<dyn Bot<G>>> {
    (0..count).map(|_| G::bot(strength)).collect()
}

fn review<G: Reviewed>(record: &Record<G>, detail: Detail) -> Vec<Passage> {
    passages(record, 0, detail).collect()
}

fn chance_after<G: Evaluate>(game: &G, step: Step<G>) -> f32 {
    let mut game = game.clone();
    game.play(step, &mut ()).unwrap();
    game.win_chances()[0]
}

/// Whatever chance can bring that is best for the first seat, or with `way` -1 worst.
fn loaded_die<G: Evaluate>(game: &G, way: f32) -> Option<Step<G>> {
    let rated = game.outcomes().map(|(outcome, _)| Step::Outcome(outcome));
    let rated = rated.map(|step| (step, way * chance_after(game, step)));
    rated.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(step, _)| step)
}

fn check_books<G: Reviewed>(record: &Record<G>) {
    let whole = review(record, Detail::Quick);
    let Next::Over(shares) = record.state().next() else { unreachable!() };
    for seat in Seat::all(record.state().seat_count()) {
        let Account { start, luck, own, others, remainder, result } = Account::of(&whole, seat);
        assert_eq!(result, shares.of(seat));
        assert!((start + luck + own + others + remainder - result).abs() < 1e-4);
    }
    assert!(whole.windows(2).all(|pair| pair[0].to == pair[1].from));
    assert_eq!((whole[0].from, whole[whole.len() - 1].to), (0, record.steps().len()));
    assert!(whole.iter().all(|passage| (0.0..=passage.stake).contains(&passage.cost())));

    let half = whole.len() / 2;
    assert!(passages(record, whole[half].from, Detail::Quick).eq(whole[half..].iter().copied()));
    let choices = review(record, Detail::ChoicesOnly);
    assert_eq!(Skill::of(&choices, Seat::FIRST), Skill::of(&whole, Seat::FIRST));
}

#[test]
fn the_parts_add_up_to_the_result_however_the_work_is_cut() {
    for seed in 0..5 {
        let mut setup = deep_sea::Setup::new(2 + seed as usize);
        setup.variants.boost = seed % 2 == 1;
        let bots = alike::<DeepSea>(Strength::Easy, setup.divers);
        check_books(&played(setup, bots, seed, |_| None));
    }
    let mut setup = spill::Setup::new(Difficulty::Medium);
    setup.shuffled = true;
    check_books(&played(setup, alike::<Spill>(Strength::Medium, 4), 1, |_| None));
}

#[test]
fn a_full_review_goes_on_from_any_passage_as_if_it_had_not_stopped() {
    fn check<G: Reviewed>(mut record: Record<G>, steps: usize) {
        record.truncate(steps);
        let whole = review(&record, Detail::Full);
        let next = |last: &Passage| passages_after(&record, Some(last), Detail::Full).next();
        assert!(whole.iter().filter_map(next).eq(whole[1..].iter().copied()));
        assert!(whole.iter().any(|passage| passage.cost() > 0.0));
    }
    check(played(deep_sea::Setup::new(2), alike::<DeepSea>(Strength::Easy, 2), 1, |_| None), 30);
    let crew = alike::<Spill>(Strength::Medium, 4);
    check(played(spill::Setup::new(Difficulty::Hard), crew, 1, |_| None), 80);
}

#[test]
fn hard_divers_are_more_skilled_than_easy_ones_and_those_than_random() {
    let mut skills = [Skill::default(); 3];
    for seed in 0..12 {
        let bots =
            vec![DeepSea::bot(Strength::Hard), DeepSea::bot(Strength::Easy), Box::new(Random)];
        let game =
            review(&played(deep_sea::Setup::new(3), bots, seed, |_| None), Detail::ChoicesOnly);
        for (skill, seat) in skills.iter_mut().zip(Seat::all(3)) {
            *skill = skill.plus(&game, &|chooser| chooser == seat);
        }
    }
    let [hard, easy, random] = skills.map(|skill| skill.accuracy().unwrap());
    assert!(hard > easy && easy > random, "{skills:?}");
    assert!(skills[0].cost < skills[1].cost, "{skills:?}");
}

#[test]
fn hard_crews_are_more_skilled_than_easy_ones_and_those_than_random() {
    let accuracy = |bot: &dyn Fn() -> Box<dyn Bot<Spill>>| {
        let skill = (0..3).fold(Skill::default(), |skill, seed| {
            let bots = (0..4).map(|_| bot()).collect();
            let record = played(spill::Setup::new(Difficulty::Medium), bots, seed, |_| None);
            skill.plus(&review(&record, Detail::ChoicesOnly), &|_| true)
        });
        skill.accuracy().unwrap()
    };
    let [hard, easy] =
        [Strength::Hard, Strength::Easy].map(|strength| accuracy(&|| Spill::bot(strength)));
    let random = accuracy(&|| Box::new(Random));
    assert!(hard > easy && easy > random, "{hard} {easy} {random}");
}

/// Plays by the estimate alone, unlike `hard`, which also plays on its rivals' habits.
struct Textbook;

impl Bot<DeepSea> for Textbook {
    fn choose(&mut self, game: &DeepSea, _: &mut Thinking) -> Option<deep_sea::Action> {
        let chance =
            |&action: &_| after(game, &[action]).unwrap().win_chances()[game.seat().index()];
        game.actions().max_by(|one, other| chance(one).total_cmp(&chance(other)))
    }
}

fn textbook(count: usize) -> Vec<Box<dyn Bot<DeepSea>>> {
    (0..count).map(|_| Box::new(Textbook) as _).collect()
}

/// Lets sound `bots` play, but for the first time that `blunder` would cost the first seat dearly.
fn check_planted<G: Reviewed + Advise>(
    setup: &G::Setup,
    bots: impl Fn() -> Vec<Box<dyn Bot<G>>>,
    blunder: impl Fn(&G) -> Option<G::Action>,
) {
    let mut found = 0;
    for seed in 0..4 {
        let mut planted = None;
        let record = played(setup.clone(), bots(), seed, |record| {
            let game = record.state();
            let step = Step::Action(blunder(game).filter(|_| planted.is_none())?);
            (game.win_chances()[0] - chance_after(game, step) > 0.15).then(|| {
                planted = Some(record.steps().len());
                step
            })
        });
        let Some(at) = planted else { continue };
        let top = moments(&review(&record, Detail::Quick), G::NOISE, &|_| true)[0];
        assert_eq!(top.kind, MomentKind::Mistake, "seed {seed}");
        assert!(
            (top.passage.from..top.passage.to).contains(&at),
            "seed {seed}, step {at}: {top:?}"
        );

        let Passage { from, to, seat, .. } = top.passage;
        let (game, steps) = (record.replay(from, &mut ()), &record.steps()[from..to]);
        let (skipped, actions) = better(&game, steps, seat, Effort::Full).unwrap();
        let mended = after(&record.replay(from + skipped, &mut ()), &actions).unwrap();
        assert!(mended.win_chances()[0] > top.actual + G::NOISE, "seed {seed}");
        found += 1;
    }
    assert!(found >= 2, "only {found} games had room for a blunder");
}

#[test]
fn a_planted_dive_too_deep_is_the_top_moment() {
    let deeper = deep_sea::Action::Swim { heading: deep_sea::Heading::Down, boost: false };
    check_planted::<DeepSea>(
        &deep_sea::Setup::new(2),
        || textbook(2),
        |game| {
            let is_bad = |action| action == deeper || action == deep_sea::Action::Take;
            game.actions().find(|&action| is_bad(action) && game.seat() == Seat::FIRST)
        },
    );
}

#[test]
fn a_planted_idle_turn_is_the_top_moment() {
    check_planted::<Spill>(
        &spill::Setup::new(Difficulty::Hard),
        || alike(Strength::Hard, 4),
        |game| (game.phase() == spill::Phase::Act).then_some(spill::Action::EndTurn),
    );
}

#[test]
fn loaded_dice_are_put_down_to_luck_and_shown_to_be_rare() {
    for (way, verdict) in [(1.0, Verdict::WonByLuck), (-1.0, Verdict::LostByLuck)] {
        let bots = textbook(3);
        let record =
            played(deep_sea::Setup::new(3), bots, 1, |record| loaded_die(record.state(), way));
        let account = Account::of(&review(&record, Detail::Full), Seat::FIRST);
        assert_eq!(account.verdict(), verdict, "{account:?}");
        assert!(way * account.luck > 0.6 * (account.result - account.start).abs(), "{account:?}");
    }
    let sixes =
        deep_sea::Roll::new(&[3, 3]).map(|roll| Step::Outcome(deep_sea::Outcome::Roll(roll)));
    let record =
        played(deep_sea::Setup::new(2), alike::<DeepSea>(Strength::Easy, 2), 1, |record| {
            sixes.filter(|_| {
                matches!(record.state().phase(), deep_sea::Phase::Roll { .. })
                    && record.state().seat() == Seat::FIRST
            })
        });
    let rolls = DeepSea::thrown(&record);
    assert_eq!(
        (rolls[0].dice, rolls[0].mean(), rolls[0].fair_mean()),
        (Dice::Of(Seat::FIRST), 6.0, 4.0)
    );
    assert!(rolls[0].commonness() < 0.005 && rolls[1].commonness() > 0.005);
}

#[test]
fn a_cruel_tower_is_put_down_to_luck() {
    let bots = alike::<Spill>(Strength::Hard, 4);
    let record = played(spill::Setup::new(Difficulty::Medium), bots, 1, |record| {
        (record.state().phase() == spill::Phase::Spill).then(|| loaded_die(record.state(), -1.0))?
    });
    let account = Account::of_team(&review(&record, Detail::Full));
    assert_eq!(account.verdict(), Verdict::LostByLuck, "{account:?}");
    assert!(account.luck < -0.6 * account.start, "{account:?}");
}

#[test]
fn a_difference_within_the_noise_is_no_mistake() {
    let slip = |cost: f32| Passage { chapter: 1, choice: [-cost; Seat::MAX], ..Passage::default() };
    assert_eq!(moments(&[slip(DeepSea::NOISE)], DeepSea::NOISE, &|_| true), []);
    assert_eq!(moments(&[slip(0.1), slip(0.2)], DeepSea::NOISE, &|_| true)[..].len(), 1);
}

#[test]
fn a_result_is_put_down_to_its_largest_cause() {
    let verdict = |result, [luck, own, others, remainder]: [f32; 4]| {
        Account {
            start: result - luck - own - others - remainder,
            luck,
            own,
            others,
            remainder,
            result,
        }
        .verdict()
    };
    assert_eq!(verdict(1.0, [0.2, -0.1, 0.5, 0.0]), Verdict::WonByPlay);
    assert_eq!(verdict(1.0, [0.03, -0.01, 0.0, 0.02]), Verdict::WonByPlay);
    assert_eq!(verdict(1.0, [0.9, -0.4, 0.1, 0.0]), Verdict::WonDespitePlay);
    assert_eq!(verdict(1.0, [0.03, -0.19, 0.0, 0.2]), Verdict::Unclear);
    assert_eq!(verdict(0.0, [0.1, -0.5, 0.1, 0.0]), Verdict::LostByPlay);
    assert_eq!(verdict(0.0, [-0.3, -0.29, 0.1, 0.1]), Verdict::LostByBoth);
    assert_eq!(verdict(0.0, [-0.1, -0.1, 0.1, -0.3]), Verdict::Unclear);
}
