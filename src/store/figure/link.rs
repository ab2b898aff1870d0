//! Figures in addresses. A diagram's is in words that a writer can edit. An annotated game's is
//! compressed, since escaping would make each Japanese letter nine characters long.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use tidetable_rules::record::Packed;

use super::{Commentary, Figure, Flaw, Kind, Note, file};
use crate::store::address::{self, Mistake, Purpose, Query};

pub(crate) const DRAFTS: &str = "#/drafts";
const BEST_COMPRESSION: u8 = 9;

/// What an address says of a figure. It is unpacked only by the code that loads late.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Diagram(Packed, Note),
    Annotated(Packed, String),
    /// A draft's number, and the position to open it at.
    Draft(u32, usize),
    Drafts,
}

impl Source {
    pub(crate) fn diagram(game: Packed, query: &mut Query) -> Result<Self, Mistake> {
        let marks = query.text("marks").unwrap_or_default();
        let marks = marks.split(',').map(str::trim).filter(|mark| !mark.is_empty());
        let note = Note {
            marks: marks.map(String::from).collect(),
            odds: query.switch("odds")?,
            comment: query.text("caption").unwrap_or_default(),
            ..Note::blank(game.steps.len())
        };
        Ok(Self::Diagram(game, note))
    }
}

impl Figure {
    pub(crate) fn of_diagram(game: &Packed, note: &Note) -> Result<Self, Flaw> {
        let mut figure = Self::new(Kind::Diagram, game);
        figure.change_note(note.step, |blank| blank.clone_from(note));
        figure.checked()
    }

    pub(crate) fn of_annotated(game: &Packed, packed: &str) -> Result<Self, Flaw> {
        let mut packed = packed.to_owned();
        packed.retain(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_'));
        let commentary = URL_SAFE_NO_PAD.decode(packed).ok().and_then(|bytes| {
            let json = decompress_to_vec_zlib_with_limit(&bytes, file::MOST_BYTES).ok()?;
            serde_json::from_slice(&json).ok()
        });
        let commentary = commentary.ok_or(Flaw::Garbled)?;
        Self { commentary, ..Self::new(Kind::Annotated, game) }.checked()
    }

    /// It holds nothing that comes after the range.
    pub(crate) fn fragment(&self) -> String {
        let mut game = self.game.clone();
        game.steps.truncate(self.last());
        match self.kind {
            Kind::Diagram => {
                address::of_record(Purpose::Diagram, &game) + &parameters(&self.note(self.last()))
            }
            Kind::Annotated => {
                let notes = self.notes().cloned().collect();
                let commentary = Commentary { to: None, notes, ..self.commentary.clone() };
                let json = serde_json::to_vec(&commentary).unwrap_or_default();
                let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, BEST_COMPRESSION));
                format!("{}{packed}/", address::of_record(Purpose::Annotated, &game))
            }
        }
    }
}

fn parameters(note: &Note) -> String {
    let mut query = Query::default();
    query.set("marks", Some(note.marks.join(",")).filter(|marks| !marks.is_empty()));
    query.set("caption", Some(note.comment.trim()).filter(|caption| !caption.is_empty()));
    // Always last, since a full stop at the very end of a link is dropped.
    query.set("odds", Some(u8::from(note.odds)));
    format!("?{query}")
}
