//! Values as bytes and as URL-safe text, under the protocol's version.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;
use thiserror::Error;

use crate::keys::hash;

/// Postcard knows fields by their order, so any change to a type that is sent or stored needs a
/// new version.
pub(crate) const VERSION: u8 = 1;
const CHECK_BYTES: usize = 3;

/// Why a link or a stored room cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Unusable {
    #[error("it is cut short or garbled")]
    Damaged,
    #[error("it was made by a newer release")]
    Newer,
}

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    // Only a sequence of unknown length could fail, and none is used.
    postcard::to_allocvec(value).unwrap_or_default()
}

pub(crate) fn versioned(value: &impl Serialize) -> Vec<u8> {
    to_bytes(&(VERSION, value))
}

pub(crate) fn from_versioned<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unusable> {
    match bytes {
        [VERSION, body @ ..] => postcard::from_bytes(body).map_err(|_| Unusable::Damaged),
        [version, ..] if *version > VERSION => Err(Unusable::Newer),
        _ => Err(Unusable::Damaged),
    }
}

/// The version, the value and a checksum, which tells damaged from newer.
pub(crate) fn to_text(value: &impl Serialize) -> String {
    let mut bytes = versioned(value);
    bytes.extend(checksum(&bytes));
    URL_SAFE_NO_PAD.encode(bytes)
}

pub(crate) fn from_text<T: DeserializeOwned>(text: &str) -> Result<T, Unusable> {
    let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| Unusable::Damaged)?;
    match bytes.split_last_chunk() {
        Some((body, check)) if *check == checksum(body) => from_versioned(body),
        _ => Err(Unusable::Damaged),
    }
}

fn checksum(bytes: &[u8]) -> [u8; CHECK_BYTES] {
    let [first, second, third, ..] = hash("check", &bytes);
    [first, second, third]
}

/// For `#[serde(with)]`: a type that has a text form of its own, which also checks it.
pub(crate) mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&value.to_string())
    }

    pub(crate) fn deserialize<'de, D, T>(from: D) -> Result<T, D::Error>
    where
        D: Deserializer<'de>,
        T: FromStr<Err: Display>,
    {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}
