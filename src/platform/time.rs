//! Clocks and timers.

pub(crate) use gloo_timers::callback::Timeout;

/// Since 1970, in the page and in workers alike.
pub(crate) fn millis() -> f64 {
    js_sys::Date::now()
}

/// Since 1970, as records count time.
pub(crate) fn seconds() -> u32 {
    (millis() / 1000.0) as u32
}
