//! Games in storage: one key each, with a summary in front so that a list replays nothing.

mod arrival;
mod claim;
pub(crate) mod embeds;
#[cfg(test)]
mod golden;
mod list;
mod memory;
mod notes;
mod series;
mod tabs;
mod unstored;

pub(crate) use arrival::{Arrival, Batch, Standing};
pub(crate) use claim::Claim;
pub(crate) use list::{Stored, all, ids, latest_unfinished, readable};
pub(crate) use memory::{Memory, Seen};
pub(crate) use notes::Notes;
pub(crate) use series::Series;
pub(crate) use tabs::{Hold, hold_on, opening, take, update, write};
use tidetable_rules::Seat;
use tidetable_rules::record::{GameId, Packed, Unreadable};
pub(crate) use unstored::{on_change, would_be_lost};

use crate::keyed::Keyed;
use crate::platform::storage;
use crate::store::Formats;
use crate::store::settings::Settings;

const VERSION: u8 = 1;
const GAME_PREFIX: &str = "game:";
pub(super) const ATTEMPT_PREFIX: &str = "attempt:";

/// Where a game is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Own(GameId),
    /// By the embed's whole address, and apart from the reader's own games.
    Embed(String),
    /// The reader's one go at a daily game or a challenge, by its name.
    Attempt(String),
}

impl Slot {
    pub(crate) fn is_readers(&self) -> bool {
        !matches!(self, Self::Embed(_))
    }

    pub(super) fn key(&self) -> String {
        match self {
            Self::Own(id) => format!("{GAME_PREFIX}{id}"),
            Self::Embed(address) => format!("embed:{address}"),
            Self::Attempt(name) => format!("{ATTEMPT_PREFIX}{name}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Playing,
    /// At a summary that has not been dismissed.
    Paused,
    Over,
}

impl Keyed for Status {
    const KEYS: &'static [(Self, &'static str)] =
        &[(Self::Playing, "playing"), (Self::Paused, "paused"), (Self::Over, "over")];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) status: Status,
    /// The dive or turn, from 1.
    pub(crate) round: u16,
    /// Whose turn it is, or was last.
    pub(crate) seat: Seat,
}

impl Summary {
    const START: Self = Self { status: Status::Playing, round: 1, seat: Seat::FIRST };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Save {
    pub(crate) summary: Summary,
    /// What the game's address asked for. It outlives the address, and stays with this game.
    pub(crate) settings: Settings,
    pub(crate) game: Packed,
    pub(crate) notes: Notes,
}

impl Save {
    /// A game with no steps yet.
    pub(crate) fn fresh(game: Packed, settings: Settings) -> Self {
        Self { summary: Summary::START, settings, game, notes: Notes::default() }
    }

    /// The seat to call "you", if there is one.
    pub(crate) fn you(&self) -> Option<Seat> {
        self.notes.claim.you(&self.game.header.players)
    }

    /// Reading a save does not replay it. This does.
    pub(crate) fn checked(self, games: &dyn Formats) -> Result<Self, Unreadable> {
        games.summarise(&self.game).and(Ok(self))
    }

    /// As lists have it: a game at its last summary is over.
    pub(crate) fn listed(mut self, games: &dyn Formats) -> Self {
        if self.summary.status == Status::Paused {
            self.summary = games.summarise(&self.game).unwrap_or(self.summary);
        }
        self
    }

    /// Higher for a game that was played later. Dates only order those never played on this device.
    pub(crate) fn recency(&self) -> (u64, u32, GameId) {
        (self.notes.order, self.game.header.updated, self.game.header.id)
    }

    fn to_text(&self, stamp: u64) -> String {
        let Summary { status, round, seat } = self.summary;
        let (status, seat, settings) = (status.key(), seat.index(), self.settings.to_text());
        let text = format!("{VERSION};{status};{round};{seat};{settings};{};{stamp}", self.game);
        let notes = self.notes.to_text();
        if notes.is_empty() { text } else { format!("{text};{notes}") }
    }

    fn from_text(text: &str) -> Result<Self, Unreadable> {
        let mut fields = text.split(';');
        let mut field = || fields.next().ok_or(Unreadable::CutShort);
        match field()?.parse() {
            Ok(VERSION) => {}
            Ok(newer) if newer > VERSION => return Err(Unreadable::NewerFormat(newer)),
            _ => return Err(Unreadable::Garbled),
        }
        let (status, round, seat, settings, game) =
            (field()?, field()?, field()?, field()?, field()?);
        let summary = Summary {
            status: Status::from_key(status).ok_or(Unreadable::Garbled)?,
            round: round.parse().map_err(|_| Unreadable::Garbled)?,
            seat: seat.parse().ok().and_then(Seat::new).ok_or(Unreadable::Garbled)?,
        };
        let notes = Notes::from_text(fields.nth(1).unwrap_or_default());
        Ok(Self { summary, settings: Settings::from_text(settings), game: game.parse()?, notes })
    }
}

pub(crate) fn read(slot: &Slot) -> Option<Result<Save, Unreadable>> {
    storage::get(&slot.key()).map(|text| Save::from_text(&text))
}

/// Counts one of the player's own games as hinted, if it is still being played.
pub(crate) fn note_hint(id: GameId) {
    let slot = Slot::Own(id);
    let Some(Ok(mut save)) = read(&slot) else { return };
    if save.summary.status != Status::Over && !save.game.header.hints_used {
        save.game.header.hints_used = true;
        write(&slot, &save);
    }
}

pub(crate) fn remove(slot: &Slot) {
    storage::remove(&slot.key());
    unstored::catch_up();
}

pub(crate) fn explain(problem: Unreadable) -> String {
    match problem {
        Unreadable::CutShort => t!("unreadable-cut-short"),
        Unreadable::Garbled | Unreadable::Players | Unreadable::Setup => t!("unreadable-garbled"),
        Unreadable::NewerFormat(_) | Unreadable::Edition(_) | Unreadable::OtherGame => {
            t!("unreadable-newer")
        }
        Unreadable::NameTooLong | Unreadable::TooLong => t!("unreadable-too-long"),
        Unreadable::IllegalStep(step) => t!("unreadable-step", step = step),
    }
}

#[cfg(test)]
mod tests {
    use tidetable_rules::Record;
    use tidetable_rules::deep_sea::{DeepSea, Setup};
    use tidetable_rules::record::Header;

    use super::*;

    fn save() -> Save {
        let record = Record::<DeepSea>::new(Header::for_people(2), Setup::new(2)).unwrap();
        Save::fresh(record.pack(), Settings::from_text("theme=dark&pace=fast"))
    }

    #[test]
    fn a_save_comes_back_whole() {
        assert_eq!(Save::from_text(&save().to_text(1)), Ok(save()));
    }

    #[test]
    fn notes_that_are_not_understood_are_kept() {
        let text = format!("{};later=1-2,3&odd=%3B%26", save().to_text(1));
        assert_eq!(Save::from_text(&text).unwrap().to_text(1), text);
    }

    #[test]
    fn a_save_cut_anywhere_says_so() {
        let text = save().to_text(1);
        for length in 1..text.rfind(';').unwrap() {
            assert_eq!(Save::from_text(&text[..length]), Err(Unreadable::CutShort), "{length}");
        }
    }

    #[test]
    fn a_newer_save_is_not_called_garbled() {
        assert_eq!(Save::from_text("2;anything"), Err(Unreadable::NewerFormat(2)));
    }
}
