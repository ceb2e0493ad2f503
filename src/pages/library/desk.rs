//! Joins the page's state to the browser: takes actions, and carries out their effects.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::Array;
use samedoku_workers::Kind;
use samedoku_workers::library::Request;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::worker::{Running, Update, Worker};
use crate::browser::{self, address, files, storage};
use crate::state::library::{Action, Effect, Focus, Library, Line};
use crate::state::route::Page;

/// Lives as long as the app does.
#[derive(Clone)]
pub struct Desk(Rc<Parts>);

struct Parts {
    state: RefCell<Library>,
    redraw: UseForceUpdateHandle,
    /// The keeper first.
    workers: RefCell<Vec<Worker>>,
    lines: RefCell<Vec<(Line, Running)>>,
    /// The files or the paste chosen last.
    chosen: RefCell<JsValue>,
}

impl Desk {
    pub fn new(redraw: UseForceUpdateHandle) -> Self {
        Self(Rc::new(Parts {
            state: RefCell::default(),
            redraw,
            workers: RefCell::new(vec![Worker::new(Kind::Heavy)]),
            lines: RefCell::default(),
            chosen: RefCell::default(),
        }))
    }

    pub fn state(&self) -> Ref<'_, Library> {
        self.0.state.borrow()
    }

    pub fn send(&self, action: Action) {
        let effects = self.0.state.borrow_mut().apply(action);
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        self.0.redraw.force_update();
    }

    /// A handler that sends one action.
    pub fn on<Event>(&self, action: Action) -> Callback<Event> {
        self.with(move |_, _| action.clone())
    }

    /// A handler that makes its action from the event.
    pub fn with<Event>(
        &self,
        action: impl Fn(&Self, Event) -> Action + 'static,
    ) -> Callback<Event> {
        let desk = self.clone();
        Callback::from(move |event| desk.send(action(&desk, event)))
    }

    /// Keeps files for the request that reads them, and counts them.
    pub fn choose_files(&self, files: Vec<File>) -> usize {
        self.0.chosen.replace(files.iter().collect::<Array>().into());
        files.len()
    }

    pub fn choose_text(&self, text: &str) {
        self.0.chosen.replace(files::text_blob(text, "").iter().collect::<Array>().into());
    }

    pub fn check_persistence(&self, may_ask: bool) {
        let desk = self.clone();
        spawn_local(async move { desk.send(Action::Persistent(storage::persists(may_ask).await)) });
    }

    fn carry_out(&self, effect: Effect) {
        match effect {
            Effect::Ask(line, request) => self.ask(line, &request),
            Effect::Cancel(line) => self.0.lines.borrow_mut().retain(|(busy, _)| *busy != line),
            Effect::Seats(count) => {
                self.0.lines.borrow_mut().retain(|(busy, _)| !matches!(busy, Line::Seat(_)));
                self.0.workers.borrow_mut().resize_with(count, || Worker::new(Kind::Heavy));
            }
            Effect::Download { name, url } => drop(files::save_url(&name, &url)),
            Effect::Address(query) if address::page() == Some(Page::Library) => {
                address::write(
                    &crate::state::route::Route::parse(&Page::Library.address(&query)),
                    crate::state::store::HistoryEntry::Same,
                );
            }
            Effect::Address(_) => {}
            Effect::AskPersistence => self.check_persistence(true),
            Effect::Focus(focus) => focus_when_drawn(focus.id().into()),
        }
    }

    fn ask(&self, line: Line, request: &Request) {
        self.carry_out(Effect::Cancel(line));
        let reads = matches!(request, Request::Import(_) | Request::Restore | Request::Read);
        let attachment = if reads { self.0.chosen.borrow().clone() } else { JsValue::UNDEFINED };
        let seat = if let Line::Seat(seat) = line { seat } else { 0 };
        let desk = self.clone();
        let running = self.0.workers.borrow()[seat].run(request, attachment, move |update| {
            desk.send(match update {
                Update::Reply(reply) => Action::Replied(line, reply),
                Update::Done => Action::Ended(line, None),
                Update::Failed(cause) => Action::Ended(line, Some(cause.to_string())),
            });
        });
        self.0.lines.borrow_mut().push((line, running));
    }
}

pub fn focus_when_drawn(id: String) {
    let arrive = if id == Focus::NameField.id() {
        browser::focus::select_text
    } else {
        browser::focus::move_to
    };
    Timeout::new(0, move || arrive(&id)).forget();
}
