//! The `heavy` worker's end of the `vision` worker.

use std::cell::RefCell;
use std::time::Duration;

use futures_channel::mpsc::{self, UnboundedReceiver};
use futures_util::StreamExt;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::{Interval, Timeout};
use samedoku_formats::pages::{Loss, PAGE_TIME};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, MessageEvent, Worker, WorkerOptions};

use super::request::{Reply, Request};
use crate::message::{self, FromWorker, ToWorker};

/// How often a caller that waits gets to look for a cancel.
const TICK: Duration = Duration::from_millis(250);
/// A worker never gives memory back, so one that has nothing to do is ended.
const IDLE_MS: u32 = 5000;

thread_local! {
    /// Kept for the next file of a folder, with the timer that ends it.
    static IDLE: RefCell<Option<Connection>> = RefCell::default();
    static IDLE_TIMER: RefCell<Option<Timeout>> = RefCell::default();
}

/// What came of waiting a little.
pub enum Heard {
    Reply(Reply),
    Nothing,
    Lost(Loss),
    /// Its program could not be fetched.
    NotLoaded,
}

enum Signal {
    Message(FromWorker),
    Error,
    Tick,
}

/// One worker, which ends when this is dropped.
pub struct Connection {
    worker: Worker,
    signals: UnboundedReceiver<Signal>,
    /// A request waits here until the worker listens.
    held: Option<JsValue>,
    is_ready: bool,
    /// Counted in ticks, which stop while the device sleeps.
    silence: Duration,
    _sources: ([EventListener; 2], Interval),
}

impl Connection {
    /// Puts a request to the idle worker, or to a new one.
    pub fn ask(request: Request, file: &Blob) -> Result<Self, JsValue> {
        let mut connection = IDLE.take().map_or_else(Self::start, Ok)?;
        let (name, job) = (Request::JOB.to_owned(), message::encode(&request));
        connection.held =
            Some(ToWorker::Start { id: 0, name, job, attachment: file.into() }.to_js());
        connection.silence = Duration::ZERO;
        Ok(connection)
    }

    fn start() -> Result<Self, JsValue> {
        let options = WorkerOptions::new();
        options.set_name("vision");
        // All workers start from one script, so this one is of our own build.
        let worker = Worker::new_with_options(&message::scope().location().href(), &options)?;
        let (sender, signals) = mpsc::unbounded();
        let listeners = ["message", "error"].map(|name| {
            let (sender, options) =
                (sender.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&worker, name, options, move |event| {
                // Or an error would go on to the page, as a crash of this worker.
                event.prevent_default();
                let message = event.dyn_ref().map(MessageEvent::data).and_then(FromWorker::from_js);
                let _ = sender.unbounded_send(message.map_or(Signal::Error, Signal::Message));
            })
        });
        let ticks = Interval::new(TICK.as_millis() as u32, move || {
            drop(sender.unbounded_send(Signal::Tick))
        });
        Ok(Self {
            worker,
            signals,
            held: None,
            is_ready: false,
            silence: Duration::ZERO,
            _sources: (listeners, ticks),
        })
    }

    pub async fn listen(&mut self) -> Heard {
        if let Some(request) = self.held.take_if(|_| self.is_ready)
            && self.worker.post_message(&request).is_err()
        {
            return Heard::Lost(Loss::Crash);
        }
        match self.signals.next().await.unwrap_or(Signal::Error) {
            Signal::Message(FromWorker::Ready) => self.is_ready = true,
            Signal::Message(FromWorker::Reply(_, reply)) => {
                self.silence = Duration::ZERO;
                return message::decode(&reply).map_or(Heard::Lost(Loss::Crash), Heard::Reply);
            }
            Signal::Message(FromWorker::Done(_)) => {}
            // A slow download is no fault of the file.
            Signal::Tick if !self.is_ready => {}
            Signal::Tick => self.silence += TICK,
            Signal::Error if !self.is_ready => return Heard::NotLoaded,
            Signal::Error | Signal::Message(_) => return Heard::Lost(Loss::Crash),
        }
        if self.silence > PAGE_TIME { Heard::Lost(Loss::Silence) } else { Heard::Nothing }
    }

    /// Keeps a worker that has given its last reply for the next request.
    pub fn release(self) {
        IDLE.set(Some(self));
        IDLE_TIMER.set(Some(Timeout::new(IDLE_MS, || IDLE.set(None))));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
