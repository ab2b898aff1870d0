//! Why no game can have come to a position.

use thiserror::Error;

use super::{Card, DICE_A_CUBE, Depth, EXTRAS_A_TURN, Laid, Pack, Pile, Position, Sector};
use super::{Specialist, Species, TEAM, Weather, limits};
use crate::Seat;
use crate::game::require;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Impossible {
    #[error("a count is beyond what any game reaches")]
    OutOfRange,
    #[error("the specialists must differ, and {} is named twice", .0.key())]
    SameSpecialist(Specialist),
    #[error("{count} oil dice are on the board or removed, which is more than there are")]
    Oil { count: usize },
    #[error("only {left} dice are left to fall or to lie in the pool")]
    Bag { left: u8 },
    #[error("each die in the pool takes an extra action")]
    Pool,
    #[error("{count} animals of {species:?} are at sea or sick, which is more than there are")]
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
    /// The most action points, stemmed dice, or catches of one boom: more than our cards can give.
    pub const MOST_IN_HAND: u8 = 20;

    /// The most dice on the track, those for Current, and a full pool.
    pub fn most_falling(&self) -> u8 {
        let most = self.track_steps().into_iter().fold(0, u8::max);
        most + self.pack().weather.current + EXTRAS_A_TURN
    }

    pub fn most_in_hand(&self) -> u8 {
        if self.own_pack.is_some() { limits::IN_HAND } else { Self::MOST_IN_HAND }
    }

    pub(super) fn check(&self) -> Result<(), Impossible> {
        let pack = self.pack();
        require(self.is_in_pack(&pack) && self.is_in_range(&pack), Impossible::OutOfRange)?;
        self.check_team(&pack)?;
        self.check_dice(&pack)?;
        self.check_animals(&pack)?;
        self.check_cards()
    }

    fn is_in_pack(&self, pack: &Pack) -> bool {
        (self.win_card as usize) < pack.win_cards.len()
            && usize::from(self.track_of) < pack.difficulties.len()
            && self.team.iter().all(|it| (it.specialist as usize) < pack.specialists.len())
            && self.cards.iter().flatten().all(|it| (it.card as usize) < pack.cards.len())
            && self.piles.iter().skip(pack.cards.len()).all(|&pile| pile == Pile::Deck)
            && self.at_sea().all(|(space, _)| pack.homes().any(|(home, _)| home == space))
    }

    fn is_in_range(&self, pack: &Pack) -> bool {
        let in_hand = [self.points, self.stem].into_iter().chain(self.booms);
        let fits = |laid: &Laid| {
            let offer = pack.card(laid.card).offers.get(usize::from(laid.line));
            offer.is_some_and(|offer| laid.cubes <= offer.cubes)
        };
        self.turn > 0
            && self.falling <= self.most_falling()
            && self.extras <= EXTRAS_A_TURN
            && self.weather_spent <= pack.bag.weather
            && usize::from(self.track) < self.track_steps().len()
            && in_hand.max() <= Some(self.most_in_hand())
            && self.oil.iter().all(|&dice| usize::from(dice) <= Depth::ALL.len())
            && self.cards.iter().flatten().all(fits)
    }

    fn check_team(&self, pack: &Pack) -> Result<(), Impossible> {
        for (seat, member) in Seat::all(TEAM).zip(self.team) {
            let namesakes = self.team.iter().filter(|other| other.specialist == member.specialist);
            require(namesakes.count() == 1, Impossible::SameSpecialist(member.specialist))?;
            let is_spared = member.sky == member.sky.cleared();
            let is_proof = pack.specialist(member.specialist).ability.weatherproof;
            require(is_spared || !is_proof, Impossible::Weatherproof(seat))?;
        }
        let is_about = |&weather: &Weather| self.team.iter().any(|member| member.sky.has(weather));
        let kinds = Weather::ALL.into_iter().filter(is_about).count() as u8;
        let spent = self.weather_spent;
        require(kinds <= spent, Impossible::Weather { kinds, spent })
    }

    fn check_dice(&self, pack: &Pack) -> Result<(), Impossible> {
        let count = self.oil_out();
        require(count <= pack.bag.oil.into(), Impossible::Oil { count })?;
        let at_sea = count - usize::from(self.removed) + usize::from(self.falling);
        require(at_sea <= Sector::COUNT * Depth::ALL.len(), Impossible::OutOfRange)?;
        require(self.pool <= self.extras, Impossible::Pool)?;
        let left = pack.bag.oil - count as u8 + pack.bag.weather - self.weather_spent;
        require(self.pool.max(self.falling) <= left, Impossible::Bag { left })
    }

    fn check_animals(&self, pack: &Pack) -> Result<(), Impossible> {
        for species in Species::ALL {
            let (count, all) = (self.unrescued(species), pack.animals_of(species));
            require(count <= all, Impossible::Animals { species, count })?;
            let are_rescued = self.rescued_contaminated[species] <= all - count;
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
