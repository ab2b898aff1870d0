//! The position being edited, which need not be a possible one yet.

use tidetable_rules::record::{Packed, Player, SetupCode};
use tidetable_rules::spill::{Difficulty, Impossible, Position, Setup, Spill, TEAM};
use yew::prelude::*;

use super::Fields;
use crate::games::spill::{names, words};
use crate::play::{Playable, new_game};
use crate::table::{Roster, editing};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub(super) players: Vec<Player>,
    pub(crate) position: Position,
}

impl Default for Draft {
    fn default() -> Self {
        Self { players: new_game::players(Spill::SEATING.usual), position: Position::default() }
    }
}

impl editing::Draft for Draft {
    type Game = Spill;

    const KEY: &str = "editor:spill";

    fn of(game: &Spill, players: &[Player]) -> Option<Self> {
        Some(Self { players: players.to_vec(), position: Position::of(game)? })
    }

    fn pack(&self) -> Packed {
        let game = new_game::packed::<Spill>(self.players.clone(), &Setup::new(Difficulty::Easy));
        let (edition, setup) = (self.position.edition.number(), self.position.to_bytes());
        new_game::play_on(&Packed { edition, setup, ..game }, 0)
    }

    fn unpack(game: Packed) -> Option<Self> {
        let players = Some(game.header.players).filter(|players| players.len() == TEAM)?;
        Some(Self { players, position: Position::from_bytes(&game.setup)? })
    }

    fn problem(&self) -> Option<String> {
        let pack = self.position.pack();
        Some(match Setup::at(self.position.clone()).err()? {
            Impossible::SameSpecialist(who) => {
                t!("impossible-specialist", role = &names::specialist(&pack, who))
            }
            Impossible::Oil { count } => t!("impossible-oil", count = count, most = pack.bag.oil),
            Impossible::Bag { left } => t!("impossible-bag", count = left),
            Impossible::Pool => t!("impossible-pool"),
            Impossible::Animals { species, count } => {
                let (animal, most) = (words::species(species), pack.animals_of(species));
                t!("impossible-animals", animal = &animal, count = count, most = most)
            }
            Impossible::Rescued(species) => {
                t!("impossible-rescued", animal = &words::species(species))
            }
            Impossible::CleanUnderOil(sector) => {
                t!("impossible-clean", sector = &words::sector(sector))
            }
            Impossible::Weather { kinds, spent } => {
                t!("impossible-weather", kinds = kinds, spent = spent)
            }
            Impossible::Weatherproof(seat) => {
                t!("impossible-weatherproof", name = Roster::new(&self.players).name(seat))
            }
            Impossible::SameCard(card) => t!("impossible-card", card = &names::card(&pack, card)),
            Impossible::EmptySlot => t!("impossible-slot"),
            Impossible::Cubes { placed, earned } => {
                t!("impossible-cubes", placed = placed, earned = earned)
            }
            _ => t!("impossible-range"),
        })
    }

    fn form(&self, change: Callback<Self>) -> Html {
        html! { <Fields draft={self.clone()} {change} /> }
    }
}

#[cfg(test)]
mod tests {
    use editing::Draft as _;
    use tidetable_rules::Record;

    use super::*;

    #[test]
    fn an_impossible_draft_is_explained_and_still_kept() {
        let mut draft = Draft::default();
        assert_eq!((draft.problem(), draft.position.turn), (None, 1));
        assert!(Record::<Spill>::unpack(&draft.pack()).is_ok());
        (draft.position.removed, draft.position.oil[1]) = (60, 1);
        assert_eq!(
            draft.problem().unwrap(),
            "There are only 60 oil dice. On the board or removed: 61."
        );
        assert!(Record::<Spill>::unpack(&draft.pack()).is_err());
        assert_eq!(Draft::unpack(draft.pack()), Some(draft));
    }
}
