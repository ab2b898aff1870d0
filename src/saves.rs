//! Games in storage: one key each, with a summary in front so that a list replays nothing.

use tidetable_rules::Seat;
use tidetable_rules::record::{GameId, Packed, Unreadable};

use crate::keyed::Keyed;
use crate::platform::storage;
use crate::settings::Settings;

const VERSION: u8 = 1;
const GAME_PREFIX: &str = "game:";

/// Where a game is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Own(GameId),
    /// By the embed's whole address, and apart from the reader's own games.
    Embed(String),
}

impl Slot {
    fn key(&self) -> String {
        match self {
            Self::Own(id) => format!("{GAME_PREFIX}{id}"),
            Self::Embed(address) => format!("embed:{address}"),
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Save {
    pub(crate) summary: Summary,
    /// What the game's address asked for. It outlives the address, and stays with this game.
    pub(crate) settings: Settings,
    pub(crate) game: Packed,
}

impl Save {
    /// A game with no steps yet.
    pub(crate) fn fresh(game: Packed, settings: Settings) -> Self {
        Self {
            summary: Summary { status: Status::Playing, round: 1, seat: Seat::FIRST },
            settings,
            game,
        }
    }

    fn to_text(&self) -> String {
        let Summary { status, round, seat } = self.summary;
        let (status, seat, settings) = (status.key(), seat.index(), self.settings.to_text());
        format!("{VERSION};{status};{round};{seat};{settings};{}", self.game)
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
        Ok(Self { summary, settings: Settings::from_text(settings), game: game.parse()? })
    }
}

pub(crate) fn read(slot: &Slot) -> Option<Result<Save, Unreadable>> {
    storage::get(&slot.key()).map(|text| Save::from_text(&text))
}

/// False if the game is only in memory, and will be gone with the page.
pub(crate) fn write(slot: &Slot, save: &Save) -> bool {
    storage::set(&slot.key(), &save.to_text())
}

/// The unfinished game that was played last.
pub(crate) fn latest_unfinished() -> Option<Save> {
    let texts = storage::keys(GAME_PREFIX).into_iter().filter_map(|key| storage::get(&key));
    let saves = texts.filter_map(|text| Save::from_text(&text).ok());
    saves
        .filter(|save| save.summary.status != Status::Over)
        .max_by_key(|save| save.game.header.updated)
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
        assert_eq!(Save::from_text(&save().to_text()), Ok(save()));
    }

    #[test]
    fn a_save_cut_anywhere_says_so() {
        let text = save().to_text();
        for length in 1..text.len() {
            assert_eq!(Save::from_text(&text[..length]), Err(Unreadable::CutShort), "{length}");
        }
    }

    #[test]
    fn a_newer_save_is_not_called_garbled() {
        assert_eq!(Save::from_text("2;anything"), Err(Unreadable::NewerFormat(2)));
    }
}
