//! Back and reload return to where the user was. The browser cannot do it, since at that moment
//! the page is still waiting for its answers, and too short.

use std::cell::RefCell;
use std::collections::BTreeMap;

use gloo::events::EventListener;
use gloo::utils::{body, history, window};
use wasm_bindgen::prelude::*;
use web_sys::{ResizeObserver, ScrollRestoration};

use super::session;

const SESSION_NAME: &str = "scrolling";

#[derive(Default)]
struct Positions {
    /// The number that the present entry of the tab's history holds as its state.
    entry: Option<u32>,
    by_entry: BTreeMap<u32, i32>,
    /// Where to go once the page is tall enough.
    awaited: Option<i32>,
}

thread_local! {
    static POSITIONS: RefCell<Positions> = RefCell::default();
}

/// Takes over from the browser.
pub fn watch() {
    let _ = history().set_scroll_restoration(ScrollRestoration::Manual);
    let by_entry = session::load(SESSION_NAME).unwrap_or_default();
    POSITIONS.set(Positions { by_entry, ..Positions::default() });
    follow_entry();
    session::before_leaving(|| {
        POSITIONS.with_borrow_mut(|positions| {
            positions.note();
            session::save(SESSION_NAME, &positions.by_entry);
        });
    });
    let on_growth = Closure::<dyn Fn()>::new(approach).into_js_value();
    if let Ok(observer) = ResizeObserver::new(on_growth.unchecked_ref()) {
        observer.observe(&body());
    }
    for input in ["wheel", "pointerdown", "keydown"] {
        let give_way = |_: &_| POSITIONS.with_borrow_mut(|positions| positions.wait_for(None));
        EventListener::new(&window(), input, give_way).forget();
    }
}

/// The history may have moved to another entry, while the page is as it was.
pub(super) fn follow_entry() {
    let held = history().state().ok().and_then(|state| state.as_f64()).map(|entry| entry as u32);
    POSITIONS.with_borrow_mut(|positions| {
        if held.is_some() && held == positions.entry {
            return;
        }
        positions.note();
        let entry = held.unwrap_or_else(|| {
            let unused = positions.by_entry.keys().last().map_or(0, |last| last + 1);
            let _ = history().replace_state(&unused.into(), "");
            unused
        });
        positions.entry = Some(entry);
        positions.wait_for(positions.by_entry.get(&entry).copied());
    });
}

/// The page has been drawn after an arrival.
pub fn settle(is_another_page: bool) {
    if is_another_page {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
    approach();
}

fn approach() {
    POSITIONS.with_borrow_mut(|positions| {
        let Some(awaited) = positions.awaited else { return };
        window().scroll_to_with_x_and_y(0.0, awaited.into());
        if position().abs_diff(awaited) <= 1 {
            positions.awaited = None;
        }
    });
}

fn position() -> i32 {
    window().scroll_y().unwrap_or_default().round() as i32
}

impl Positions {
    /// Until the user acts, the style sheet keeps late answers from pushing the view down.
    fn wait_for(&mut self, position: Option<i32>) {
        self.awaited = position;
        let _ = body().toggle_attribute_with_force("data-returning", position.is_some());
    }

    fn note(&mut self) {
        if let Some(entry) = self.entry {
            self.by_entry.insert(entry, self.awaited.unwrap_or_else(position));
        }
    }
}
