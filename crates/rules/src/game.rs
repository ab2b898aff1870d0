//! The one interface that the app, the bots and the arena play every game through.

use std::error::Error;
use std::fmt::Debug;

use crate::record::{SetupCode, StepCode};
use crate::{GameKind, Seat, Shares};

/// How likely an outcome is, relative to the others on offer. Never 0.
pub type Weight = u32;

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Choice(Seat),
    Chance,
    Over(Shares),
}

/// The smallest thing that can happen in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<G: Game> {
    Action(G::Action),
    Outcome(G::Outcome),
}

impl<G: Game> Copy for Step<G> {}

/// Takes the effects of a step. A `Vec` keeps them; `()` drops them, for playouts.
pub trait Sink<E> {
    fn push(&mut self, effect: E);
}

impl<E> Sink<E> for Vec<E> {
    fn push(&mut self, effect: E) {
        Vec::push(self, effect);
    }
}

impl<E> Sink<E> for () {
    #[inline]
    fn push(&mut self, _: E) {}
}

/// The state of a game, with chance as a step.
///
/// ```
/// use tidetable_rules::deep_sea::{DeepSea, Setup};
/// use tidetable_rules::{Game, Next, Step, seeded_draw};
///
/// let mut game = DeepSea::new(&Setup::new(3))?;
/// for n in 0.. {
///     let step = match game.next() {
///         Next::Choice(_) => game.actions().last().map(Step::Action),
///         Next::Chance => game.draw(seeded_draw(7, n)).map(Step::Outcome),
///         Next::Over(_) => None,
///     };
///     let Some(step) = step else { break };
///     game.play(step, &mut ())?;
/// }
/// assert!(matches!(game.next(), Next::Over(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Game: Clone + Debug + Eq + 'static {
    const KIND: GameKind;
    /// The edition that new games are played in. It goes up when a released rule or card changes,
    /// and [`Game::in_edition`] then keeps the earlier ones.
    const EDITION: u8;

    /// What is decided before any chance.
    type Setup: Clone + Debug + Eq + SetupCode;
    /// A player's choice.
    type Action: Copy + Debug + Eq + StepCode;
    /// A roll, a draw, a chip turned over. [`Game::step_of`] tells its codes from actions'.
    type Outcome: Copy + Debug + Eq + StepCode;
    /// What happened, for the log, animation and screen readers.
    type Effect: Copy + Debug + Eq;
    type SetupError: Copy + Eq + Error;
    /// Why a step was refused.
    type Illegal: Copy + Eq + Error;

    fn new(setup: &Self::Setup) -> Result<Self, Self::SetupError>;

    /// What stands for [`Game::new`] in an edition, or `None` if the game has no such edition.
    /// The state that it makes plays by that edition's rules to the end.
    fn in_edition(edition: u8) -> Option<impl Fn(&Self::Setup) -> Result<Self, Self::SetupError>> {
        (edition == Self::EDITION).then_some(Self::new)
    }

    fn seat_count(&self) -> usize;

    fn next(&self) -> Next;

    /// The legal actions; none unless [`Next::Choice`].
    fn actions(&self) -> impl Iterator<Item = Self::Action>;

    /// What chance can bring; nothing unless [`Next::Chance`].
    /// Seeded games depend on the order, so it is as frozen as the codes.
    fn outcomes(&self) -> impl Iterator<Item = (Self::Outcome, Weight)>;

    /// The only way to change a state. A refused step leaves it as it was, and has no effects.
    fn play(
        &mut self,
        step: Step<Self>,
        effects: &mut impl Sink<Self::Effect>,
    ) -> Result<(), Self::Illegal>;

    /// The step that a code stands for in this state.
    fn step_of(&self, code: u8) -> Option<Step<Self>> {
        match self.next() {
            Next::Chance => Self::Outcome::from_known_code(code).map(Step::Outcome),
            _ => Self::Action::from_known_code(code).map(Step::Action),
        }
    }

    /// The outcome that 32 evenly random bits pick.
    #[inline]
    fn draw(&self, bits: u32) -> Option<Self::Outcome> {
        weighted_pick(|| self.outcomes(), bits)
    }
}

#[inline]
pub(crate) fn weighted_pick<T, I>(options: impl Fn() -> I, bits: u32) -> Option<T>
where
    I: Iterator<Item = (T, Weight)>,
{
    let ticket = ticket(bits, options().map(|(_, weight)| weight).sum());
    let mut passed = 0;
    options().find_map(|(option, weight)| {
        passed += weight;
        (ticket < passed).then_some(option)
    })
}

#[inline]
pub(crate) fn require<E>(holds: bool, otherwise: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// A pick from `0..total`. Scaling favours none by more than one part in 2^32.
#[inline]
pub(crate) fn ticket(bits: u32, total: Weight) -> Weight {
    ((u64::from(bits) * u64::from(total)) >> 32) as Weight
}
