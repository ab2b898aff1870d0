//! Every word that a player reads, from the Fluent files of one language.

#[cfg(test)]
mod audit;
mod catalogue;

use std::cell::RefCell;

use self::catalogue::Catalogue;
pub(crate) use self::phrases::{decimal, join, percent, sentences, side_by_side};
use crate::keyed::Keyed;
use crate::platform;

/// A message in the current language: `t!("turn-of", name = name)`. An id is always written out
/// whole, so that a search finds it.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::text($id, &[$((stringify!($name), $crate::i18n::Arg::from($value))),*])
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
    /// The first of the browser's languages that there is a translation for.
    pub(crate) fn of_browser() -> Self {
        platform::intl::preferred_languages()
            .iter()
            .find_map(|tag| Self::of_tag(tag))
            .unwrap_or_default()
    }

    /// What it calls itself.
    pub(crate) fn name(self) -> String {
        match self {
            Self::English => t!("language-en"),
            Self::Turkish => t!("language-tr"),
            Self::TraditionalChinese => t!("language-zh-Hant"),
            Self::Japanese => t!("language-ja"),
            Self::French => t!("language-fr"),
            Self::Spanish => t!("language-es"),
        }
    }

    fn of_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let mut subtags = tag.split('-');
        match subtags.next()? {
            "zh" => matches!(subtags.next()?, "hant" | "tw" | "hk" | "mo")
                .then_some(Self::TraditionalChinese),
            language => Self::from_key(language),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Arg<'a> {
    Text(&'a str),
    Number(i64),
    /// As it is written, and as it counts.
    Decimal(&'a str, f64),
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

/// A language's messages, if they can be had.
pub(crate) async fn fetch(language: Language) -> Option<String> {
    platform::boot::fetch_messages(language.key()).await
}

/// Makes a language the current one.
pub(crate) fn install(language: Language, source: &str) {
    CURRENT.set(Catalogue::new(language, source));
    add_late_messages();
}

/// Takes in the messages that come with the extras, if they have.
pub(crate) fn add_late_messages() {
    CURRENT.with_borrow_mut(|catalogue| {
        catalogue.add(&platform::boot::late_messages(catalogue.language().key()));
    });
}

/// Use [`t!`]. A message that is missing shows as its id.
pub(crate) fn text(id: &'static str, args: &[(&str, Arg)]) -> String {
    CURRENT.with_borrow(|catalogue| catalogue.format(id, args))
}

/// The language that messages are now in.
pub(crate) fn current() -> Language {
    CURRENT.with_borrow(Catalogue::language)
}

// After the macro, so that they can use it.
mod phrases;
#[cfg(test)]
mod tests;
