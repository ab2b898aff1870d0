//! A beam search for the best whole turn.
//!
//! A line grows by whole jobs (sail there, buy the missing points, do it), so that every step of it
//! can be judged. Lines compete only with those that have as many points left.
//!
//! What is called from many places is kept out of line, for the download's sake.

use tidetable_rules::spill::{Action, Phase, Spill};
use tidetable_rules::{Game, Step};

/// What a judge gives a turn that wins the game, or more. A lost game is below its negative.
pub(super) const DECIDED: f32 = 1000.0;

/// Lines with more points left than this share the top beam.
const MOST_POINTS: usize = 20;
/// After trying this many steps the search follows one line. A pack's cards can earn the cubes for
/// each other, in more orders than there is time for.
const MOST_STEPS: usize = 200_000;

/// How good a state would be if the turn ended in it.
pub(super) type Judge<'a> = &'a dyn Fn(&Spill) -> f32;

/// One way that the turn could go.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) game: Spill,
    pub(super) score: f32,
    /// Its last step's place in [`Search::trail`], counted from 1.
    end: u32,
    /// A bit for each slot whose new card is only a guess, and so must not be counted on.
    pub(super) guessed: u8,
}

/// The best turn that a search found.
pub(super) struct Found {
    /// As far as its end, or the next card turned up.
    pub(super) turn: Vec<Action>,
    pub(super) score: f32,
    /// The state in which the whole of it would be ended.
    pub(super) end: Spill,
}

pub(super) struct Search<'a> {
    judge: Judge<'a>,
    width: usize,
    /// Which actions may be jobs.
    pub(super) allows: fn(Action) -> bool,
    /// Every step tried, after the one before it. `None` is a card turned up.
    trail: Vec<(u32, Option<Action>)>,
    /// The lines still to grow, by points left.
    beams: [Vec<Line>; MOST_POINTS + 1],
    /// The best lines so far.
    finalists: Vec<Line>,
}

impl<'a> Search<'a> {
    pub(super) fn new(judge: Judge<'a>, width: usize, allows: fn(Action) -> bool) -> Self {
        let (trail, finalists) = (Vec::with_capacity(1024), Vec::new());
        Self { judge, width, allows, trail, beams: Default::default(), finalists }
    }

    /// The best turn from any state within one.
    pub(super) fn run(mut self, game: &Spill, out_of_time: &dyn Fn() -> bool) -> Found {
        self.settle(Line { game: game.clone(), score: 0.0, end: 0, guessed: 0 });
        while let Some(beam) = self.beams.iter_mut().rfind(|beam| !beam.is_empty()) {
            for line in std::mem::take(beam) {
                self.try_jobs(&line);
            }
            // A plan cut short is still sound, so long as it has had time to spend its points.
            if out_of_time() || self.is_spent() {
                self.width = 1;
                self.beams.iter_mut().for_each(|beam| beam.truncate(1));
            }
            if self.finalists.first().is_some_and(|best| best.score >= DECIDED) {
                break;
            }
        }
        for line in self.finalists.clone() {
            self.try_berths(&line);
        }
        match self.finalists.first() {
            Some(best) => {
                Found { turn: self.plan(best), score: best.score, end: best.game.clone() }
            }
            None => Found { turn: Vec::new(), score: -DECIDED, end: game.clone() },
        }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.trail.len() > MOST_STEPS
    }

    fn plan(&self, line: &Line) -> Vec<Action> {
        let mut actions = vec![Action::EndTurn];
        let mut end = line.end as usize;
        while let Some(&(before, step)) = end.checked_sub(1).map(|place| &self.trail[place]) {
            match step {
                Some(action) => actions.push(action),
                None => actions.clear(),
            }
            end = before as usize;
        }
        actions.reverse();
        actions
    }

    /// Adds an action to a line, if it is legal.
    #[inline(never)]
    pub(super) fn extend(&mut self, line: &mut Line, action: Action) -> Option<()> {
        self.step(line, Step::Action(action))
    }

    fn step(&mut self, line: &mut Line, step: Step<Spill>) -> Option<()> {
        line.game.play(step, &mut ()).ok()?;
        let action = match step {
            Step::Action(action) => Some(action),
            Step::Outcome(_) => None,
        };
        self.trail.push((line.end, action));
        line.end = self.trail.len() as u32;
        Some(())
    }

    /// Turns up some card in place of a used one. The bot plans again once it sees the real one.
    #[inline(never)]
    pub(super) fn guess_card(&mut self, line: &mut Line) -> Option<()> {
        if line.game.phase() == Phase::TurnUp {
            line.guessed |= 1 << line.game.card_in_use()?.0;
            let (card, _) = line.game.outcomes().last()?;
            self.step(line, Step::Outcome(card))?;
        }
        Some(())
    }

    #[inline(never)]
    pub(super) fn judged(&self, mut line: Line) -> Line {
        line.score = (self.judge)(&line.game);
        line
    }

    /// Takes a line that is back in the Act phase as one way to end the turn, and to go on.
    #[inline(never)]
    pub(super) fn keep(&mut self, line: &Line) {
        self.nominate(line);
        let points = usize::from(line.game.points() + line.game.extras_left());
        admit(&mut self.beams[points.min(MOST_POINTS)], line, self.width);
    }

    pub(super) fn nominate(&mut self, line: &Line) {
        admit(&mut self.finalists, line, self.width);
    }
}

/// Keeps the best lines in order. The same jobs done in another order give the same score and
/// berth, which is how repeats are known.
pub(super) fn admit(best: &mut Vec<Line>, line: &Line, room: usize) {
    if best.get(room - 1).is_some_and(|last| last.score >= line.score) {
        return;
    }
    let berth = line.game.active().ship;
    if best.iter().any(|known| known.score == line.score && known.game.active().ship == berth) {
        return;
    }
    best.truncate(room - 1);
    best.insert(best.partition_point(|known| known.score >= line.score), line.clone());
}
