//! Addresses that hold a whole record.

use tidetable_rules::record::{Packed, Unreadable};

use crate::keyed::Keyed;
use crate::store::Formats;

/// What the reader of a link is to do with its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Choose between stepping through it and taking a seat.
    Share,
    /// Keep it and go on with it at once.
    Continue,
    /// Start a game of their own from where it stands.
    Position,
    Watch,
    /// Make the choice that it ends at.
    Puzzle,
    /// Look at the position that it ends at.
    Diagram,
    /// Read through it, with the commentary that follows it in the address.
    Annotated,
    Review,
    /// Look at the pack that it is played with.
    Pack,
}

impl Keyed for Purpose {
    const KEYS: &'static [(Self, &'static str)] = &[
        (Self::Share, "link"),
        (Self::Continue, "continue"),
        (Self::Position, "position"),
        (Self::Watch, "watch"),
        (Self::Puzzle, "puzzle"),
        (Self::Diagram, "diagram"),
        (Self::Annotated, "annotated"),
        (Self::Review, "review"),
        (Self::Pack, "pack"),
    ];
}

/// The last slash keeps chat apps from taking a final `-` or `_` for punctuation.
pub(crate) fn of_record(purpose: Purpose, game: &Packed) -> String {
    format!("#/{}/{game}/", purpose.key())
}

/// Drops what wrapping, quoting and escaping add. The checksum vouches for what is left.
pub(crate) fn tidied(text: &str) -> String {
    let mut text = super::query::decode(text);
    text.retain(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_'));
    text
}

pub(super) fn read_record(text: &str, games: &dyn Formats) -> Result<Packed, Unreadable> {
    let game = tidied(text).parse()?;
    games.summarise(&game).and(Ok(game))
}
