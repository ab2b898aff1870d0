//! Every word that a player reads, from the Fluent files of one language.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::keyed::Keyed;
use crate::platform;

/// The files in each language's folder.
const FILES: [&str; 3] = ["app", "deep-sea", "replay"];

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

pub(crate) enum Arg<'a> {
    Text(&'a str),
    Number(f64),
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
                Self::Number(number as f64)
            }
        }
    )*};
}
number_args!(u8, u16, u32, usize, i32);

thread_local! {
    static BUNDLE: RefCell<Option<FluentBundle<FluentResource>>> = const { RefCell::new(None) };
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
    install(language, source);
    true
}

fn install(language: Language, source: String) {
    let mut bundle = FluentBundle::new(language.key().parse().into_iter().collect());
    // Only names can run right to left, and the roster isolates those.
    bundle.set_use_isolating(false);
    bundle
        .add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest));
    BUNDLE.set(Some(bundle));
}

/// Use [`t!`]. A message that is missing shows as its id.
pub(crate) fn text(id: &str, args: &[(&str, Arg)]) -> String {
    let mut values = FluentArgs::new();
    for (name, arg) in args {
        match *arg {
            Arg::Text(text) => values.set(*name, FluentValue::from(text)),
            Arg::Number(number) => values.set(*name, FluentValue::from(number)),
        }
    }
    BUNDLE
        .with_borrow(|bundle| {
            let bundle = bundle.as_ref()?;
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
        })
        .unwrap_or_else(|| id.to_owned())
}
