//! What a game asks about the chance that is due, and the answers that it offers.

use std::rc::Rc;

use yew::prelude::*;

use super::keypad::Keypad;
use crate::i18n;
use crate::keyed::Keyed;
use crate::platform::intl;
use crate::table::Prompt;

/// As many named keys as a phone has room for.
const NAMES_A_PAGE: usize = 15;

#[derive(Default)]
pub(crate) struct Pad {
    /// The badge of whoever it is about.
    pub(crate) who: Html,
    pub(crate) question: String,
    /// `None` keeps the line that the game's screen has.
    pub(crate) detail: Option<String>,
    /// Where there are several, the one that was last picked stays open.
    pub(crate) pages: Vec<Page>,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Page {
    pub(crate) name: String,
    /// The key on the keyboard that opens it, as ARIA names it.
    pub(crate) shortcut: Option<&'static str>,
    pub(crate) keys: Vec<Key>,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Key {
    pub(crate) picture: Html,
    pub(crate) label: String,
    /// `None` for what cannot have happened. It keeps its place, so that the others keep theirs.
    pub(crate) press: Option<Callback<()>>,
}

impl Key {
    pub(crate) fn new(picture: Html, label: String, press: Option<Callback<()>>) -> Self {
        Self { picture, label, press }
    }
}

impl Page {
    pub(crate) fn only(keys: impl IntoIterator<Item = Key>) -> Vec<Self> {
        vec![Self { keys: keys.into_iter().collect(), ..Self::default() }]
    }

    /// For keys that are known by name: in order, on as few even pages as hold them.
    pub(crate) fn alphabetical(mut keys: Vec<Key>) -> Vec<Self> {
        keys.sort_by_cached_key(|key| intl::upper_case(i18n::current().key(), &key.label));
        let length = keys.len().div_ceil(keys.len().div_ceil(NAMES_A_PAGE).max(1));
        let start = |key: Option<&Key>| -> String {
            key.into_iter().flat_map(|key| key.label.chars().take(2)).collect()
        };
        let page = |keys: &[Key]| Self {
            name: t!("pad-range", first = &start(keys.first()), last = &start(keys.last())),
            shortcut: None,
            keys: keys.to_vec(),
        };
        keys.chunks(length.max(1)).map(page).collect()
    }
}

impl Pad {
    pub(super) fn into_prompt(self, words: &Prompt, steps: usize) -> Prompt {
        Prompt {
            who: self.who,
            question: self.question,
            detail: self.detail.map_or_else(|| words.detail.clone(), Html::from),
            aside: html! { <Keypad pages={Rc::from(self.pages)} {steps} /> },
            ..Prompt::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pages(count: u8) -> Vec<(String, usize)> {
        let name = |place| format!("{}{place}", char::from(b'a' + place / 2));
        let keys = (0..count).rev().map(|place| Key { label: name(place), ..Key::default() });
        let pages = Page::alphabetical(keys.collect());
        pages.into_iter().map(|page| (page.name, page.keys.len())).collect()
    }

    #[test]
    fn many_names_are_spread_evenly_over_pages() {
        assert_eq!(pages(0), []);
        assert_eq!(pages(15), [("a0–h1".to_owned(), 15)]);
        assert_eq!(pages(16), [("a0–d7".to_owned(), 8), ("e8–h1".to_owned(), 8)]);
        assert_eq!(pages(46).iter().map(|page| page.1).collect::<Vec<_>>(), [12, 12, 12, 10]);
    }
}
