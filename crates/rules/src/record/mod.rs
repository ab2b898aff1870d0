//! A game is its record: who played, the setup, and the steps.

mod code;
mod compact;
mod error;
mod header;
mod name;
mod nibbles;

pub(crate) use code::{NO_CODE, code_of, value_of};
pub use code::{SetupCode, StepCode};
pub use compact::Packed;
pub use error::{Refused, Unreadable};
pub use header::{Colour, Controller, GameId, Header, Player, Strength};
pub use name::Name;

use crate::{Game, Sink, Step};

/// The most steps in a record: far above any real game, and quick to replay.
pub const MAX_STEPS: usize = 20_000;

/// A legal game so far, with the state that its steps lead to.
///
/// ```
/// use tidetable_rules::deep_sea::{DeepSea, Outcome, Setup};
/// use tidetable_rules::record::Header;
/// use tidetable_rules::{Record, Seat, Step};
///
/// let mut record = Record::<DeepSea>::new(Header::for_people(2), Setup::new(2))?;
/// record.play(Step::Outcome(Outcome::Starter(Seat::FIRST)), &mut ())?;
///
/// let text = record.pack().to_string();
/// assert_eq!(Record::unpack(&text.parse()?)?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<G: Game> {
    edition: u8,
    header: Header,
    setup: G::Setup,
    steps: Vec<Step<G>>,
    start: G,
    state: G,
}

impl<G: Game> Record<G> {
    /// A new game, in [`Game::EDITION`].
    pub fn new(header: Header, setup: G::Setup) -> Result<Self, Unreadable> {
        Self::in_edition(G::EDITION, header, setup)
    }

    /// A new game, in any edition that the game has.
    pub fn in_edition(edition: u8, header: Header, setup: G::Setup) -> Result<Self, Unreadable> {
        let new = G::in_edition(edition).ok_or(Unreadable::Edition(edition))?;
        let start = new(&setup).map_err(|_| Unreadable::Setup)?;
        if header.players.len() != start.seat_count() {
            return Err(Unreadable::Players);
        }
        Ok(Self { edition, header, setup, steps: Vec::new(), state: start.clone(), start })
    }

    /// Rebuilds a record by playing every one of its steps, under its own edition.
    pub fn unpack(packed: &Packed) -> Result<Self, Unreadable> {
        if packed.kind != G::KIND {
            return Err(Unreadable::OtherGame);
        }
        // Before the setup is read, since a newer edition may have setups that this one has not.
        if G::in_edition(packed.edition).is_none() {
            return Err(Unreadable::Edition(packed.edition));
        }
        let setup = G::Setup::from_bytes(&packed.setup).ok_or(Unreadable::Setup)?;
        let mut record = Self::in_edition(packed.edition, packed.header.clone(), setup)?;
        for (&code, number) in packed.steps.iter().zip(1..) {
            record
                .state
                .step_of(code)
                .and_then(|step| record.play(step, &mut ()).ok())
                .ok_or(Unreadable::IllegalStep(number))?;
        }
        Ok(record)
    }

    pub fn pack(&self) -> Packed {
        Packed {
            kind: G::KIND,
            edition: self.edition,
            header: self.header.clone(),
            setup: self.setup.to_bytes(),
            steps: self.steps.iter().map(|step| step.code()).collect(),
        }
    }

    pub fn edition(&self) -> u8 {
        self.edition
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Changes the header. An edit that would add or remove a player is dropped.
    pub fn edit_header(&mut self, edit: impl FnOnce(&mut Header)) {
        let mut header = self.header.clone();
        edit(&mut header);
        if header.players.len() == self.header.players.len() {
            self.header = header;
        }
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub fn steps(&self) -> &[Step<G>] {
        &self.steps
    }

    /// The state before any step.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The state after the last step.
    pub fn state(&self) -> &G {
        &self.state
    }

    pub fn play(
        &mut self,
        step: Step<G>,
        effects: &mut impl Sink<G::Effect>,
    ) -> Result<(), Refused<G::Illegal>> {
        if self.steps.len() >= MAX_STEPS {
            return Err(Refused::TooLong);
        }
        self.state.play(step, effects).map_err(Refused::Illegal)?;
        self.steps.push(step);
        Ok(())
    }

    /// The state after the first `count` steps, whose effects go to `effects`.
    pub fn replay(&self, count: usize, effects: &mut impl Sink<G::Effect>) -> G {
        let mut state = self.start.clone();
        for &step in self.steps.iter().take(count) {
            let replayed = state.play(step, effects);
            debug_assert!(replayed.is_ok(), "every step was legal when it was recorded");
        }
        state
    }

    /// Every step, with the state that it was played in.
    pub fn history(&self) -> impl Iterator<Item = (G, Step<G>)> {
        self.steps.iter().scan(self.start.clone(), |state, &step| {
            let before = state.clone();
            state.play(step, &mut ()).ok().map(|()| (before, step))
        })
    }

    /// Forgets all but the first `count` steps.
    pub fn truncate(&mut self, count: usize) {
        self.steps.truncate(count);
        self.state = self.replay(count, &mut ());
    }

    /// How many steps were chance: the `n` of the next [`seeded_draw`](crate::seeded_draw).
    pub fn chance_count(&self) -> u32 {
        self.steps.iter().filter(|step| matches!(step, Step::Outcome(_))).count() as u32
    }
}
