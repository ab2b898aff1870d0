//! Where a game's steps come from: who plays each seat, and what decides chance.

use std::rc::Rc;

use tidetable_rules::record::{Controller, Header, Strength};
use tidetable_rules::{Game, Record, Seat, Step, seeded_draw};

/// Who makes a seat's choices, as this device sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Actor {
    /// A person at this device.
    Person,
    /// A bot that this device thinks for.
    Bot(Strength),
    Script,
    /// Somebody whose steps are handed to the session.
    Elsewhere,
}

impl From<Controller> for Actor {
    fn from(controller: Controller) -> Self {
        match controller {
            Controller::Person => Self::Person,
            Controller::Bot(strength) => Self::Bot(strength),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Chance {
    /// From a source of evenly random bits.
    Random(fn() -> u32),
    Seeded(u64),
    /// Decided at a real table, and entered by the people there.
    ByHand,
    Script,
    /// Outcomes are handed to the session.
    Elsewhere,
    /// An online room's checked dice.
    Shared,
    /// Fixed beforehand, and known to a [`Dealer`].
    Dealt,
}

/// Gives a record's next step wherever that is fixed: all chance, and perhaps a bot's choice.
#[derive(Clone)]
pub(crate) struct Dealer<G: Game>(Rc<NextStep<G>>);

type NextStep<G> = dyn Fn(&Record<G>) -> Option<Step<G>>;

impl<G: Game> Dealer<G> {
    pub(crate) fn new(step: impl Fn(&Record<G>) -> Option<Step<G>> + 'static) -> Self {
        Self(Rc::new(step))
    }
}

/// A table keeps the one that it was opened with.
impl<G: Game> PartialEq for Dealer<G> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone)]
pub(crate) struct Sources<G: Game> {
    pub(super) actors: [Actor; Seat::MAX],
    pub(super) chance: Chance,
    /// All of a game that is known beforehand. A person can then play nothing else.
    pub(super) script: Option<Rc<[Step<G>]>>,
    pub(super) dealer: Option<Dealer<G>>,
}

impl<G: Game> Sources<G> {
    /// Everybody plays on this device, with real dice, the record's seed or else `random`.
    pub(crate) fn local(header: &Header, random: fn() -> u32) -> Self {
        let drawn = header.dice_seed().map_or(Chance::Random(random), Chance::Seeded);
        let chance = if header.is_by_hand() { Chance::ByHand } else { drawn };
        Self { actors: actors(header, Actor::from), chance, script: None, dealer: None }
    }

    /// Everybody plays on this device, with luck that cannot be taken back.
    pub(crate) fn dealt(header: &Header, dealer: Dealer<G>) -> Self {
        let actors = actors(header, Actor::from);
        Self { actors, chance: Chance::Dealt, script: None, dealer: Some(dealer) }
    }

    /// Dice and bots follow the script, and people are held to it.
    pub(crate) fn scripted(header: &Header, script: Rc<[Step<G>]>) -> Self {
        let actor = |controller| match controller {
            Controller::Person => Actor::Person,
            Controller::Bot(_) => Actor::Script,
        };
        let actors = actors(header, actor);
        Self { actors, chance: Chance::Script, script: Some(script), dealer: None }
    }

    /// The game is only watched.
    pub(crate) fn elsewhere() -> Self {
        let actors = [Actor::Elsewhere; Seat::MAX];
        Self { actors, chance: Chance::Elsewhere, script: None, dealer: None }
    }

    /// A room has the dice and the bots, and says which seats are played here.
    pub(crate) fn online() -> Self {
        Self { chance: Chance::Shared, ..Self::elsewhere() }
    }

    pub(super) fn actor(&self, seat: Seat) -> Actor {
        self.actors[seat.index()]
    }

    /// Whether this device decides every step of `game` by itself.
    pub(super) fn is_local(&self, game: &G) -> bool {
        matches!(self.chance, Chance::Random(_) | Chance::Seeded(_))
            && Seat::all(game.seat_count()).all(|seat| self.actor(seat) != Actor::Elsewhere)
    }

    /// The record's next step, where it is one that nobody has to think about or hand in.
    pub(super) fn draw(&self, record: &Record<G>) -> Option<Step<G>> {
        let bits = match self.chance {
            Chance::Random(random) => random(),
            Chance::Seeded(seed) => seeded_draw(seed, record.chance_count()),
            Chance::Dealt => return self.dealt_step(record),
            Chance::Script => return self.script.as_ref()?.get(record.steps().len()).copied(),
            Chance::ByHand | Chance::Elsewhere | Chance::Shared => return None,
        };
        record.state().draw(bits).map(Step::Outcome)
    }

    pub(super) fn dealt_step(&self, record: &Record<G>) -> Option<Step<G>> {
        self.dealer.as_ref()?.0(record)
    }

    /// Whether these actions may follow `at` steps, as far as any script goes.
    pub(super) fn allows(&self, at: usize, actions: &[G::Action]) -> bool {
        self.script.as_ref().is_none_or(|script| {
            actions.iter().zip(at..).all(|(&it, at)| script.get(at) == Some(&Step::Action(it)))
        })
    }
}

fn actors(header: &Header, actor: fn(Controller) -> Actor) -> [Actor; Seat::MAX] {
    std::array::from_fn(|seat| {
        header.players.get(seat).map_or(Actor::Elsewhere, |player| actor(player.controller))
    })
}
