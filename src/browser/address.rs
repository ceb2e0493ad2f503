//! Reading and writing the address bar.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use samedoku_puzzle::Role;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::{cut_outs, scrolling};
use crate::state::route::{Link, Page, Route};
use crate::state::store::HistoryEntry;

/// Browsers ignore a page that writes its address about 100 times in 10 seconds, which a held
/// key would do. Past this many, a write waits for a lull.
const PROMPT_WRITES: u32 = 70;
const WINDOW_MS: f64 = 10_000.0;
const LULL_MS: u32 = 300;

#[derive(Default)]
struct Writer {
    /// The address as the app last read or wrote it.
    known: String,
    window_start: f64,
    writes: u32,
    waiting: Option<(String, Timeout)>,
}

thread_local! {
    static WRITER: RefCell<Writer> = RefCell::default();
    static LISTENERS: RefCell<Vec<Callback<Route>>> = RefCell::default();
}

/// Follows the address from now on.
pub fn watch() {
    WRITER.with_borrow_mut(Writer::catch_up);
    let on_change = |_: &_| {
        WRITER.with_borrow_mut(Writer::catch_up);
        scrolling::follow_entry();
        arrive_again();
    };
    EventListener::new(&window(), "hashchange", on_change).forget();
    // The click may be on a link, and Back from there must find the latest address.
    let options = EventListenerOptions::run_in_capture_phase();
    let flush = |_: &_| WRITER.with_borrow_mut(Writer::flush);
    EventListener::new_with_options(&window(), "click", options, flush).forget();
}

/// Calls back at each later arrival: by a link, Back or Forward.
pub fn on_arrival(listener: Callback<Route>) {
    LISTENERS.with_borrow_mut(|listeners| listeners.push(listener));
}

/// Does as though the user had just come to the present address.
pub fn arrive_again() {
    WRITER.with_borrow_mut(Writer::flush);
    let route = current();
    for listener in LISTENERS.with_borrow(Vec::clone) {
        listener.emit(route.clone());
    }
}

pub fn current() -> Route {
    read(&hash())
}

/// With the cut-outs that this tab keeps for its puzzles.
pub fn read(hash: &str) -> Route {
    let mut route = Route::parse(hash);
    if let Route::Compare(Link::To(pair)) = &mut route {
        Role::ALL.into_iter().for_each(|role| cut_outs::receive(&mut pair[role]));
    }
    route
}

pub fn page() -> Option<Page> {
    Page::named_by(&hash())
}

/// The app's own address, without a page.
pub fn base() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split('#').next().unwrap_or_default().to_owned()
}

/// Puts a page's question in the address. This is no arrival.
pub fn write(route: &Route, entry: HistoryEntry) {
    WRITER.with_borrow_mut(|writer| writer.write(route.to_string(), entry));
}

/// Goes to an address, given from its `#` on, in place of the present one.
pub fn replace(hash: &str) {
    let _ = window().location().replace(&(base() + hash));
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

impl Writer {
    fn catch_up(&mut self) {
        self.known = hash();
        self.waiting = None;
    }

    fn write(&mut self, address: String, entry: HistoryEntry) {
        let now = js_sys::Date::now();
        if now - self.window_start > WINDOW_MS {
            self.window_start = now;
            self.writes = 0;
        }
        self.writes += 1;
        if entry == HistoryEntry::New {
            self.flush();
            self.commit(&address, entry);
        } else if self.writes <= PROMPT_WRITES {
            self.waiting = None;
            self.commit(&address, entry);
        } else {
            let lull = Timeout::new(LULL_MS, || WRITER.with_borrow_mut(Self::flush));
            self.waiting = Some((address, lull));
        }
    }

    fn flush(&mut self) {
        if let Some((address, _)) = self.waiting.take() {
            self.commit(&address, HistoryEntry::Same);
        }
    }

    fn commit(&mut self, address: &str, entry: HistoryEntry) {
        // A quick second Back can come before the page has drawn the first.
        if hash() != self.known || address == self.known {
            return;
        }
        let history = history();
        let _ = match entry {
            HistoryEntry::New => history.push_state_with_url(&JsValue::NULL, "", Some(address)),
            HistoryEntry::Same => {
                let state = history.state().unwrap_or(JsValue::NULL);
                history.replace_state_with_url(&state, "", Some(address))
            }
        };
        scrolling::follow_entry();
        self.known = hash();
    }
}
