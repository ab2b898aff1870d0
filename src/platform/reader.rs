//! Speaking to a screen reader, through `assets/access.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = tidetableReader)]
extern "C" {
    /// Reads out something that has happened.
    pub(crate) fn tell(line: &str);

    /// Reads out the elements that match, after all that there is to tell.
    pub(crate) fn ask(selector: &str);
}
