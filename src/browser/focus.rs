//! The keyboard's focus. Pages move it by an effect of their store.

use std::cell::Cell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    FocusOptions, HtmlElement, HtmlInputElement, HtmlTextAreaElement, KeyboardEvent,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

thread_local! {
    static USERS_MOVES: Cell<u32> = const { Cell::new(0) };
}

/// Counts [`users_moves`] from now on.
pub fn watch() {
    for name in ["pointerdown", "keydown"] {
        let options = EventListenerOptions::run_in_capture_phase();
        let count = |event: &web_sys::Event| {
            if event.dyn_ref::<KeyboardEvent>().is_none_or(|key| key.key() == "Tab") {
                USERS_MOVES.set(USERS_MOVES.get() + 1);
            }
        };
        EventListener::new_with_options(&window(), name, options, count).forget();
    }
}

/// How often the user has put the focus somewhere, by a press or by Tab.
pub fn users_moves() -> u32 {
    USERS_MOVES.get()
}

pub fn move_to(id: &str) {
    if let Some(element) = element(id) {
        let _ = element.focus();
    }
}

pub fn move_without_scrolling(id: &str) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = element(id) {
        let _ = element.focus_with_options(&options);
    }
}

pub fn select_text(id: &str) {
    move_to(id);
    let Some(element) = element(id) else { return };
    if let Some(field) = element.dyn_ref::<HtmlInputElement>() {
        field.select();
    } else if let Some(field) = element.dyn_ref::<HtmlTextAreaElement>() {
        field.select();
    }
}

pub fn reveal(id: &str) {
    if let Some(element) = element(id) {
        element.scroll_into_view();
    }
}

/// Scrolls as little as will show the element, with its `scroll-margin`.
pub fn bring_into_view(id: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = element(id) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Takes the focus from whatever has it.
pub fn release() {
    if let Some(element) = document().active_element() {
        let _ = element.unchecked_into::<HtmlElement>().blur();
    }
}

fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}
