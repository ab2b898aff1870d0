//! The state, and the door through which steps change it.

use arrayvec::ArrayVec;

use super::cards::Deck;
use super::{Action, Card, Effect, Ending, FaceUp, Illegal, Member, Outcome, Power, Quadrant, Sea};
use super::{Edition, Pack, Sectors, WinCardChoice};
use super::{Setup, SetupError, Space, Species, TEAM, Tally, Weather};
use crate::game::require;
use crate::{Game, GameKind, Next, Seat, Shares, Sink, Step, Weight};

/// The largest deck. A die has fewer ways to fall.
const MOST_OUTCOMES: usize = 40;

/// What the game is waiting for, and so what [`Spill::seat`] is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// A shuffled animal is drawn for this space.
    PlaceAnimal(Space),
    DrawWinCard,
    /// The die is rolled for where the ship starts.
    Launch,
    /// Two cards are dealt, and this is the first if it has come.
    Deal(Option<Card>),
    Keep([Card; 2]),
    /// The oil that the game starts with is dropped.
    FirstOil,
    /// [`Spill::falling`] dice are still to drop.
    Spill,
    Act,
    PlaceCube,
    /// A card's power needs a target. Its amount is what is left of it.
    Target(Power),
    /// The ship picked for travel needs a sector. `left` more may follow it.
    Steer {
        ship: Seat,
        left: u8,
    },
    /// A used card is replaced.
    TurnUp,
    Over(Ending),
}

/// A game of The Spill.
///
/// ```
/// use tidetable_rules::spill::{Difficulty, Setup, Spill};
/// use tidetable_rules::{Game, Next, Step, seeded_draw};
///
/// // The last action on offer ends the turn, and a team that does nothing loses.
/// let mut game = Spill::new(&Setup::new(Difficulty::Easy))?;
/// for n in 0.. {
///     let step = match game.next() {
///         Next::Choice(_) => game.actions().last().map(Step::Action),
///         Next::Chance => game.draw(seeded_draw(7, n)).map(Step::Outcome),
///         Next::Over(_) => None,
///     };
///     let Some(step) = step else { break };
///     game.play(step, &mut ())?;
/// }
/// assert!(game.ending().is_some_and(|ending| !ending.is_win()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spill {
    pub(super) edition: Edition,
    pub(super) pack: Pack,
    pub(super) sea: Sea,
    pub(super) phase: Phase,
    pub(super) seat: Seat,
    pub(super) turn: u16,
    pub(super) team: [Member; TEAM],
    pub(super) win_card: WinCardChoice,
    /// The difficulty whose track the marker is on.
    pub(super) track_of: u8,
    pub(super) track: u8,

    /// The oil dice in the mixture of bag, pool and dice still falling.
    pub(super) mixed_oil: u8,
    pub(super) mixed_weather: u8,
    pub(super) pool: u8,
    pub(super) falling: u8,
    pub(super) caught: u8,
    pub(super) removed: u8,
    pub(super) stem: u8,
    pub(super) booms: [u8; Quadrant::ALL.len()],

    pub(super) rescued: Tally,
    pub(super) rescued_contaminated: Tally,
    pub(super) sick_bay: Tally,

    pub(super) deck: Deck,
    pub(super) cards: [Option<FaceUp>; TEAM],
    /// The card whose power is being carried out, and its slot.
    pub(super) in_use: Option<(u8, FaceUp)>,
    /// Earned and not yet placed.
    pub(super) cubes: u8,

    pub(super) points: u8,
    pub(super) extras: u8,
    pub(super) ability_used: bool,
}

impl Spill {
    #[inline]
    pub(super) fn active_mut(&mut self) -> &mut Member {
        &mut self.team[self.seat.index() % TEAM]
    }

    /// 0 for what cannot happen now.
    #[inline]
    fn weight(&self, outcome: Outcome) -> Weight {
        match (self.phase, outcome) {
            // An oil die has 24 ways to fall, and a weather die 6.
            (Phase::Spill, Outcome::Oil(_)) => self.mixed_oil.into(),
            (Phase::Spill, Outcome::Weather(weather)) => {
                let faces = self.pack.weather.faces.iter().filter(|&&face| face == weather);
                Weight::from(self.mixed_weather) * 4 * faces.count() as Weight
            }
            (Phase::Deal(_) | Phase::TurnUp, Outcome::Card(card)) => {
                self.deck.may_bring(card).into()
            }
            _ => self.set_up_weight(outcome),
        }
    }

    #[inline]
    fn befall(&mut self, outcome: Outcome, effects: &mut impl Sink<Effect>) -> Result<(), Illegal> {
        require(self.next() == Next::Chance, Illegal::NotNow)?;
        require(self.weight(outcome) > 0, Illegal::Impossible)?;
        match (self.phase, outcome) {
            (Phase::Spill, Outcome::Oil(sent)) => self.drop_oil(sent, effects),
            (Phase::Spill, Outcome::Weather(weather)) => self.drop_weather(weather, effects),
            (Phase::TurnUp, Outcome::Card(card)) => self.turn_up(card, effects),
            _ => self.set_up(outcome, effects),
        }
        Ok(())
    }
}

impl Game for Spill {
    const KIND: GameKind = GameKind::Spill;
    const EDITION: u8 = Edition::CURRENT.number();

    type Setup = Setup;
    type Action = Action;
    type Outcome = Outcome;
    type Effect = Effect;
    type SetupError = SetupError;
    type Illegal = Illegal;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Self::unboxed(Edition::CURRENT, setup)
    }

    fn in_edition(edition: u8) -> Option<impl Fn(&Setup) -> Result<Self, SetupError>> {
        Edition::new(edition).map(|edition| move |setup: &Setup| Self::unboxed(edition, setup))
    }

    #[inline]
    fn seat_count(&self) -> usize {
        TEAM
    }

    #[inline]
    fn next(&self) -> Next {
        match self.phase {
            Phase::Keep(_)
            | Phase::Act
            | Phase::PlaceCube
            | Phase::Target(_)
            | Phase::Steer { .. } => Next::Choice(self.seat),
            Phase::PlaceAnimal(_)
            | Phase::DrawWinCard
            | Phase::Launch
            | Phase::Deal(_)
            | Phase::FirstOil
            | Phase::Spill
            | Phase::TurnUp => Next::Chance,
            Phase::Over(ending) => Next::Over(Shares::team(ending.is_win())),
        }
    }

    #[inline]
    fn actions(&self) -> impl Iterator<Item = Action> {
        self.legal_actions().into_iter()
    }

    fn outcomes(&self) -> impl Iterator<Item = (Outcome, Weight)> {
        let mut possible = ArrayVec::<_, MOST_OUTCOMES>::new();
        let mut offer = |outcome| match self.weight(outcome) {
            0 => {}
            weight => possible.push((outcome, weight)),
        };
        match self.phase {
            Phase::PlaceAnimal(_) => Species::ALL.into_iter().map(Outcome::Animal).for_each(offer),
            Phase::DrawWinCard => self.pack.all_win_cards().map(Outcome::WinCard).for_each(offer),
            Phase::Launch => (1..=6).map(Outcome::Start).for_each(offer),
            Phase::Deal(_) | Phase::TurnUp => {
                self.pack.all_cards().map(Outcome::Card).for_each(offer);
            }
            Phase::FirstOil | Phase::Spill => {
                Sectors::ALL.iter().map(Outcome::Oil).for_each(&mut offer);
                Weather::ALL.into_iter().map(Outcome::Weather).for_each(offer);
            }
            _ => {}
        }
        possible.into_iter()
    }

    #[inline]
    fn play(&mut self, step: Step<Self>, effects: &mut impl Sink<Effect>) -> Result<(), Illegal> {
        match step {
            Step::Action(action) => self.check(action).map(|cost| self.act(action, cost, effects)),
            Step::Outcome(outcome) => self.befall(outcome, effects),
        }
    }
}
