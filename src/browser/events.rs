//! Listening beyond a component's own elements, and telling whose an event is.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// Whether an event comes from a field or a dialog, whose keys and pastes are its own.
pub fn is_from_field(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let fields = "input[type=text], input[type=search], input[type=number], textarea, dialog";
    target.is_some_and(|target| target.closest(fields).is_ok_and(|field| field.is_some()))
}

/// Whether a key belongs to the browser, as Alt+← does.
pub fn is_modified(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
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
