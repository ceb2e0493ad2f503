//! A worker that another worker has started.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use futures_channel::mpsc::{self, UnboundedReceiver};
use futures_util::{FutureExt, StreamExt};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Interval;
use samedoku_formats::pages::{Loss, PAGE_TIME};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions};

use crate::message::{self, FromWorker, ToWorker};

/// How often a caller that waits gets to look for a cancel.
const TICK: Duration = Duration::from_millis(250);

/// How many workers the device can run at once.
pub fn cores() -> usize {
    (message::scope().navigator().hardware_concurrency() as usize).max(1)
}

/// What came of waiting a little.
pub enum Heard<Reply> {
    Reply(Reply),
    Nothing,
    Lost(Loss),
    /// Its program could not be fetched.
    NotLoaded,
}

enum Signal {
    Reply(Vec<u8>),
    Error,
    /// With the time that it has had for its job since the last.
    Tick(Duration),
}

/// The way in, which opens once the worker listens.
struct Inbox {
    worker: Worker,
    is_open: Cell<bool>,
    held: RefCell<Option<JsValue>>,
}

impl Inbox {
    fn deliver(&self) {
        if let Some(job) = self.held.borrow_mut().take_if(|_| self.is_open.get()) {
            // Bytes and blobs can always be posted.
            let _ = self.worker.post_message(&job);
        }
    }

    fn hear(&self, message: Option<FromWorker>) -> Option<Signal> {
        match message {
            Some(FromWorker::Ready) => {
                self.is_open.set(true);
                self.deliver();
                None
            }
            Some(FromWorker::Reply(_, reply)) => Some(Signal::Reply(reply)),
            Some(FromWorker::Done(_)) => None,
            _ => Some(Signal::Error),
        }
    }
}

/// One worker, which ends when this is dropped.
pub struct Subworker {
    inbox: Rc<Inbox>,
    signals: UnboundedReceiver<Signal>,
    /// Counted in ticks, which stop while the device sleeps.
    silence: Duration,
    _sources: ([EventListener; 2], Interval),
}

impl Subworker {
    /// Starts the worker program of this name.
    pub fn start(program: &str) -> Result<Self, JsValue> {
        let options = WorkerOptions::new();
        options.set_name(program);
        // All workers start from one script, so this one is of our own build.
        let worker = Worker::new_with_options(&message::scope().location().href(), &options)?;
        let inbox = Rc::new(Inbox { worker, is_open: false.into(), held: None.into() });
        let (sender, signals) = mpsc::unbounded();
        let listeners = ["message", "error"].map(|name| {
            let (sender, own) = (sender.clone(), inbox.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&inbox.worker, name, options, move |event| {
                // Or an error would go on to the page, as a crash of this worker.
                event.prevent_default();
                let message = event.dyn_ref().map(MessageEvent::data).and_then(FromWorker::from_js);
                if let Some(signal) = own.hear(message) {
                    let _ = sender.unbounded_send(signal);
                }
            })
        });
        let own = inbox.clone();
        let ticks = Interval::new(TICK.as_millis() as u32, move || {
            // A slow download is no fault of the job.
            let _ = sender.unbounded_send(Signal::Tick(if own.is_open.get() {
                TICK
            } else {
                Duration::ZERO
            }));
        });
        Ok(Self { inbox, signals, silence: Duration::ZERO, _sources: (listeners, ticks) })
    }

    /// Gives it the job of this name, at once or as soon as it listens.
    pub fn ask(&mut self, name: &str, job: &impl Serialize, attachment: JsValue) {
        let (name, job) = (name.to_owned(), message::encode(job));
        self.inbox.held.replace(Some(ToWorker::Start { id: 0, name, job, attachment }.to_js()));
        self.inbox.deliver();
        self.silence = Duration::ZERO;
    }

    pub async fn listen<Reply: DeserializeOwned>(&mut self) -> Heard<Reply> {
        match self.signals.next().await.unwrap_or(Signal::Error) {
            Signal::Reply(reply) => {
                self.silence = Duration::ZERO;
                return message::decode(&reply).map_or(Heard::Lost(Loss::Crash), Heard::Reply);
            }
            Signal::Tick(time) => self.silence += time,
            Signal::Error if !self.inbox.is_open.get() => return Heard::NotLoaded,
            Signal::Error => return Heard::Lost(Loss::Crash),
        }
        if self.silence > PAGE_TIME { Heard::Lost(Loss::Silence) } else { Heard::Nothing }
    }

    /// The next of the replies that have come, without waiting.
    pub fn reply_so_far<Reply: DeserializeOwned>(&mut self) -> Option<Reply> {
        loop {
            if let Heard::Reply(reply) = self.listen().now_or_never()? {
                return Some(reply);
            }
        }
    }
}

impl Drop for Subworker {
    fn drop(&mut self) {
        self.inbox.worker.terminate();
    }
}
