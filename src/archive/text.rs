//! From a file's bytes to its JSON, however an editor or an email has treated it.

use super::{FORMAT, Problem};

pub(super) fn decode(bytes: &[u8]) -> Result<String, Problem> {
    // JSON begins with ASCII, so a zero byte gives UTF-16 away even with no byte-order mark.
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf_16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf_16(bytes, u16::from_be_bytes),
        _ => utf_8(bytes),
    };
    // No string spans a line, so what surrounds a line is layout, no-break spaces included.
    let is_layout = |letter: char| letter.is_whitespace() || "\u{feff}\0\u{1a}".contains(letter);
    let mut tidy = String::new();
    for line in text.ok_or(Problem::NotText)?.lines().flat_map(|line| line.split('\r')) {
        tidy.extend([line.trim_matches(is_layout), "\n"]);
    }
    if tidy.trim().is_empty() { Err(Problem::Empty) } else { Ok(tidy) }
}

/// A file that ends within a letter is cut short, which the parser goes on to find.
fn utf_8(bytes: &[u8]) -> Option<String> {
    let whole = match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => error.valid_up_to(),
        _ => bytes.len(),
    };
    str::from_utf8(bytes.get(..whole)?).ok().map(str::to_owned)
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, _) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
}

/// The JSON of a tidied text, less any lines that a chat or an email has put round an export.
pub(super) fn json_within(text: &str) -> Option<&str> {
    if text.trim_start().starts_with('{') {
        return Some(text);
    }
    let (start, end) = (text.find("\n{")?, text.rfind('}')?);
    text.get(start..=end).filter(|json| json.contains(FORMAT))
}

/// Whether the text ends inside a string, a list or an object.
pub(super) fn is_cut_short(text: &str) -> bool {
    let (mut depth, mut in_string, mut is_escaped) = (0_i64, false, false);
    for byte in text.bytes() {
        match byte {
            b'"' if !is_escaped => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth -= 1,
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    // A quotation mark or a bracket that is missing further up leaves the file's own ending in place.
    let ending: String =
        text.chars().rev().filter(|letter| !letter.is_whitespace()).take(4).collect();
    depth > 0 && ending != "}]}]"
}
