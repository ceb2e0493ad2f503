//! All that touches the browser beyond drawing.

pub mod address;
pub mod clipboard;
pub mod events;
pub mod files;
pub mod folders;
pub mod job;
pub mod storage;
pub mod undo_keys;
pub mod worker;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

/// Moves the keyboard's focus to the element with this id, if there is one.
pub fn focus(id: &str) {
    if let Some(element) = gloo::utils::document().get_element_by_id(id) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Focuses a text field, so that typing replaces what stands in it.
pub fn select(id: &str) {
    focus(id);
    if let Some(field) = gloo::utils::document().get_element_by_id(id) {
        field.unchecked_into::<HtmlInputElement>().select();
    }
}

/// What stands in the field that an event comes from.
pub fn value_of(event: &Event) -> String {
    event
        .target()
        .map(|field| field.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}

/// A seed that differs from call to call.
pub fn fresh_seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// Takes the keyboard's focus from whatever has it.
pub fn blur() {
    if let Some(element) = gloo::utils::document().active_element() {
        let _ = element.unchecked_into::<HtmlElement>().blur();
    }
}
