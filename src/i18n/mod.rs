//! Every word that a player reads, from the Fluent files of one language.

mod catalogue;

use std::cell::RefCell;

use self::catalogue::Catalogue;
use crate::keyed::Keyed;
use crate::platform;

/// The files in each language's folder.
const FILES: [&str; 5] = ["advice", "app", "deep-sea", "replay", "spill"];

/// A message in the current language: `t!("log-took", name = name, count = 2)`.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::text(&$id, &[$((stringify!($name), $crate::i18n::Arg::from($value))),*])
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    Turkish,
    TraditionalChinese,
    Japanese,
    French,
    Spanish,
}

impl Keyed for Language {
    const KEYS: &'static [(Self, &'static str)] = &[
        (Self::English, "en"),
        (Self::Turkish, "tr"),
        (Self::TraditionalChinese, "zh-Hant"),
        (Self::Japanese, "ja"),
        (Self::French, "fr"),
        (Self::Spanish, "es"),
    ];
}

impl Language {
    /// Those that have a folder in `locales/`.
    pub(crate) const TRANSLATED: &[Self] = &[Self::English];
}

#[derive(Clone, Copy)]
pub(crate) enum Arg<'a> {
    Text(&'a str),
    Number(i64),
}

impl<'a> From<&'a str> for Arg<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a String> for Arg<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text)
    }
}

macro_rules! number_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg<'_> {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}
number_args!(u8, u16, u32, usize, i32);

thread_local! {
    static CURRENT: RefCell<Catalogue> = RefCell::new(Catalogue::at_start());
}

/// Fetches a language and makes it the current one. False if its files cannot be had.
pub(crate) async fn load(language: Language) -> bool {
    let fetches = FILES
        .map(|file| platform::boot::fetch_text(&format!("locales/{}/{file}.ftl", language.key())));
    let mut source = String::new();
    for fetch in fetches {
        let Some(text) = fetch.await else { return false };
        source.push_str(&text);
    }
    CURRENT.set(Catalogue::new(language, &source));
    true
}

/// Use [`t!`]. A message that is missing shows as its id.
pub(crate) fn text(id: &str, args: &[(&str, Arg)]) -> String {
    CURRENT.with_borrow(|catalogue| catalogue.format(id, args))
}

/// The language that messages are now in.
pub(crate) fn current() -> Language {
    CURRENT.with_borrow(Catalogue::language)
}

// After the macro, so that the tests can use it.
#[cfg(test)]
mod tests;
