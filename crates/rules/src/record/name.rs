//! A player's name, and what of the typed text belongs to it.

use super::Unreadable;

/// What a player typed. Empty stands for the seat's default name in the reader's language.
///
/// ```
/// use tidetable_rules::record::Name;
///
/// assert_eq!(Name::new(" Ana\n")?.as_str(), "Ana");
/// assert_eq!(Name::new("\u{200b}")?, Name::default());
/// assert!(Name::new(&"W".repeat(25)).is_err());
/// # Ok::<(), tidetable_rules::record::Unreadable>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 24;

    /// Drops control characters, and whatever is blank or invisible at either end.
    pub fn new(text: &str) -> Result<Self, Unreadable> {
        let text: String = text.chars().filter(|letter| !letter.is_control()).collect();
        let name = trim(&text);
        if name.chars().count() > Self::MAX_CHARS {
            return Err(Unreadable::NameTooLong);
        }
        Ok(Self(name.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn trim(text: &str) -> &str {
    let text = text.trim_start_matches(is_blank);
    let mut name = text.trim_end_matches(is_blank);
    for next in text[name.len()..].chars() {
        if !name.chars().next_back().is_some_and(|last| shapes(last, next)) {
            break;
        }
        name = &text[..name.len() + next.len_utf8()];
    }
    name
}

/// Space, Unicode's default-ignorable code points, and a few more that fonts leave empty.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || is_variation_selector(letter)
        || matches!(letter,
            '\u{ad}' | '\u{34f}' | '\u{180e}' | '\u{feff}' // soft hyphen, joiner, spaces
            | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' // zero width, joiners, direction
            | '\u{61c}' | '\u{202a}'..='\u{202e}' // more marks of direction
            | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' // Hangul fillers
            | '\u{17b4}' | '\u{17b5}' // Khmer's unwritten vowels
            | '\u{2800}' // the braille blank
            | '\u{fff0}'..='\u{fffc}' // anchors for notes and objects
            | '\u{1bca0}'..='\u{1bca3}' // the layout of shorthand
            | '\u{1d159}' | '\u{1d173}'..='\u{1d17a}' // the layout of music
            | '\u{e0000}'..='\u{e0fff}' // tags
        )
}

fn is_variation_selector(letter: char) -> bool {
    matches!(letter,
        '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' | '\u{180b}'..='\u{180d}' | '\u{180f}'
    )
}

/// Whether an invisible character changes how the one before it is drawn.
fn shapes(last: char, next: char) -> bool {
    match (last, next) {
        // Tags spell the flags of regions, such as Scotland's.
        ('🏴' | '\u{e0020}'..='\u{e007e}', '\u{e0020}'..='\u{e007f}') => true,
        // A joiner after a virama picks a final letter's form in Devanagari, Bengali and Malayalam.
        ('\u{94d}' | '\u{9cd}' | '\u{d4d}', '\u{200c}' | '\u{200d}') => true,
        _ => is_variation_selector(next) && !is_blank(last),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const INVISIBLE: &str = "\u{200b}\u{200c}\u{200d}\u{200e}\u{202e}\u{2060}\u{2067}\u{feff}\u{ad}\
        \u{3164}\u{115f}\u{ffa0}\u{2800}\u{e0067}\u{3000}\u{fe0f}\u{e0100}";

    fn name(text: &str) -> String {
        let name = Name::new(text).unwrap();
        assert_eq!(Name::new(name.as_str()).as_ref(), Ok(&name), "a stored name reads the same");
        name.0
    }

    #[test]
    fn a_name_with_nothing_to_see_is_empty() {
        for letter in INVISIBLE.chars() {
            assert_eq!(name(&format!("{letter}")), "");
            assert_eq!(name(&format!("{letter} {letter}")), "");
        }
        assert_eq!(name(&INVISIBLE.repeat(3)), "");
    }

    #[test]
    fn what_is_invisible_is_trimmed_from_both_ends_and_not_counted() {
        assert_eq!(name(&format!("{INVISIBLE}Bo{INVISIBLE}")), "Bo");
        assert_eq!(name("Bo \u{fe0f}"), "Bo");
        assert_eq!(name("❤\u{fe0f}\u{fe0f}\u{200d}"), "❤\u{fe0f}");
    }

    #[test]
    fn what_shapes_a_letter_or_an_emoji_stays() {
        for whole in [
            "👩\u{200d}🔬",
            "🏴\u{200d}☠\u{fe0f}",
            "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
            "علی\u{200c}رضا",
            "രാമന\u{d4d}\u{200d}",
            "辻\u{e0100}",
        ] {
            assert_eq!(name(whole), whole);
            assert_eq!(name(&format!("\u{200b}{whole}\u{200b} ")), whole);
        }
    }
}
