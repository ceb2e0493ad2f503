//! Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, or the same with ⌘.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::events::{is_from_field, use_document_event};
use crate::state::history::Direction;

pub fn direction_of(event: &KeyboardEvent) -> Option<Direction> {
    match event.key().as_str() {
        _ if !(event.ctrl_key() || event.meta_key()) => None,
        "z" | "Z" if !event.shift_key() => Some(Direction::Undo),
        "z" | "Z" | "y" | "Y" => Some(Direction::Redo),
        _ => None,
    }
}

/// Calls back with each such key, unless a field or a part of the page takes it for itself.
#[hook]
pub fn use_undo_keys(on_key: Callback<Direction>) {
    let on_keydown = Callback::from(move |event: Event| {
        let key = event.dyn_ref().and_then(direction_of);
        if let Some(key) = key.filter(|_| !event.default_prevented() && !is_from_field(&event)) {
            event.prevent_default();
            on_key.emit(key);
        }
    });
    use_document_event("keydown", on_keydown);
}
