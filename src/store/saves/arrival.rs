//! Where a game from a link or a file goes, so that nothing is lost and nothing is doubled.

use std::collections::BTreeMap;

use tidetable_rules::record::{Controller, GameId, Packed, Unreadable};
use tidetable_rules::seeded_draw;

use super::{Claim, Save, Slot, Summary, tabs};
use crate::platform::storage;
use crate::store::settings::Settings;

/// The first release gave a game that parted the next free id. It is looked for that far along.
const NEXT_IDS: u64 = 8;

/// How a game that arrives compares with the saved ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    New,
    /// It has the id of a saved game, but went another way. Both are kept.
    Parted,
    /// It has all the steps of a saved game, and more.
    Ahead,
    /// A saved game has all of its steps.
    Known,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    pub(crate) standing: Standing,
    /// The game as it is to be kept, under an id that harms no other.
    pub(crate) save: Save,
}

type Lookup<'a> = &'a dyn Fn(GameId) -> Option<Result<Save, Unreadable>>;

fn stored(id: GameId) -> Option<Result<Save, Unreadable>> {
    super::read(&Slot::Own(id))
}

impl Save {
    /// A game from elsewhere, none of whose steps can be undone here.
    pub(crate) fn received(game: Packed, summary: Summary) -> Self {
        let mut save = Self { summary, ..Self::fresh(game, Settings::default()) };
        save.notes.claim.received = save.game.steps.len();
        save
    }
}

impl Arrival {
    /// Holds a game from elsewhere against the saved ones, and changes nothing.
    pub(crate) fn of(game: &Packed, summary: Summary) -> Self {
        Self::among(Save::received(game.clone(), summary), &stored)
    }

    /// The same for a save of our own that has been out of storage.
    pub(super) fn again(save: Save) -> Self {
        Self::among(save, &stored)
    }

    fn among(mut save: Save, saved: Lookup) -> Self {
        let first = save.game.header.id;
        while let Some(other) = saved(save.game.header.id) {
            if let Some(same) = other.as_ref().ok().and_then(|ours| Self::joined(ours, &save)) {
                return same;
            }
            save.game.header.id = fork(&save.game, other.as_ref().ok().map(|ours| &ours.game));
        }
        if save.game.header.id == first {
            return Self { standing: Standing::New, save };
        }
        let next = (1..=NEXT_IDS).map_while(|far| saved(GameId(first.0.wrapping_add(far))));
        let same = next.flatten().find_map(|ours| Self::joined(&ours, &save));
        same.unwrap_or(Self { standing: Standing::Parted, save })
    }

    /// `None` unless the two are one game.
    fn joined(ours: &Save, theirs: &Save) -> Option<Self> {
        if continues(&ours.game, &theirs.game) {
            return Some(Self { standing: Standing::Known, save: ours.clone() });
        }
        continues(&theirs.game, &ours.game)
            .then(|| Self { standing: Standing::Ahead, save: extend(ours, theirs.clone()) })
    }

    pub(crate) fn slot(&self) -> Slot {
        Slot::Own(self.save.game.header.id)
    }

    /// Saves it as the game that was played last, unless it is saved already.
    pub(crate) fn keep(mut self) {
        if self.standing != Standing::Known {
            self.save.notes.bring_to_front();
            super::write(&self.slot(), &self.save);
        }
    }
}

/// Games that arrive together, and are kept all or none.
#[derive(Default)]
pub(crate) struct Batch(BTreeMap<GameId, Save>);

impl Batch {
    /// Holds a game against the saved ones, and those before it here.
    pub(crate) fn add(&mut self, save: Save) -> Standing {
        let saved = |id| self.0.get(&id).cloned().map(Ok).or_else(|| stored(id));
        let Arrival { standing, save } = Arrival::among(save, &saved);
        if standing != Standing::Known {
            self.0.insert(save.game.header.id, save);
        }
        standing
    }

    /// False, with nothing changed, if storage has no room.
    pub(crate) fn keep(self) -> bool {
        let entries = self.0.iter().map(|(&id, save)| tabs::entry(&Slot::Own(id), save));
        storage::set_all(&entries.collect::<Vec<_>>())
    }
}

fn begins_alike(one: &Packed, other: &Packed) -> bool {
    (one.kind, one.edition, &one.setup) == (other.kind, other.edition, &other.setup)
}

fn continues(longer: &Packed, shorter: &Packed) -> bool {
    begins_alike(longer, shorter) && longer.steps.starts_with(&shorter.steps)
}

/// The next id to try for a game whose id is taken. It is made from where the two part, so the game
/// is found again when it comes twice, and many games with one id branch like a tree.
fn fork(game: &Packed, other: Option<&Packed>) -> GameId {
    let mix = |id: u64, word: u32| {
        u64::from(seeded_draw(id, word)) << 32 | u64::from(seeded_draw(!id, word))
    };
    let mut difference =
        other.filter(|other| begins_alike(game, other)).into_iter().flat_map(|other| {
            game.steps
                .iter()
                .zip(&other.steps)
                .zip(0..)
                .filter(|((ours, theirs), _)| ours != theirs)
        });
    let id = game.header.id.0;
    GameId(match difference.next() {
        Some(((&code, _), place)) => mix(mix(id, place), code.into()),
        None => game.setup.iter().fold(mix(id, game.edition.into()), |id, &it| mix(id, it.into())),
    })
}

fn extend(ours: &Save, mut theirs: Save) -> Save {
    let mut notes = ours.notes.clone();
    notes.memory = notes.memory.settled();
    notes.claim.received = notes.claim.received.max(theirs.notes.claim.received);
    // A friend may since have taken a bot's seat, which does not make it ours.
    notes.claim.seats = notes.claim.seats.or(ours.you().map(Claim::bit));
    let header = &mut theirs.game.header;
    header.id = ours.game.header.id;
    header.hints_used |= ours.game.header.hints_used;
    for (player, here) in header.players.iter_mut().zip(&ours.game.header.players) {
        // A friend may have had a bot play our seat, which must not go on playing it here.
        if here.controller == Controller::Person && player.controller != Controller::Person {
            (player.controller, notes.claim.is_reseated) = (Controller::Person, true);
        }
        if player.name.as_str().is_empty() {
            player.name = here.name.clone();
        }
    }
    Save { settings: ours.settings, notes, ..theirs }
}

#[cfg(test)]
mod tests {
    use tidetable_rules::record::Strength;

    use super::*;
    use crate::samples::{deep_sea, first_steps};

    fn arrive(game: &Packed, saved: &[Packed]) -> Arrival {
        let find = |id| saved.iter().find(|game| game.header.id == id).cloned();
        Arrival::among(Save::received(game.clone(), Summary::START), &|id| {
            Some(Ok(Save::fresh(find(id)?, Settings::default())))
        })
    }

    #[test]
    fn the_longer_of_two_alike_is_kept() {
        let (whole, part) = (deep_sea(1), first_steps(&deep_sea(1), 20));
        let outcome = |game, saved: &[Packed]| {
            let Arrival { standing, save } = arrive(game, saved);
            (standing, save.game)
        };
        assert_eq!(outcome(&part, &[]), (Standing::New, part.clone()));
        assert_eq!(outcome(&whole, std::slice::from_ref(&part)), (Standing::Ahead, whole.clone()));
        assert_eq!(outcome(&part, std::slice::from_ref(&whole)), (Standing::Known, whole.clone()));
    }

    #[test]
    fn a_game_that_went_another_way_is_kept_beside_ours_once() {
        let (ours, mut theirs) = (deep_sea(1), deep_sea(2));
        theirs.header.id = ours.header.id;
        let copy = arrive(&theirs, std::slice::from_ref(&ours));
        assert_eq!(copy.standing, Standing::Parted);
        assert_ne!(copy.save.game.header.id, ours.header.id);
        assert_eq!(arrive(&theirs, &[ours, copy.save.game]).standing, Standing::Known);
    }

    #[test]
    fn a_save_that_cannot_be_read_is_not_written_over() {
        let game = deep_sea(1);
        let saved = |id| (id == game.header.id).then_some(Err(Unreadable::NewerFormat(2)));
        let save = Save::received(game.clone(), Summary::START);
        assert_ne!(Arrival::among(save, &saved).slot(), Slot::Own(game.header.id));
    }

    #[test]
    fn a_game_that_parted_in_the_first_release_is_found_at_the_next_id() {
        let (ours, mut theirs) = (deep_sea(1), deep_sea(2));
        theirs.header.id = ours.header.id;
        let mut kept = theirs.clone();
        kept.header.id.0 += 1;
        assert_eq!(arrive(&theirs, &[ours, kept]).standing, Standing::Known);
    }

    #[test]
    fn many_games_with_one_id_take_a_few_lookups_each() {
        let (mut saved, lookups) = (BTreeMap::new(), std::cell::Cell::new(0));
        for (round, seed) in
            [0, 1].into_iter().flat_map(|round| (0..500).map(move |it| (round, it)))
        {
            let mut game = deep_sea(seed);
            game.header.id = GameId(7);
            let Arrival { standing, save } =
                Arrival::among(Save::received(game, Summary::START), &|id| {
                    lookups.set(lookups.get() + 1);
                    saved.get(&id).cloned().map(Ok)
                });
            assert_eq!(standing == Standing::Known, round == 1);
            saved.insert(save.game.header.id, save);
        }
        assert!(lookups.get() < 10 * 1000, "{lookups:?}");
    }

    #[test]
    fn our_seat_stays_ours() {
        let mut theirs = deep_sea(1);
        let ours = first_steps(&theirs, 20);
        theirs.header.players[0].controller = Controller::Bot(Strength::Hard);
        let players = arrive(&theirs, &[ours]).save.game.header.players;
        assert_eq!(players[0].controller, Controller::Person);
    }
}
