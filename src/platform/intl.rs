//! The browser's knowledge of languages, which costs the download nothing.
//! Native tests have no browser, and get plain English.

use js_sys::Intl::{NumberFormat, PluralRules};
use js_sys::{Array, Function, JsString, Object};
use wasm_bindgen::JsValue;

const HAS_BROWSER: bool = cfg!(target_arch = "wasm32");

/// How one language writes and counts whole numbers.
pub(crate) struct Numbers(Option<(Function, PluralRules)>);

impl Numbers {
    pub(crate) fn new(language: &str) -> Self {
        Self(HAS_BROWSER.then(|| {
            let (locales, options) = (Array::of1(&language.into()), Object::new());
            (NumberFormat::new(&locales, &options).format(), PluralRules::new(&locales, &options))
        }))
    }

    pub(crate) fn write(&self, number: i64) -> String {
        // Every language writes these alike, and they are nearly all that a table shows.
        let needs_browser = self.0.as_ref().filter(|_| !(0..1000).contains(&number));
        let written = needs_browser
            .and_then(|(format, _)| format.call1(&JsValue::NULL, &(number as f64).into()).ok());
        written.and_then(|text| text.as_string()).unwrap_or_else(|| number.to_string())
    }

    /// "one", "few", "other" and so on.
    pub(crate) fn plural(&self, number: i64) -> String {
        match &self.0 {
            Some((_, rules)) => rules.select(number as f64).into(),
            None => if number == 1 { "one" } else { "other" }.to_owned(),
        }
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
    let options = Object::new();
    for (part, style) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        _ = js_sys::Reflect::set(&options, &part.into(), &style.into());
    }
    let date = js_sys::Date::new(&(f64::from(seconds) * 1000.0).into());
    date.to_locale_string(language, &options).into()
}
