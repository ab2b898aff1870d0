//! The position being edited, which need not be a possible one yet.

use tidetable_rules::deep_sea::{DeepSea, Impossible, Place, Position, Setup, SetupError};
use tidetable_rules::deep_sea::{Level, Phase, Stance, Tile, Treasure, Variants};
use tidetable_rules::record::{Packed, Player, SetupCode};
use tidetable_rules::{Game, Seat};
use yew::prelude::*;

use super::Fields;
use crate::games::deep_sea::chips::kind_of;
use crate::play::{Playable, new_game};
use crate::table::{Roster, editing};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub(super) players: Vec<Player>,
    pub(super) variants: Variants,
    pub(super) position: Position,
}

/// The first roll of a game, and its first choice.
impl Default for Draft {
    fn default() -> Self {
        let (players, variants) = (new_game::players(DeepSea::SEATING.usual), Variants::default());
        let mut divers = vec![Stance::READY; players.len()];
        divers[0].place = Place::Water(4);
        let path = Level::ALL.map(|level| [Tile::Treasure(Treasure::chip(level)); 8]).concat();
        let (air, seat) = (variants.air(), Seat::FIRST);
        let position =
            Position { dive: 1, air, seat, has_swum: true, last_aboard: None, path, divers };
        Self { players, variants, position }
    }
}

impl Draft {
    fn setup(&self) -> Setup {
        let mut setup = Setup::at(self.position.clone());
        setup.variants = self.variants;
        setup
    }

    /// A diver who leaves takes their own place and chips with them, and nobody else's.
    pub(super) fn seat(&mut self, players: Vec<Player>) {
        let divers = &mut self.position.divers;
        if players.len() < divers.len() {
            let kept =
                players.iter().zip(&self.players).take_while(|(new, old)| new == old).count();
            divers.remove(kept);
            let seat = self.position.seat.index();
            self.position.seat = Seat::new(seat - usize::from(kept < seat)).unwrap_or_default();
        }
        divers.resize(players.len(), Stance::READY);
        self.players = players;
    }

    pub(super) fn aboard(&self) -> impl Iterator<Item = Seat> {
        let seated = Seat::all(self.players.len()).zip(&self.position.divers);
        seated.filter(|(_, diver)| diver.place == Place::Aboard).map(|(seat, _)| seat)
    }

    /// Mends what the form has no way to show.
    pub(super) fn tidied(mut self) -> Self {
        if self.position.seat.index() >= self.players.len() {
            self.position.seat = Seat::FIRST;
        }
        let named = self.aboard().find(|&seat| Some(seat) == self.position.last_aboard);
        self.position.last_aboard = named.or(self.aboard().last());
        self
    }
}

impl editing::Draft for Draft {
    type Game = DeepSea;

    const KEY: &str = "editor";

    fn of(game: &DeepSea, players: &[Player]) -> Option<Self> {
        let draft = Self {
            players: players.to_vec(),
            variants: game.variants(),
            position: Position::of(game),
        };
        let is_at_rest =
            matches!(game.phase(), Phase::Declare | Phase::Roll { .. } | Phase::Search);
        // A position holds no choice to dive deeper or to boost, so it would ask for that again.
        let is_same = DeepSea::new(&draft.setup()).is_ok_and(|it| it.phase() == game.phase());
        (is_at_rest && is_same).then_some(draft)
    }

    fn pack(&self) -> Packed {
        new_game::play_on(&new_game::packed::<DeepSea>(self.players.clone(), &self.setup()), 0)
    }

    fn unpack(game: Packed) -> Option<Self> {
        let Setup { variants, position, .. } = Setup::from_bytes(&game.setup)?;
        let players = game.header.players;
        let fits = |it: &Position| {
            it.divers.len() == players.len() && Setup::DIVERS.contains(&players.len())
        };
        Some(Self { position: position.filter(fits)?, players, variants })
    }

    fn form(&self, change: Callback<Self>) -> Html {
        html! { <Fields draft={self.clone()} {change} /> }
    }

    fn problem(&self) -> Option<String> {
        let roster = Roster::new(&self.players);
        let why = match DeepSea::new(&self.setup()).err()? {
            SetupError::Position(why) => why,
            _ => Impossible::Divers,
        };
        let about = |id: &'static str, seat| t!(id, name = roster.name(seat));
        Some(match why {
            Impossible::Divers | Impossible::LastAboard => t!("impossible-divers"),
            Impossible::Dive { most } => t!("impossible-dive", most = most),
            Impossible::Air { least, most } => {
                t!(
                    "impossible-air",
                    name = roster.name(self.position.seat),
                    least = least,
                    most = most
                )
            }
            Impossible::Chips { level, count } => {
                t!("impossible-chips", kind = kind_of(Treasure::chip(level)), count = count)
            }
            Impossible::BankedThrice(value) => t!("impossible-banked", points = value.points()),
            Impossible::TooEarly => t!("impossible-too-early"),
            Impossible::Blanks { blanks, carried } => {
                t!("impossible-blanks", blanks = blanks, carried = carried)
            }
            Impossible::NoPath => t!("impossible-no-path"),
            Impossible::OffPath(seat) => about("impossible-off-path", seat),
            Impossible::SharedTile(one, other) => {
                t!("impossible-shared-tile", name = roster.name(one), other = roster.name(other))
            }
            Impossible::LadenInSubmarine(seat) => about("impossible-laden", seat),
            Impossible::Overloaded(seat) => about("impossible-overloaded", seat),
            Impossible::NoTurn => about("impossible-no-turn", self.position.seat),
            Impossible::NothingToSearch => about("impossible-search", self.position.seat),
        })
    }
}

#[cfg(test)]
mod tests {
    use editing::Draft as _;

    use super::*;

    #[test]
    fn an_impossible_draft_is_explained_and_still_kept() {
        let mut draft = Draft::default();
        assert_eq!(draft.problem(), None);
        draft.position.divers[2].place = Place::Water(4);
        assert_eq!(
            draft.problem().unwrap(),
            "Ana and Cy are on one tile, and divers never share one."
        );
        assert_eq!(Draft::unpack(draft.pack()), Some(draft));
    }

    #[test]
    fn a_draft_is_called_exact_only_if_it_asks_what_the_game_did() {
        let record = tidetable_rules::Record::unpack(&crate::samples::deep_sea(1)).unwrap();
        let mut exact = [0, 0];
        for (at, (game, _)) in record.history().enumerate() {
            let (draft, is_exact) = Draft::nearest(&record, at).unwrap();
            let start = DeepSea::new(&draft.setup()).unwrap();
            assert!(!is_exact || start.actions().eq(game.actions()), "step {at}");
            exact[usize::from(is_exact)] += 1;
        }
        assert!(exact[0] > 0 && exact[1] > exact[0], "{exact:?}");
    }

    #[test]
    fn the_turn_stays_with_its_diver_when_another_leaves() {
        let mut draft = Draft::default();
        draft.position.seat = Seat::new(2).unwrap();
        draft.position.divers[2].place = Place::Water(9);
        draft.seat(draft.players[1..].to_vec());
        assert_eq!(draft.position.divers[draft.position.seat.index()].place, Place::Water(9));
    }
}
