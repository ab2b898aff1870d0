//! From a file's text to its JSON, however an editor or an email has treated it.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::Problem;
use super::loose::Object;

/// How the `format` of each kind of file begins.
const SIGN_OF_OURS: &str = "tidetable-";
/// A key that every game has, and that no remark after an export would.
const SIGN_OF_A_GAME: &str = "\"playedBy\"";

/// A file's text from where its JSON begins, with no layout round its lines.
pub(crate) struct Text {
    json: String,
    lines_before: usize,
}

impl Text {
    /// `decoded` is what the browser made of `bytes`.
    pub(crate) fn new(bytes: Vec<u8>, decoded: String) -> Result<Self, Problem> {
        // A file that ends within a letter is cut short, which the parser goes on to find.
        let text = decoded.strip_suffix(char::REPLACEMENT_CHARACTER).unwrap_or(&decoded);
        // U+FFFD stands for bytes that are not text, unless the file spells it out itself.
        if text.contains(char::REPLACEMENT_CHARACTER) && !bytes.ends_with(decoded.as_bytes()) {
            return Err(Problem::NotText);
        }
        drop(bytes);

        // No string spans a line, so what surrounds a line is layout, no-break spaces included.
        let is_layout =
            |letter: char| letter.is_whitespace() || matches!(letter, '\u{feff}' | '\0' | '\u{1a}');
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let lines = lines.map(|line| line.trim_matches(is_layout));
        let before = lines.clone().take_while(|line| !line.starts_with('{'));
        let lines_before = before.clone().count();
        let mut json: String = lines.skip(lines_before).flat_map(|line| [line, "\n"]).collect();
        json.truncate(json.trim_end().len());

        match before.clone().all(str::is_empty) {
            true if json.is_empty() => Err(Problem::Empty),
            false if !json.contains(SIGN_OF_OURS) => Err(Problem::NotOurs),
            _ => Ok(Self { json, lines_before }),
        }
    }

    /// The outermost object. Text may follow it, but not more games, which would go unread.
    pub(super) fn object(&self) -> Result<Object<'_>, Problem> {
        self.first_value(|rest| rest.contains(SIGN_OF_A_GAME), Problem::NotJson)
    }

    /// For a file of another kind than an export of games. Text may follow it, but no more JSON.
    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        self.first_value(|rest| rest.contains(['{', '}']), Problem::WrongValue)
    }

    /// The same, for a reader of its own: sound JSON, and nothing else.
    pub(crate) fn json(&self) -> Result<String, Problem> {
        self.parse::<Box<RawValue>>().map(|value| value.get().to_owned())
    }

    /// `is_more` says whether what follows the value is more than a remark. `misfit` is given the
    /// line of JSON that is sound, but is no `T`.
    fn first_value<'a, T: Deserialize<'a>>(
        &'a self,
        is_more: fn(&str) -> bool,
        misfit: fn(usize) -> Problem,
    ) -> Result<T, Problem> {
        let mut values = Deserializer::from_str(&self.json).into_iter();
        let value =
            values.next().ok_or(Problem::Empty)?.map_err(|error| match error.is_data() {
                true => misfit(self.lines_before + error.line()),
                false => self.problem(&error),
            })?;
        let (json, rest) = self.json.split_at(values.byte_offset());
        if is_more(rest) {
            return Err(Problem::NotJson(self.lines_before + json.lines().count()));
        }
        Ok(value)
    }

    fn problem(&self, error: &serde_json::Error) -> Problem {
        // Where a code fence follows the cut, the parser stops at the fence.
        let mut rest = self.json.lines().skip(error.line().saturating_sub(1));
        if error.is_eof() || !rest.any(|line| line.contains('}')) {
            Problem::CutShort
        } else {
            Problem::NotJson(self.lines_before + error.line())
        }
    }
}
