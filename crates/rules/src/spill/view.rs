//! What may be read from the state.

use super::{Edition, FaceUp, Member, Pack, Phase, Quadrant, Sailor, Sea, Spill, TEAM, Tally};
use super::{WinCard, WinCardChoice};
use crate::Seat;

impl Spill {
    /// What the board and the cards say in this game.
    #[inline]
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    #[inline]
    pub fn edition(&self) -> Edition {
        self.edition
    }

    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whose turn it is, or whose ship or cards are being set up.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Counted from 1, with 0 for the set-up.
    #[inline]
    pub fn turn(&self) -> u16 {
        self.turn
    }

    #[inline]
    pub fn sea(&self) -> &Sea {
        &self.sea
    }

    /// In seat order.
    #[inline]
    pub fn team(&self) -> &[Member; TEAM] {
        &self.team
    }

    /// Seats past the fourth go round the table again.
    #[inline]
    pub fn member(&self, seat: Seat) -> Member {
        self.team[seat.index() % TEAM]
    }

    #[inline]
    pub fn active(&self) -> Member {
        self.member(self.seat)
    }

    #[inline]
    pub fn sailor(&self, seat: Seat) -> Sailor {
        self.pack.sailor(self.member(seat))
    }

    #[inline]
    pub fn active_sailor(&self) -> Sailor {
        self.sailor(self.seat)
    }

    /// Whether the set-up has put this seat's ship on the board yet.
    pub fn is_launched(&self, seat: Seat) -> bool {
        match self.phase {
            Phase::PlaceAnimal(_) | Phase::DrawWinCard => false,
            Phase::Launch => seat < self.seat,
            _ => true,
        }
    }

    /// `None` until it is drawn.
    #[inline]
    pub fn win_card(&self) -> Option<WinCard> {
        match self.win_card {
            WinCardChoice::Named(card) => Some(card),
            WinCardChoice::Level(_) => None,
        }
    }

    /// The dice drawn in a turn, by the track's step.
    #[inline]
    pub fn track_steps(&self) -> &[u8] {
        &self.pack.difficulty(self.track_of.into()).track
    }

    /// The marker's place in [`Spill::track_steps`].
    #[inline]
    pub fn track(&self) -> u8 {
        self.track
    }

    /// The dice in the bag, which the pool and those still falling are not.
    #[inline]
    pub fn bag(&self) -> u8 {
        self.mixed_oil + self.mixed_weather - self.pool - self.falling
    }

    /// The dice that extra actions have added to the next spill.
    #[inline]
    pub fn pool(&self) -> u8 {
        self.pool
    }

    /// The dice still to drop in this spill, or in the set-up.
    #[inline]
    pub fn falling(&self) -> u8 {
        self.falling
    }

    /// The dice that booms hold until this spill ends.
    #[inline]
    pub fn caught(&self) -> u8 {
        self.caught
    }

    #[inline]
    pub fn removed(&self) -> u8 {
        self.removed
    }

    /// The weather dice that have fallen and left the game.
    #[inline]
    pub fn weather_spent(&self) -> u8 {
        self.pack.bag.weather - self.mixed_weather
    }

    /// How many of the next dice to be drawn will stay in the bag.
    #[inline]
    pub fn stem(&self) -> u8 {
        self.stem
    }

    /// How many more oil dice will be caught in this quadrant.
    #[inline]
    pub fn boom(&self, quadrant: Quadrant) -> u8 {
        self.booms[quadrant.index()]
    }

    /// Every rescued animal, healthy or not.
    #[inline]
    pub fn rescued(&self) -> Tally {
        self.rescued
    }

    #[inline]
    pub fn sick_bay(&self) -> Tally {
        self.sick_bay
    }

    /// The face-up resource cards, by slot.
    #[inline]
    pub fn cards(&self) -> &[Option<FaceUp>; TEAM] {
        &self.cards
    }

    /// The card whose power is being carried out, and the slot that it has left empty.
    #[inline]
    pub fn card_in_use(&self) -> Option<(u8, FaceUp)> {
        self.in_use
    }

    /// How many resource cards are face down.
    pub fn deck(&self) -> u8 {
        self.deck.len()
    }

    /// The cubes that are earned and not yet placed.
    #[inline]
    pub fn cubes(&self) -> u8 {
        self.cubes
    }

    /// The action points left in this turn.
    #[inline]
    pub fn points(&self) -> u8 {
        self.points
    }

    /// Whether a once-a-turn ability has been used in this turn.
    #[inline]
    pub fn ability_used(&self) -> bool {
        self.ability_used
    }
}
