//! Ways in and out of the page: the clipboard, the share sheet, files and pictures.

use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, FileReader, HtmlElement, HtmlInputElement, Node};
use yew::NodeRef;

use super::page::document;
use super::settle;
use super::time::Timeout;

/// Ample for the browser to begin a download, after which it holds the content itself.
const DOWNLOAD_MILLIS: u32 = 60_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn can_share(what: &Object) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(what: &Object) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(catch, js_name = tidetablePicture)]
    fn take_picture(
        holder: &Node,
        theme: &str,
        width: u16,
        height: u16,
        alt: &str,
    ) -> Result<js_sys::Promise, JsValue>;

    pub(crate) type Blob;

    #[wasm_bindgen(constructor)]
    fn new(parts: &Array, options: &Object) -> Blob;

    /// In bytes.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn size(this: &Blob) -> f64;

    #[wasm_bindgen(method, catch, js_name = arrayBuffer)]
    fn array_buffer(this: &Blob) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(js_namespace = URL, js_name = createObjectURL)]
    fn address_of(blob: &Blob) -> String;

    #[wasm_bindgen(js_namespace = URL, js_name = revokeObjectURL)]
    fn forget(address: &str);

    type TextArea;

    #[wasm_bindgen(method)]
    fn select(this: &TextArea);
}

/// False where the clipboard is denied.
pub(crate) async fn copy(text: &str) -> bool {
    settle(write_text(text)).await.is_some()
}

/// Selects all of a field's text, to be copied by hand.
pub(crate) fn select(field: &NodeRef) {
    if let Some(field) = field.cast::<HtmlElement>() {
        _ = field.focus();
        field.unchecked_ref::<TextArea>().select();
    }
}

fn object_with(name: &str, value: &str) -> Object {
    let object = Object::new();
    _ = Reflect::set(&object, &name.into(), &value.into());
    object
}

/// False also in a frame that has not been allowed to.
pub(crate) fn can_send(link: &str) -> bool {
    can_share(&object_with("url", link)).unwrap_or(false)
}

/// Offers a link to the device's other apps. False if that failed, but not if it was cancelled.
pub(crate) async fn send(link: &str, words: &str) -> bool {
    let message = object_with("url", link);
    if !words.is_empty() {
        _ = Reflect::set(&message, &"text".into(), &words.into());
    }
    let Ok(sending) = share(&message) else { return false };
    let is_cancelled = |error| Reflect::get(&error, &"name".into()) == Ok("AbortError".into());
    JsFuture::from(sending).await.map_or_else(is_cancelled, |_| true)
}

/// Two `data:` addresses.
#[derive(serde::Deserialize)]
pub(crate) struct Picture {
    pub(crate) png: String,
    pub(crate) svg: String,
}

/// Of the drawing that `holder` has in it.
pub(crate) async fn picture(
    holder: &NodeRef,
    theme: &str,
    (width, height): (u16, u16),
    alt: &str,
) -> Option<Picture> {
    let taken = settle(take_picture(&holder.get()?, theme, width, height, alt)).await?;
    serde_wasm_bindgen::from_value(taken).ok()
}

/// A frame, or a tab opened from one, may be denied this, and is never told.
pub(crate) fn download(name: &str, text: &str) {
    let Some(Ok(link)) = document().map(|document| document.create_element("a")) else { return };
    let kind = if name.ends_with(".json") { "application/json" } else { "text/plain" };
    let address = address_of(&Blob::new(&Array::of1(&text.into()), &object_with("type", kind)));
    _ = link.set_attribute("href", &address);
    _ = link.set_attribute("download", name);
    link.unchecked_into::<HtmlElement>().click();
    Timeout::new(DOWNLOAD_MILLIS, move || forget(&address)).forget();
}

/// Takes the file out of the field that sent the event, so that the same one can be picked again.
pub(crate) fn take_picked_file(event: &Event) -> Option<Blob> {
    let field: HtmlInputElement = event.target()?.unchecked_into();
    let file = Reflect::get_u32(&Reflect::get(&field, &"files".into()).ok()?, 0).ok()?;
    field.set_value("");
    file.is_object().then(|| file.unchecked_into())
}

impl Blob {
    /// The file's bytes, and its text with U+FFFD in place of whatever is not text.
    pub(crate) async fn read(&self) -> Option<(Vec<u8>, String)> {
        let bytes = Uint8Array::new(&settle(self.array_buffer()).await?).to_vec();
        // The browser goes by a byte-order mark, but UTF-16 without one must import too.
        let label = match bytes[..] {
            [1..=0x7f, 0, ..] => "utf-16le",
            [0, 1..=0x7f, ..] => "utf-16be",
            _ => "utf-8",
        };
        let reader = FileReader::new().ok()?;
        let ended = js_sys::Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
        settle(reader.read_as_text_with_label(self.unchecked_ref(), label).map(|()| ended)).await?;
        Some((bytes, reader.result().ok()?.as_string()?))
    }
}
