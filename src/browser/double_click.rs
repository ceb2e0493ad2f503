//! A double click does a thing once, also where its first half has put something else in place.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

use super::events::closest;

const DOUBLE_TAP_MS: f64 = 300.0;
const DOUBLE_CLICK_MS: f64 = 500.0;
const DOUBLE_PIXELS: u32 = 16;
/// Android counts taps as one double tap though a fingertip or two lie between them.
const FINGERTIP_PIXELS: u32 = 32;

/// What a press has landed on.
#[derive(Clone, Copy, PartialEq)]
enum Surface {
    /// Something marked `data-repeats`.
    Repeating,
    Control,
    Other,
}

/// The latest press, beside the one before.
struct Press {
    event: PointerEvent,
    surface: Surface,
    is_quick: bool,
    /// Whether it counts even as the second half of a double click.
    may_repeat: bool,
}

/// Drops the second half of a double click that begins or ends on a control, unless both halves
/// are on controls that are marked `data-repeats`.
pub fn drop_second_clicks() {
    let latest = Rc::new(RefCell::new(None::<Press>));
    let listen = |name, handle: fn(&mut Option<Press>, &Event)| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let latest = latest.clone();
        let on_event = move |event: &Event| handle(&mut latest.borrow_mut(), event);
        EventListener::new_with_options(&window(), name, options, on_event).forget();
    };
    listen("pointerdown", |latest, event| {
        let press = Press::after(latest.take(), event.unchecked_ref());
        // This event has no count of clicks, and begins a stroke on a strip.
        if press.is_quick && !press.may_repeat {
            event.stop_propagation();
        }
        *latest = Some(press);
    });
    // Two clicks with typing between them are two acts, however quick.
    listen("beforeinput", |latest, _| *latest = None);
    // The first of these would move the focus.
    for name in ["mousedown", "click"] {
        listen(name, |latest, event| {
            if latest.as_ref().is_some_and(|press| press.drops(event.unchecked_ref())) {
                event.prevent_default();
                event.stop_immediate_propagation();
            }
        });
    }
}

impl Press {
    fn after(earlier: Option<Self>, event: &PointerEvent) -> Self {
        let surface = Surface::of(event);
        Self {
            event: event.clone(),
            surface,
            is_quick: earlier.as_ref().is_some_and(|earlier| is_double(&earlier.event, event)),
            may_repeat: earlier.is_none_or(|earlier| {
                let repeats = earlier.surface == surface && surface != Surface::Control;
                repeats || pixels_between(&earlier.event, event) > FINGERTIP_PIXELS
            }),
        }
    }

    fn drops(&self, click: &MouseEvent) -> bool {
        let is_second = match click.detail() {
            0 => false,
            // Safari counts clicks, but not taps.
            1 => self.is_quick && is_touch(&self.event),
            _ => true,
        };
        is_second && !self.may_repeat
    }
}

impl Surface {
    fn of(event: &Event) -> Self {
        if closest(event, "[data-repeats]").is_some() {
            Self::Repeating
        } else if closest(event, "a, button, .button, summary, .tick, [data-once]").is_some() {
            Self::Control
        } else {
            Self::Other
        }
    }
}

fn is_double(first: &PointerEvent, second: &PointerEvent) -> bool {
    let longest = if is_touch(second) { DOUBLE_TAP_MS } else { DOUBLE_CLICK_MS };
    second.time_stamp() - first.time_stamp() < longest
        && pixels_between(first, second) < DOUBLE_PIXELS
}

fn pixels_between(first: &PointerEvent, second: &PointerEvent) -> u32 {
    let across = second.client_x().abs_diff(first.client_x());
    across.max(second.client_y().abs_diff(first.client_y()))
}

fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}
