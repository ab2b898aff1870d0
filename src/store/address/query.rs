//! The parameters of an address, read as forgivingly as people write them.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tidetable_rules::record::Unreadable;

use crate::keyed::Keyed;
use crate::store::saves;

/// What sites add to links that pass through them.
const TRACKING_PREFIXES: [&str; 7] = ["utm_", "fbclid", "gclid", "igsh", "mc_", "msclkid", "ref_"];
const TRACKING_NAMES: [&str; 2] = ["ref", "si"];
/// Lists and ranges of numbers stay short and readable.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'-').remove(b'.').remove(b':');

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    NoSuchPage,
    Link(Unreadable),
    NoSuchGame { given: String, allowed: String },
    NoSuchParameter { given: String, allowed: String },
    Value { parameter: &'static str, given: String, allowed: String },
    Count { parameter: &'static str, given: usize, least: usize, most: usize },
    Number { parameter: &'static str, given: String },
    Twice { parameter: &'static str, given: &'static str },
    SeededRealDice,
}

impl Mistake {
    pub(crate) fn title(&self) -> String {
        if let Self::Link(_) = self { t!("link-problem") } else { t!("address-problem") }
    }

    pub(crate) fn explain(&self) -> String {
        match self {
            Self::NoSuchPage => t!("address-no-page"),
            Self::Link(Unreadable::CutShort) => t!("link-cut-short"),
            Self::Link(problem) => saves::explain(*problem),
            Self::NoSuchGame { given, allowed } => {
                t!("address-no-game", given = given, allowed = allowed)
            }
            Self::NoSuchParameter { given, allowed } => {
                t!("address-no-parameter", given = given, allowed = allowed)
            }
            Self::Value { parameter, given, allowed } => {
                t!("address-value", parameter = *parameter, given = given, allowed = allowed)
            }
            &Self::Count { parameter, given, least, most } => {
                t!(
                    "address-count",
                    parameter = parameter,
                    given = given,
                    least = least,
                    most = most
                )
            }
            &Self::Twice { parameter, given } => {
                t!("address-twice", parameter = parameter, given = given)
            }
            Self::SeededRealDice => t!("address-seeded-real-dice"),
            Self::Number { parameter, given } => {
                t!("address-number", parameter = *parameter, given = given)
            }
        }
    }
}

/// Each parameter is taken out as it is read, so what is left at the end was not understood.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Query {
    given: Vec<(String, String)>,
    known: Vec<&'static str>,
}

impl Query {
    pub(crate) fn parse(text: &str) -> Self {
        let pairs = text.split(['&', '?']).filter_map(|pair| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let name = decode(name).to_ascii_lowercase();
            // An address pasted into HTML often keeps its `&amp;`.
            let name = name.trim_start_matches("amp;");
            (!name.is_empty()).then(|| (name.to_owned(), decode(value)))
        });
        Self { given: pairs.collect(), known: Vec::new() }
    }

    /// The last value given for `name`.
    pub(crate) fn text(&mut self, name: &'static str) -> Option<String> {
        self.known.push(name);
        self.given.extract_if(.., |(given, _)| given == name).last().map(|(_, value)| value)
    }

    pub(crate) fn one<T: Keyed>(&mut self, name: &'static str) -> Result<Option<T>, Mistake> {
        self.one_of(name, T::KEYS)
    }

    pub(crate) fn one_of<T: Copy>(
        &mut self,
        name: &'static str,
        options: &[(T, &str)],
    ) -> Result<Option<T>, Mistake> {
        self.text(name).map(|value| pick(name, &value, options)).transpose()
    }

    /// Values with commas between them.
    pub(crate) fn list_of<T: Copy>(
        &mut self,
        name: &'static str,
        options: &[(T, &str)],
    ) -> Result<Option<Vec<T>>, Mistake> {
        let read = |list: String| {
            let values = list.split(',').map(str::trim).filter(|value| !value.is_empty());
            values.map(|value| pick(name, value, options)).collect()
        };
        self.text(name).map(read).transpose()
    }

    pub(crate) fn switch(&mut self, name: &'static str) -> Result<bool, Mistake> {
        let options = [(true, "1"), (false, "0"), (true, "true"), (false, "false")];
        Ok(self.one_of(name, &options)?.unwrap_or(false))
    }

    pub(crate) fn number(&mut self, name: &'static str) -> Result<Option<u64>, Mistake> {
        let read =
            |given: String| given.parse().map_err(|_| Mistake::Number { parameter: name, given });
        self.text(name).map(read).transpose()
    }

    /// The parameters that nothing has read.
    pub(crate) fn unread(self) -> Self {
        Self { known: Vec::new(), ..self }
    }

    /// Adds a parameter, if it has a value.
    pub(crate) fn set(&mut self, name: &str, value: Option<impl ToString>) {
        self.given.extend(value.map(|value| (name.to_owned(), value.to_string())));
    }

    /// Refuses a parameter that nothing has read: it is most likely a slip of the pen.
    pub(crate) fn finish(self) -> Result<(), Mistake> {
        let is_tracking = |name: &str| {
            TRACKING_NAMES.contains(&name)
                || TRACKING_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        };
        match self.given.into_iter().find(|(name, _)| !is_tracking(name)) {
            Some((given, _)) => {
                Err(Mistake::NoSuchParameter { given, allowed: self.known.join(", ") })
            }
            None => Ok(()),
        }
    }
}

impl fmt::Display for Query {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let escape = |text| utf8_percent_encode(text, ESCAPED);
        self.given.iter().enumerate().try_for_each(|(place, (name, value))| {
            write!(out, "{}{}={}", if place == 0 { "" } else { "&" }, escape(name), escape(value))
        })
    }
}

/// Undoes the escaping of a whole fragment, which shows at its first slash. Twice is the most seen.
pub(super) fn unescape(fragment: &str) -> String {
    (0..2).fold(
        fragment.to_owned(),
        |text, _| if text.starts_with('%') { decode(&text) } else { text },
    )
}

pub(super) fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().trim().to_owned()
}

pub(super) fn keys_of<T>(options: &[(T, &str)]) -> String {
    options.iter().map(|&(_, key)| key).collect::<Vec<_>>().join(", ")
}

fn pick<T: Copy>(
    parameter: &'static str,
    given: &str,
    options: &[(T, &str)],
) -> Result<T, Mistake> {
    match options.iter().find(|(_, key)| key.eq_ignore_ascii_case(given)) {
        Some(&(value, _)) => Ok(value),
        None => {
            Err(Mistake::Value { parameter, given: given.to_owned(), allowed: keys_of(options) })
        }
    }
}
