//! Listening beyond a component's own elements, and telling whose an event is.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

/// Whether an event comes from a field or a dialog, whose keys and pastes are its own.
pub fn is_from_field(event: &Event) -> bool {
    let fields = "input[type=text], input[type=search], input[type=number], textarea, dialog";
    closest(event, fields).is_some()
}

/// The nearest element at or around an event's target that fits the selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The `data-number` at or around an event's target, such as a cell's.
pub fn number_at(event: &Event) -> Option<usize> {
    number_of(&closest(event, "[data-number]")?)
}

pub fn number_of(element: &Element) -> Option<usize> {
    element.get_attribute("data-number")?.parse().ok()
}

/// What stands in the field that an event comes from.
pub fn value_of(event: &Event) -> String {
    let field = event.target().map(JsCast::unchecked_into::<HtmlInputElement>);
    field.map(|field| field.value()).unwrap_or_default()
}

/// Whether a key belongs to the browser, as Alt+← does.
pub fn is_modified(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

/// Listens on the whole document for as long as the component lives.
#[hook]
pub fn use_document_event(name: &'static str, callback: Callback<Event>) {
    let latest = use_mut_ref(Callback::default);
    use_effect({
        let latest = latest.clone();
        move || *latest.borrow_mut() = callback
    });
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
