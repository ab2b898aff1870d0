//! How the app looks and how fast it plays.

use super::address::{Mistake, Query};
use crate::i18n::Language;
use crate::keyed::Keyed;
use crate::platform::storage;

const KEY: &str = "settings";

/// What is `None` follows the layer below: an address lies over the stored settings, and those
/// over the browser's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) language: Option<Language>,
    pub(crate) theme: Option<Theme>,
    pub(crate) pace: Option<Pace>,
}

impl Settings {
    pub(crate) fn stored() -> Self {
        storage::get(KEY).map(|text| Self::from_text(&text)).unwrap_or_default()
    }

    pub(crate) fn store(self) {
        storage::set(KEY, &self.to_text());
    }

    pub(crate) fn from_query(query: &mut Query) -> Result<Self, Mistake> {
        Ok(Self {
            language: query.one("lang")?,
            theme: query.one("theme")?,
            pace: query.one("pace")?,
        })
    }

    /// Keeps whatever it understands, since a newer release may have written the text.
    pub(crate) fn from_text(text: &str) -> Self {
        let mut query = Query::parse(text);
        Self {
            language: query.one("lang").unwrap_or_default(),
            theme: query.one("theme").unwrap_or_default(),
            pace: query.one("pace").unwrap_or_default(),
        }
    }

    /// As the parameters of an address.
    pub(crate) fn to_text(self) -> String {
        let mut query = Query::default();
        query.set("lang", self.language.map(Keyed::key));
        query.set("theme", self.theme.map(Keyed::key));
        query.set("pace", self.pace.map(Keyed::key));
        query.to_string()
    }

    pub(crate) fn over(self, below: Self) -> Self {
        Self {
            language: self.language.or(below.language),
            theme: self.theme.or(below.theme),
            pace: self.pace.or(below.pace),
        }
    }

    /// These settings, less the ones that `others` has a say on.
    pub(crate) fn without(self, others: Self) -> Self {
        Self {
            language: self.language.filter(|_| others.language.is_none()),
            theme: self.theme.filter(|_| others.theme.is_none()),
            pace: self.pace.filter(|_| others.pace.is_none()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Keyed for Theme {
    const KEYS: &'static [(Self, &'static str)] =
        &[(Self::System, "system"), (Self::Light, "light"), (Self::Dark, "dark")];
}

impl Theme {
    pub(crate) fn name(self) -> String {
        match self {
            Self::System => t!("setting-theme-system"),
            Self::Light => t!("setting-theme-light"),
            Self::Dark => t!("setting-theme-dark"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Keyed for Pace {
    const KEYS: &'static [(Self, &'static str)] = &[
        (Self::Slow, "slow"),
        (Self::Normal, "normal"),
        (Self::Fast, "fast"),
        (Self::Instant, "instant"),
    ];
}

impl Pace {
    pub(crate) fn name(self) -> String {
        match self {
            Self::Slow => t!("setting-pace-slow"),
            Self::Normal => t!("setting-pace-normal"),
            Self::Fast => t!("setting-pace-fast"),
            Self::Instant => t!("setting-pace-instant"),
        }
    }

    /// A wait at this pace. `--pace` in the styles scales the animations to match.
    pub(crate) fn scale(self, millis: u32) -> u32 {
        match self {
            Self::Slow => millis * 8 / 5,
            Self::Normal => millis,
            Self::Fast => millis / 2,
            Self::Instant => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_settings_keep_what_is_understood() {
        let settings = Settings::from_text("pace=fast&theme=sepia&volume=3");
        assert_eq!(settings, Settings { pace: Some(Pace::Fast), ..Settings::default() });
        assert_eq!(settings.to_text(), "pace=fast");
    }
}
