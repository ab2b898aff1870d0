//! From a position to the game that it stands for.

use super::cards::Deck;
use super::{Depth, FaceUp, Laid, Phase, Position, Sea, Sector, Spill, WinCardChoice};

impl Position {
    fn sea(&self) -> Sea {
        let mut sea = Sea::EMPTY;
        for space in Sector::all().flat_map(|sector| Depth::ALL.map(|depth| sector.space(depth))) {
            sea.set_oil(space, self.has_oil(space));
        }
        self.at_sea().for_each(|(space, animal)| sea.put_animal(space, animal));
        sea
    }

    /// The game that a checked position stands for.
    pub(super) fn game(&self) -> Spill {
        let (pack, is_acting) = (self.pack(), self.falling == 0);
        let in_turn = |count: u8| if is_acting { count } else { 0 };
        let face_up = |Laid { card, line, cubes }| FaceUp::new(card, &pack).with_cubes(line, cubes);
        Spill {
            edition: self.edition,
            sea: self.sea(),
            phase: if is_acting { Phase::Act } else { Phase::Spill },
            seat: self.seat(),
            turn: self.turn,
            team: self.team,
            win_card: WinCardChoice::Named(self.win_card),
            track_of: self.track_of,
            track: self.track,
            mixed_oil: pack.bag.oil - self.oil_out() as u8,
            mixed_weather: pack.bag.weather - self.weather_spent,
            pool: in_turn(self.pool),
            falling: self.falling,
            caught: 0,
            removed: self.removed,
            stem: self.stem,
            booms: self.booms,
            rescued: self.rescued(),
            rescued_contaminated: self.rescued_contaminated,
            sick_bay: self.sick_bay,
            deck: Deck::of(self.face_down()),
            cards: self.cards.map(|slot| slot.map(face_up)),
            in_use: None,
            cubes: 0,
            points: in_turn(self.points),
            extras: in_turn(self.extras),
            ability_used: is_acting && self.ability_used,
            pack,
        }
    }
}
