//! Trigonometry from the browser, which spares the download its tables.

use super::HAS_BROWSER;

pub(crate) fn sin_cos(radians: f32) -> (f32, f32) {
    if HAS_BROWSER {
        let radians = f64::from(radians);
        (js_sys::Math::sin(radians) as f32, js_sys::Math::cos(radians) as f32)
    } else {
        radians.sin_cos()
    }
}
