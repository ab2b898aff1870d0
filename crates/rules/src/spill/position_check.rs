//! Why no game can have come to a position.

use thiserror::Error;

use super::{Card, DICE_A_CUBE, Depth, EXTRAS_A_TURN, Laid, OIL_DICE, Pile, Position, Sector};
use super::{Specialist, Species, TEAM, TRACK, WEATHER_DICE, Weather};
use crate::Seat;
use crate::game::require;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Impossible {
    #[error("a count is beyond what any game reaches")]
    OutOfRange,
    #[error("the specialists must differ, and {} is named twice", .0.key())]
    SameSpecialist(Specialist),
    #[error("{count} oil dice are on the board or removed, and there are only 60")]
    Oil { count: usize },
    #[error("only {left} dice are left to fall or to lie in the pool")]
    Bag { left: u8 },
    #[error("each die in the pool takes an extra action")]
    Pool,
    #[error("{count} animals of {species:?} are at sea or sick, and there are only 6")]
    Animals { species: Species, count: u8 },
    #[error("more contaminated animals of {0:?} are rescued than are rescued at all")]
    Rescued(Species),
    #[error("an animal under a die in {0:?} is not contaminated")]
    CleanUnderOil(Sector),
    #[error("there are {kinds} kinds of weather, but {spent} weather dice have fallen")]
    Weather { kinds: u8, spent: u8 },
    #[error("{0:?} gets no bad weather")]
    Weatherproof(Seat),
    #[error("{0:?} is face up twice")]
    SameCard(Card),
    #[error("a slot is empty although the deck is not")]
    EmptySlot,
    #[error("{placed} cubes are on cards, but {earned} have been earned")]
    Cubes { placed: u8, earned: u8 },
}

impl Position {
    /// The track's five dice, one for Current, and a full pool.
    pub const MOST_FALLING: u8 = TRACK[TRACK.len() - 1] + 1 + EXTRAS_A_TURN;
    /// The most action points, stemmed dice, or catches of one boom: more than the cards can give.
    pub const MOST_IN_HAND: u8 = 20;

    pub(super) fn check(&self) -> Result<(), Impossible> {
        require(self.is_in_range(), Impossible::OutOfRange)?;
        self.check_team()?;
        self.check_dice()?;
        self.check_animals()?;
        self.check_cards()
    }

    fn is_in_range(&self) -> bool {
        let in_hand = [self.points, self.stem].into_iter().chain(self.booms);
        let fits = |laid: &Laid| {
            let offer = self.edition.offers(laid.card).get(usize::from(laid.line));
            offer.is_some_and(|offer| laid.cubes <= offer.cubes)
        };
        self.turn > 0
            && self.falling <= Self::MOST_FALLING
            && self.extras <= EXTRAS_A_TURN
            && self.weather_spent <= WEATHER_DICE
            && usize::from(self.track) < TRACK.len()
            && in_hand.max() <= Some(Self::MOST_IN_HAND)
            && self.oil.iter().all(|&dice| usize::from(dice) <= Depth::ALL.len())
            && self.cards.iter().flatten().all(fits)
    }

    fn check_team(&self) -> Result<(), Impossible> {
        for (seat, member) in Seat::all(TEAM).zip(self.team) {
            let namesakes = self.team.iter().filter(|other| other.specialist == member.specialist);
            require(namesakes.count() == 1, Impossible::SameSpecialist(member.specialist))?;
            let is_spared = member.sky == member.sky.cleared();
            let is_proof = member.specialist.ability().weatherproof;
            require(is_spared || !is_proof, Impossible::Weatherproof(seat))?;
        }
        let is_about = |&weather: &Weather| self.team.iter().any(|member| member.sky.has(weather));
        let kinds = Weather::ALL.into_iter().filter(is_about).count() as u8;
        let spent = self.weather_spent;
        require(kinds <= spent, Impossible::Weather { kinds, spent })
    }

    fn check_dice(&self) -> Result<(), Impossible> {
        let count = self.oil_out();
        require(count <= OIL_DICE.into(), Impossible::Oil { count })?;
        require(self.pool <= self.extras, Impossible::Pool)?;
        let left = OIL_DICE - count as u8 + WEATHER_DICE - self.weather_spent;
        require(self.pool.max(self.falling) <= left, Impossible::Bag { left })
    }

    fn check_animals(&self) -> Result<(), Impossible> {
        for species in Species::ALL {
            let count = self.unrescued(species);
            require(count <= Species::EACH, Impossible::Animals { species, count })?;
            let are_rescued = self.rescued_contaminated[species] <= Species::EACH - count;
            require(are_rescued, Impossible::Rescued(species))?;
        }
        self.at_sea().try_for_each(|(space, animal)| {
            let is_sound = animal.contaminated || !self.has_oil(space);
            require(is_sound, Impossible::CleanUnderOil(space.sector))
        })
    }

    fn check_cards(&self) -> Result<(), Impossible> {
        let laid = || self.cards.iter().flatten();
        for &Laid { card, .. } in laid() {
            let copies = laid().filter(|other| other.card == card).count();
            require(copies == 1, Impossible::SameCard(card))?;
        }
        let is_deck_empty = self.face_down().all(|(_, pile)| pile == Pile::Used);
        require(is_deck_empty || laid().count() == TEAM, Impossible::EmptySlot)?;
        let placed = laid().map(|laid| laid.cubes).sum();
        let earned = self.removed / DICE_A_CUBE + self.rescued().sets();
        require(placed <= earned, Impossible::Cubes { placed, earned })
    }
}
