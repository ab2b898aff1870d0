//! The only place that calls the browser.

pub(crate) mod boot;
pub(crate) mod element;
pub(crate) mod input;
pub(crate) mod intl;
pub(crate) mod json;
pub(crate) mod offline;
pub(crate) mod page;
pub(crate) mod reader;
pub(crate) mod sound;
pub(crate) mod storage;
pub(crate) mod time;
pub(crate) mod transfer;
pub(crate) mod wake_lock;
pub(crate) mod worker;

/// 32 bits from the system's source of randomness.
pub(crate) fn random() -> u32 {
    getrandom::u32().unwrap_or_else(|_| (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
}
