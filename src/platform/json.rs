//! The browser's JSON parser, which costs the download nothing.

use js_sys::{Array, Error, JSON, Number, Reflect};
use wasm_bindgen::prelude::*;

/// A parsed value. Native tests put another parser behind this.
pub(crate) trait Json: Sized {
    /// The error is the parser's own account of where the text goes wrong.
    fn parse(text: &str) -> Result<Self, String>;

    /// `None` also for `null`.
    fn field(&self, name: &str) -> Option<Self>;

    fn items(&self) -> Option<impl ExactSizeIterator<Item = Self>>;

    /// A string, or else a truth value or an exact whole number, spelled out.
    fn text(&self) -> Option<String>;
}

pub(crate) struct Parsed(JsValue);

impl Json for Parsed {
    fn parse(text: &str) -> Result<Self, String> {
        JSON::parse(text)
            .map(Self)
            .map_err(|error| error.unchecked_into::<Error>().message().into())
    }

    fn field(&self, name: &str) -> Option<Self> {
        let value = Reflect::get(&self.0, &name.into()).ok()?;
        (!value.is_null() && !value.is_undefined()).then_some(Self(value))
    }

    fn items(&self) -> Option<impl ExactSizeIterator<Item = Self>> {
        Some(self.0.dyn_ref::<Array>()?.iter().map(Self))
    }

    fn text(&self) -> Option<String> {
        self.0.as_string().or_else(|| {
            let is_plain = self.0.as_bool().is_some() || Number::is_safe_integer(&self.0);
            is_plain.then(|| JSON::stringify(&self.0).ok())?.map(String::from)
        })
    }
}
