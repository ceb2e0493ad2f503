//! A link of ours that is pasted on another page leads to its own.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event};

use super::address;
use super::events::{closest, is_from_field};
use crate::state::route::{Page, Route, unwrapped};

/// Longer text is no link, and is not worth searching.
const LONGEST: usize = samedoku_formats::own_link::LONGEST_WRAPPED;

/// From now on, and before any page hears of the paste.
pub fn follow() {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let on_paste = |event: &Event| {
        if let Some(hash) = destination(event) {
            event.prevent_default();
            event.stop_immediate_propagation();
            let _ = window().location().set_hash(&hash);
        }
    };
    EventListener::new_with_options(&window(), "paste", options, on_paste).forget();
}

fn destination(event: &Event) -> Option<String> {
    let text = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok();
    let text = unwrapped(text.filter(|text| text.len() <= LONGEST)?);
    let link = Some(text.trim()).filter(|link| !link.contains(char::is_whitespace))?;
    let hash = Some(&link[link.find("#/")?..]).filter(|hash| hash.len() > "#/".len())?;
    let (route, here) = (Route::parse(hash), address::page()?);
    // Where a Sudoku is asked for, one in a link is taken as such.
    let takes_sudoku = matches!(here, Page::Compare | Page::Check | Page::Library);
    let is_paste_box =
        matches!(here, Page::Compare | Page::Chessman) && closest(event, "dialog").is_some();
    let stays = route.page()? == here
        || takes_sudoku && route.holds_sudoku()
        || is_from_field(event) && !is_paste_box;
    (!stays).then(|| hash.into())
}
