//! The set-up: animals, the win card, ships, resource cards and the first oil.

use super::cards::Deck;
use super::{Animal, Card, Edition, Effect, FaceUp, Member, Outcome, Phase, Sea};
use super::{Sector, Setup, SetupError, Sky, Spill, TEAM, Tally, WinCardChoice};
use crate::{Seat, Sink, Weight};

impl Spill {
    /// The game as it comes out of the box.
    pub(super) fn unboxed(edition: Edition, setup: &Setup) -> Result<Self, SetupError> {
        if let Some(position) = &setup.position {
            return Ok(position.game());
        }
        let pack = setup.pack_in(edition);
        setup.check(&pack)?;
        let mut game = Self {
            edition,
            sea: Sea::EMPTY,
            phase: Phase::DrawWinCard,
            seat: Seat::FIRST,
            turn: 0,
            team: std::array::from_fn(|seat| Member {
                specialist: setup.specialists[seat],
                ship: setup.quadrants[seat].sector(1).unwrap_or(Sector::FIRST),
                sky: Sky::CLEAR,
            }),
            win_card: setup.win_card,
            track_of: setup.track,
            track: setup.track_start,
            mixed_oil: pack.bag.oil,
            mixed_weather: pack.bag.weather,
            pool: 0,
            falling: 0,
            caught: 0,
            removed: 0,
            stem: 0,
            booms: [0; 4],
            rescued: Tally::default(),
            rescued_contaminated: Tally::default(),
            sick_bay: Tally::default(),
            deck: Deck::full(&pack),
            cards: [None; TEAM],
            in_use: None,
            cubes: 0,
            points: 0,
            extras: 0,
            ability_used: false,
            pack: pack.clone(),
        };
        if !setup.shuffled {
            for (space, species) in pack.homes() {
                game.sea.put_animal(space, Animal { species, contaminated: false });
            }
        }
        game.ask_for_animal();
        Ok(game)
    }

    pub(super) fn set_up_weight(&self, outcome: Outcome) -> Weight {
        match (self.phase, outcome) {
            (Phase::PlaceAnimal(_), Outcome::Animal(species)) => {
                let placed = self.sea.animals().filter(|(_, animal)| animal.species == species);
                Weight::from(self.pack.animals_of(species)) - placed.count() as Weight
            }
            (Phase::DrawWinCard, Outcome::WinCard(card)) => {
                let level = self.pack.win_cards.get(card as usize).map(|card| card.level);
                (level == Some(self.win_card.level_in(&self.pack))).into()
            }
            (Phase::Launch, Outcome::Start(1..=6)) => 1,
            // Dropping a die again until it fits is an even pick among the sectors where it does.
            (Phase::FirstOil, Outcome::Oil(sent)) => {
                let space = self.sea.landing(sent);
                let has_room = self.sea.oil(sent) < self.pack.bag.first_oil_per_sector;
                (has_room && self.sea.animal(space).is_none()).into()
            }
            _ => 0,
        }
    }

    pub(super) fn set_up(&mut self, outcome: Outcome, effects: &mut impl Sink<Effect>) {
        match (self.phase, outcome) {
            (Phase::PlaceAnimal(space), Outcome::Animal(species)) => {
                self.sea.put_animal(space, Animal { species, contaminated: false });
                effects.push(Effect::AnimalPlaced { space, species });
                self.ask_for_animal();
            }
            (_, Outcome::WinCard(card)) => {
                self.win_card = WinCardChoice::Named(card);
                effects.push(Effect::WinCardDrawn { card });
                self.phase = Phase::Launch;
            }
            (_, Outcome::Start(face)) => self.launch(face, effects),
            (Phase::Deal(first), Outcome::Card(card)) => {
                self.deck.take(card);
                effects.push(Effect::Dealt { seat: self.seat, card });
                self.phase =
                    first.map_or(Phase::Deal(Some(card)), |first| Phase::Keep([first, card]));
            }
            (_, Outcome::Oil(sent)) => self.drop_first_oil(sent, effects),
            _ => {}
        }
    }

    fn ask_for_animal(&mut self) {
        let empty = self.pack.homes().find(|&(space, _)| self.sea.animal(space).is_none());
        self.phase = match (empty, self.win_card) {
            (Some((space, _)), _) => Phase::PlaceAnimal(space),
            (None, WinCardChoice::Level(_)) => Phase::DrawWinCard,
            (None, WinCardChoice::Named(_)) => Phase::Launch,
        };
    }

    fn launch(&mut self, face: u8, effects: &mut impl Sink<Effect>) {
        let sector = self.active().ship.offset(face as i8 - 1);
        self.active_mut().ship = sector;
        effects.push(Effect::Launched { seat: self.seat, sector });
        self.seat = self.seat.after(TEAM);
        if self.seat == Seat::FIRST {
            self.phase = Phase::Deal(None);
        }
    }

    pub(super) fn keep(&mut self, card: Card, effects: &mut impl Sink<Effect>) {
        let Phase::Keep([first, second]) = self.phase else { return };
        let under = if card == first { second } else { first };
        self.cards[self.seat.index()] = Some(FaceUp::new(card, &self.pack));
        self.deck.put_under(under);
        effects.push(Effect::Kept { seat: self.seat, card, under });
        self.seat = self.seat.after(TEAM);
        if self.seat == Seat::FIRST {
            self.falling = self.pack.bag.first_oil;
            self.phase = Phase::FirstOil;
        } else {
            self.phase = Phase::Deal(None);
        }
    }

    fn drop_first_oil(&mut self, sent: Sector, effects: &mut impl Sink<Effect>) {
        self.mixed_oil -= 1;
        self.falling -= 1;
        self.land(sent, effects);
        if self.falling == 0 {
            self.turn = 1;
            effects.push(Effect::TurnBegan { seat: self.seat, turn: self.turn });
            self.begin_act(effects);
        }
    }
}
