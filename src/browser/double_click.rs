//! A double click does a thing once, also where its first half has put another button in place.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

use super::events::closest;

const DOUBLE_TAP_MS: f64 = 300.0;
const DOUBLE_TAP_PIXELS: u32 = 16;

/// Drops the second click on every control that is not marked `data-repeats`.
pub fn drop_second_clicks() {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    // Safari counts clicks, but not taps.
    let is_second_tap = Rc::new(Cell::new(false));
    let mut last_press = None::<PointerEvent>;
    let on_press = {
        let is_second_tap = is_second_tap.clone();
        move |event: &Event| {
            let press = event.unchecked_ref::<PointerEvent>();
            let earlier = last_press.replace(press.clone());
            is_second_tap.set(earlier.is_some_and(|earlier| is_double_tap(&earlier, press)));
        }
    };
    // Two clicks with typing between them are two acts, however quick.
    let has_typed = Rc::new(Cell::new(false));
    let on_typing = {
        let has_typed = has_typed.clone();
        move |_: &Event| has_typed.set(true)
    };
    let on_click = move |event: &Event| {
        let is_second = match event.unchecked_ref::<MouseEvent>().detail() {
            _ if has_typed.take() => false,
            0 => false,
            1 => is_second_tap.get(),
            _ => true,
        };
        let is_control = closest(event, "a, button, .button, summary, .tick").is_some();
        if is_second && is_control && closest(event, "[data-repeats]").is_none() {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    };
    EventListener::new_with_options(&window(), "pointerdown", options, on_press).forget();
    EventListener::new_with_options(&window(), "beforeinput", options, on_typing).forget();
    EventListener::new_with_options(&window(), "click", options, on_click).forget();
}

fn is_double_tap(first: &PointerEvent, second: &PointerEvent) -> bool {
    second.pointer_type() == "touch"
        && second.time_stamp() - first.time_stamp() < DOUBLE_TAP_MS
        && second.client_x().abs_diff(first.client_x()) < DOUBLE_TAP_PIXELS
        && second.client_y().abs_diff(first.client_y()) < DOUBLE_TAP_PIXELS
}
