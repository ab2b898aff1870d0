//! What to do in a position, and why: for hints, puzzles and the review.
//!
//! [`advise`] is slow, and ranks the options. [`Advise::reasons`] is quick, and explains any option
//! against any other.

mod deep_sea;
mod spill;

pub use deep_sea::{DiveCase, DiveReason, dive_case};
pub use spill::SpillReason;
use tidetable_rules::{Game, Next, Step};

use crate::{Evaluate, HasBots, Thinking};

/// Below this, win chances say nothing, and the strongest bot's choice stands.
const TIE: f32 = 0.002;

pub trait Advise: Evaluate + HasBots {
    /// One sentence of an explanation.
    type Reason;

    /// Win chances that are nearer than this are too close to call.
    const CLOSE: f32;

    /// The options worth comparing, with the strongest bot's first. Each is one action, or in The
    /// Spill a turn as far as it can be planned.
    fn options(&self, thinking: &mut Thinking) -> Vec<Vec<Self::Action>>;

    /// What there is to say about an option, most telling first. With `over`, it is the case for
    /// preferring the option to that one; without, the plain facts of it.
    fn reasons(&self, option: &[Self::Action], over: Option<&[Self::Action]>) -> Vec<Self::Reason>;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rated<G: Game> {
    pub actions: Vec<G::Action>,
    /// The chooser's win chance afterwards.
    pub chance: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice<G: Game> {
    /// Best first. No two lead to the same position.
    pub options: Vec<Rated<G>>,
}

impl<G: Advise> Advice<G> {
    /// Puts an option in its place.
    pub fn add(&mut self, option: Rated<G>) {
        let is_ahead = |other: &&Rated<G>| other.chance + TIE >= option.chance;
        self.options.insert(self.options.iter().take_while(is_ahead).count(), option);
    }

    /// Whether the option at this place is too near the best to be called worse.
    pub fn is_near_best(&self, place: usize) -> bool {
        let pair = self.options.first().zip(self.options.get(place));
        pair.is_some_and(|(best, other)| best.chance - other.chance < G::CLOSE)
    }

    /// The place of the option that leads where these actions do.
    pub fn place_of(&self, game: &G, actions: &[G::Action]) -> Option<usize> {
        let end = after(game, actions);
        self.options.iter().position(|option| after(game, &option.actions) == end)
    }

    /// The case for the best option, or the facts of another.
    pub fn reasons(&self, game: &G, place: usize) -> Vec<G::Reason> {
        let runner_up = self.options.get(1).filter(|_| place == 0);
        let over = runner_up.map(|option| &option.actions[..]);
        self.options.get(place).map(|it| game.reasons(&it.actions, over)).unwrap_or_default()
    }
}

/// Ranks the options of whoever is to choose, along with what they `played`, if that is known.
///
/// ```
/// use tidetable_bots::{Thinking, advice::advise};
/// use tidetable_rules::deep_sea::{Action, DeepSea, Outcome, Roll, Setup};
/// use tidetable_rules::{Game, Seat, Step};
///
/// let mut game = DeepSea::new(&Setup::new(3))?;
/// game.play(Step::Outcome(Outcome::Starter(Seat::FIRST)), &mut ())?;
/// game.play(Step::Outcome(Outcome::Roll(Roll::STANDARD[0].0)), &mut ())?;
/// let advice = advise(&game, &[], &mut Thinking::unhurried(1));
/// assert_eq!(advice.options[0].actions, [Action::Pass]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advise<G: Advise>(game: &G, played: &[G::Action], thinking: &mut Thinking) -> Advice<G> {
    let mut advice = Advice { options: Vec::new() };
    let options = game.options(thinking).into_iter().chain([played.to_vec()]);
    for actions in options {
        if advice.place_of(game, &actions).is_none()
            && let Some(option) = rate(game, actions)
        {
            advice.add(option);
        }
    }
    advice
}

/// `None` unless the actions are something that whoever is to choose can do.
pub fn rate<G: Advise>(game: &G, actions: Vec<G::Action>) -> Option<Rated<G>> {
    let (Next::Choice(seat), false) = (game.next(), actions.is_empty()) else { return None };
    Some(Rated { chance: after(game, &actions)?.win_chances()[seat.index()], actions })
}

/// Where these actions lead, if they are legal.
#[inline(never)]
pub fn after<G: Game>(game: &G, actions: &[G::Action]) -> Option<G> {
    let mut game = game.clone();
    actions.iter().try_for_each(|&action| game.play(Step::Action(action), &mut ()).ok())?;
    Some(game)
}
