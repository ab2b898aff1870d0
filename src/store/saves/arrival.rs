//! Where a game from a link or a file goes, so that nothing is lost and nothing is doubled.

use tidetable_rules::record::{Controller, GameId, Packed, Unreadable};

use super::{Save, Slot, Summary};
use crate::store::settings::Settings;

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

impl Arrival {
    /// Holds a game against the saved ones, and changes nothing.
    pub(crate) fn of(game: &Packed, summary: Summary) -> Self {
        Self::among(game, summary, &|id| super::read(&Slot::Own(id)))
    }

    fn among(game: &Packed, summary: Summary, saved: Lookup) -> Self {
        let mut save = Save { summary, ..Save::fresh(game.clone(), Settings::default()) };
        let mut standing = Standing::New;
        // A game that parted takes the next id, where it is found again when it comes twice.
        while let Some(other) = saved(save.game.header.id) {
            match other {
                Ok(ours) if continues(&ours.game, game) => {
                    return Self { standing: Standing::Known, save: ours };
                }
                Ok(ours) if continues(game, &ours.game) => {
                    return Self { standing: Standing::Ahead, save: extend(ours, save) };
                }
                _ => standing = Standing::Parted,
            }
            save.game.header.id.0 = save.game.header.id.0.wrapping_add(1);
        }
        Self { standing, save }
    }

    pub(crate) fn slot(&self) -> Slot {
        Slot::Own(self.save.game.header.id)
    }

    /// False if the game is only in memory.
    pub(crate) fn keep(&self) -> bool {
        self.standing == Standing::Known || super::write(&self.slot(), &self.save)
    }
}

fn continues(longer: &Packed, shorter: &Packed) -> bool {
    (longer.kind, longer.edition, &longer.setup) == (shorter.kind, shorter.edition, &shorter.setup)
        && longer.steps.starts_with(&shorter.steps)
}

fn extend(ours: Save, mut theirs: Save) -> Save {
    let header = &mut theirs.game.header;
    header.hints_used |= ours.game.header.hints_used;
    // A friend may have had a bot play our seat, which must not go on playing it here.
    for (player, here) in header.players.iter_mut().zip(&ours.game.header.players) {
        if here.controller == Controller::Person {
            player.controller = Controller::Person;
        }
    }
    let mut notes = ours.notes;
    notes.memory = notes.memory.settled();
    Save { settings: ours.settings, notes, ..theirs }
}

#[cfg(test)]
mod tests {
    use tidetable_rules::record::Strength;

    use super::*;
    use crate::samples::{deep_sea, first_steps};

    fn arrive(game: &Packed, saved: &[Packed]) -> Arrival {
        let find = |id| saved.iter().find(|game| game.header.id == id).cloned();
        Arrival::among(game, Summary::START, &|id| {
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
        assert_ne!(Arrival::among(&game, Summary::START, &saved).slot(), Slot::Own(game.header.id));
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
