//! Copy and paste.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use super::events::{is_from_field, use_document_event};

/// Whether the text reached the clipboard. Browsers offer none to a page served without HTTPS.
pub async fn copy(text: &str) -> bool {
    let clipboard = gloo::utils::window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Calls back with the text of each paste that lands anywhere but in a field.
#[hook]
pub fn use_paste(on_paste: Callback<String>) {
    use_document_event(
        "paste",
        Callback::from(move |event: Event| {
            let data = event.dyn_ref::<ClipboardEvent>().and_then(ClipboardEvent::clipboard_data);
            let text = data.and_then(|data| data.get_data("text/plain").ok());
            if let Some(text) = text.filter(|_| !is_from_field(&event)) {
                event.prevent_default();
                on_paste.emit(text);
            }
        }),
    );
}
