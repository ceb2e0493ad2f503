//! Reading and writing the address bar.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::{document, history, window};
use wasm_bindgen::JsValue;

use crate::state::route::{Page, Route};

/// Browsers ignore a page that writes its address about 100 times in 10 seconds, which a held
/// key would do. Past this many, a write waits for a lull.
const PROMPT_WRITES: u32 = 70;
const WINDOW_MS: f64 = 10_000.0;
const LULL_MS: u32 = 300;

/// Whether Back should return to the address before this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    New,
    Same,
}

#[derive(Default)]
struct Memory {
    /// Each page's last question, so that a bare link to the page returns to it.
    queries: [String; Page::ALL.len()],
    /// The address as the app last read or wrote it.
    known: String,
    window_start: f64,
    writes: u32,
    waiting: Option<Timeout>,
    has_presented: bool,
}

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::default();
}

pub fn current() -> Route {
    let mut route = Route::parse(&hash());
    MEMORY.with_borrow_mut(|memory| {
        (memory.known, memory.waiting) = (hash(), None);
        if let Some(page) = route.page.filter(|_| route.query.is_empty()) {
            route.query.clone_from(&memory.queries[page as usize]);
        }
    });
    route
}

/// Puts a page's question in the address. This is no new visit to the page.
pub fn write(page: Page, query: &str, entry: Entry) {
    let address = page.address(query);
    MEMORY.with_borrow_mut(|memory| {
        query.clone_into(&mut memory.queries[page as usize]);
        let now = js_sys::Date::now();
        if now - memory.window_start > WINDOW_MS {
            (memory.window_start, memory.writes) = (now, 0);
        }
        memory.writes += 1;
        memory.waiting = None;
        if memory.writes <= PROMPT_WRITES || entry == Entry::New {
            memory.commit(&address, entry);
        } else {
            let commit = move || MEMORY.with_borrow_mut(|memory| memory.commit(&address, entry));
            memory.waiting = Some(Timeout::new(LULL_MS, commit));
        }
    });
}

/// Whether the address is that of `page`.
pub fn shows(page: Page) -> bool {
    Route::parse(&hash()).page == Some(page)
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

impl Memory {
    fn commit(&mut self, address: &str, entry: Entry) {
        // A quick second Back can come before the page has drawn the first.
        if hash() != self.known || address == self.known {
            return;
        }
        let _ = match entry {
            Entry::New => history().push_state_with_url(&JsValue::NULL, "", Some(address)),
            Entry::Same => history().replace_state_with_url(&JsValue::NULL, "", Some(address)),
        };
        self.known = hash();
    }
}

/// The app's own address, without a question.
pub fn base() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split('#').next().unwrap_or_default().to_owned()
}

/// Does for a change of page what a browser does for a new document.
pub fn present(page: Option<Page>) {
    document().set_title(&[page.map_or("No such page", Page::title), " · Samedoku"].concat());
    if MEMORY.with_borrow_mut(|memory| std::mem::replace(&mut memory.has_presented, true)) {
        super::focus("main");
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}
