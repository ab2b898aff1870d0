//! The browser's knowledge of languages, which costs the download nothing.
//! Native tests have no browser, and get plain English.

use std::cell::OnceCell;

use js_sys::Intl::{NumberFormat, PluralRules};
use js_sys::{Array, Function, JsString, Object};
use wasm_bindgen::JsValue;

use super::HAS_BROWSER;

/// How one language writes and counts numbers. The browser takes tens of milliseconds to
/// set either up, so neither is until it is needed.
pub(crate) struct Numbers {
    language: &'static str,
    format: OnceCell<Function>,
    plurals: OnceCell<PluralRules>,
}

impl Numbers {
    pub(crate) fn new(language: &'static str) -> Self {
        Self { language, format: OnceCell::new(), plurals: OnceCell::new() }
    }

    fn locales(&self) -> Array {
        Array::of1(&self.language.into())
    }

    pub(crate) fn write(&self, number: i64) -> String {
        // Every language writes these alike, and they are nearly all that a table shows.
        if !HAS_BROWSER || (0..1000).contains(&number) {
            return number.to_string();
        }
        let format =
            self.format.get_or_init(|| NumberFormat::new(&self.locales(), &Object::new()).format());
        let written = format.call1(&JsValue::NULL, &(number as f64).into()).ok();
        written.and_then(|text| text.as_string()).unwrap_or_else(|| number.to_string())
    }

    /// "one", "few", "other" and so on.
    pub(crate) fn plural(&self, number: f64) -> String {
        if !HAS_BROWSER {
            return if number == 1.0 { "one" } else { "other" }.to_owned();
        }
        let rules = self.plurals.get_or_init(|| PluralRules::new(&self.locales(), &Object::new()));
        rules.select(number).into()
    }
}

/// In Turkish, i becomes İ.
pub(crate) fn upper_case(language: &str, text: &str) -> String {
    if HAS_BROWSER {
        JsString::from(text).to_locale_upper_case(Some(language)).into()
    } else {
        text.to_ascii_uppercase()
    }
}

/// The browser has the tables for this, so the download need not.
pub(crate) fn lower_case(text: &str) -> String {
    if HAS_BROWSER { JsString::from(text).to_lower_case().into() } else { text.to_lowercase() }
}

/// The reader's languages, best first.
pub(crate) fn preferred_languages() -> Vec<String> {
    let tags = web_sys::window().map(|window| window.navigator().languages()).unwrap_or_default();
    tags.iter().filter_map(|tag| tag.as_string()).collect()
}

/// Browser tests fail on any error in the console, and so on a message that is asked for in vain.
pub(crate) fn report_missing(name: &str) {
    if HAS_BROWSER {
        web_sys::console::error_2(&"missing from a message:".into(), &name.into());
    }
}

/// A day and time in this device's zone, from seconds since 1970.
pub(crate) fn moment(language: &str, seconds: u32) -> String {
    date(language, seconds, &[("dateStyle", "medium"), ("timeStyle", "short")])
}

/// The same, with these options of `Intl.DateTimeFormat`.
pub(crate) fn date(language: &str, seconds: u32, parts: &[(&str, &str)]) -> String {
    let options = Object::new();
    for &(part, style) in parts {
        _ = js_sys::Reflect::set(&options, &part.into(), &style.into());
    }
    let date = js_sys::Date::new(&(f64::from(seconds) * 1000.0).into());
    date.to_locale_string(language, &options).into()
}
