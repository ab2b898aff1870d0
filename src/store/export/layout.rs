//! Laying a file out for a person to read: a line for each field, player, or few steps.

use std::io::{Result, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;
use serde_json::value::RawValue;

/// Few enough that mail programs seldom wrap a line.
const STEPS_A_LINE: usize = 4;
/// How many lists and objects lie round a game, and round a player's fields.
const GAME_DEPTH: usize = 2;
const PLAYER_DEPTH: usize = 5;

pub(super) fn file(file: &impl Serialize) -> String {
    laid_out(file, 0) + "\n"
}

/// Indented for its place in a file.
#[expect(clippy::expect_used, reason = "serde_json reads what it wrote")]
pub(super) fn game(game: &impl Serialize) -> Box<RawValue> {
    // Escaped, U+FFFD cannot be taken for bytes that were not text, in any encoding.
    let json = laid_out(game, GAME_DEPTH).replace(char::REPLACEMENT_CHARACTER, "\\ufffd");
    RawValue::from_string(json).expect("valid JSON")
}

#[expect(clippy::expect_used, reason = "plain data is written to memory")]
fn laid_out(value: &impl Serialize, depth: usize) -> String {
    let mut json = Vec::new();
    let layout = Layout { depth, room: 0, is_empty: true };
    value.serialize(&mut Serializer::with_formatter(&mut json, layout)).expect("string keys");
    String::from_utf8(json).expect("UTF-8")
}

struct Layout {
    depth: usize,
    /// How many more of a list's items fit on this line.
    room: usize,
    /// Whether nothing has been written since the last opening bracket.
    is_empty: bool,
}

impl Layout {
    fn open<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> Result<()> {
        (self.depth, self.room, self.is_empty) = (self.depth + 1, 0, true);
        out.write_all(bracket)
    }

    fn close<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> Result<()> {
        let is_player = self.depth == PLAYER_DEPTH;
        self.depth -= 1;
        if !self.is_empty {
            self.gap(out, is_player)?;
        }
        (self.room, self.is_empty) = (0, false);
        out.write_all(bracket)
    }

    fn before_item<W: Write + ?Sized>(&mut self, out: &mut W, same_line: bool) -> Result<()> {
        if !std::mem::take(&mut self.is_empty) {
            out.write_all(b",")?;
        }
        self.gap(out, same_line)
    }

    fn gap<W: Write + ?Sized>(&self, out: &mut W, same_line: bool) -> Result<()> {
        if same_line { out.write_all(b" ") } else { write!(out, "\n{:1$}", "", 2 * self.depth) }
    }
}

impl Formatter for Layout {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        self.open(out, b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, _: bool) -> Result<()> {
        let same_line = self.room > 0;
        self.room = if same_line { self.room } else { STEPS_A_LINE } - 1;
        self.before_item(out, same_line)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        self.close(out, b"]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        self.open(out, b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, _: bool) -> Result<()> {
        self.before_item(out, self.depth == PLAYER_DEPTH)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        self.close(out, b"}")
    }

    fn write_raw_fragment<W: Write + ?Sized>(&mut self, out: &mut W, game: &str) -> Result<()> {
        self.room = 0;
        out.write_all(game.as_bytes())
    }
}
