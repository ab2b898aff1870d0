//! JSON values as people and their tools leave them: `2`, `2.0` and `" 2 "` are all one.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{IgnoredAny, IntoDeserializer, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::problem::Fault;

/// A larger number may have been rounded by any tool that handled the file.
const MAX_EXACT: f64 = ((1_u64 << f64::MANTISSA_DIGITS) - 1) as f64;

/// A value that is yet to be parsed. One that is `null` is absent.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(transparent)]
pub(super) struct Loose<'a>(#[serde(borrow)] Option<&'a RawValue>);

/// Of two equal keys the later counts, where a derived struct would refuse both.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub(super) struct Object<'a>(#[serde(borrow)] BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    pub(super) fn field(&self, name: &str) -> Loose<'a> {
        Loose(self.0.get(name).copied().filter(|value| value.get() != "null"))
    }

    /// As a struct of [`Loose`] fields.
    pub(super) fn fields<T: Deserialize<'a> + Default>(self) -> T {
        T::deserialize(self.0.into_deserializer()).unwrap_or_default()
    }
}

impl<'a> Loose<'a> {
    pub(super) fn object(self) -> Option<Object<'a>> {
        Object::deserialize(self.0?).ok()
    }

    /// A list's items, but only one more than `most` of them, so that a huge list takes no room.
    pub(super) fn items(self, most: usize) -> Option<Vec<Self>> {
        self.0?.deserialize_seq(FirstItems(most + 1)).ok()
    }

    /// A string less the spaces round it, or else a truth value or a whole number, spelled out.
    pub(super) fn text(self) -> Option<String> {
        let value = self.0?;
        match value.get() {
            json @ ("true" | "false") => Some(json.to_owned()),
            json if json.starts_with('"') => Some(String::deserialize(value).ok()?.trim().into()),
            json => {
                let number: f64 = json.parse().ok()?;
                let is_exact = number.fract() == 0.0 && number.abs() <= MAX_EXACT;
                is_exact.then(|| (number as i64).to_string())
            }
        }
    }

    /// `name` is what a message calls the field.
    pub(super) fn required<T>(
        self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        self.text().and_then(|text| read(&text)).ok_or(Fault::Field(name))
    }

    pub(super) fn optional<T>(
        self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        self.0.map(|_| self.required(name, read)).transpose()
    }
}

struct FirstItems(usize);

impl<'a> Visitor<'a> for FirstItems {
    type Value = Vec<Loose<'a>>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        let first = items.take(self.0).collect::<Result<_, _>>()?;
        while list.next_element::<IgnoredAny>()?.is_some() {}
        Ok(first)
    }
}
