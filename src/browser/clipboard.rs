//! Copy and paste.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, Element};
use yew::prelude::*;

/// Whether the text reached the clipboard. Browsers offer none to a page served without HTTPS.
pub async fn copy(text: &str) -> bool {
    let clipboard = gloo::utils::window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Whether an event comes from a field or a dialog, whose keys and pastes are its own.
pub fn is_from_field(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let fields = "input[type=text], input[type=search], input[type=number], textarea, dialog";
    target.is_some_and(|target| target.closest(fields).is_ok_and(|field| field.is_some()))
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

/// Listens on the whole document for as long as the component lives.
#[hook]
pub fn use_document_event(name: &'static str, callback: Callback<Event>) {
    let latest = use_mut_ref(Callback::default);
    latest.replace(callback);
    use_effect_with(name, move |&name| {
        let options = EventListenerOptions::enable_prevent_default();
        let document = gloo::utils::document();
        let listener = EventListener::new_with_options(&document, name, options, move |event| {
            let callback = latest.borrow().clone();
            callback.emit(event.clone());
        });
        move || drop(listener)
    });
}
