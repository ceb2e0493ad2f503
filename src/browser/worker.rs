//! The page's end of a web worker: starts it on demand, cancels jobs, and replaces it if it fails.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use samedoku_workers::message::{self, FromWorker, JobId, ToWorker};
use samedoku_workers::{Job, WorkerKind};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ErrorEvent, MessageEvent, WorkerOptions};
use yew::Callback;

use super::passwords;
use crate::state::failure::Failure;

/// What is wrong with a worker as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// Its program could not be fetched or started.
    NotLoaded(WorkerKind),
    /// It stopped for this cause. Its next job starts another.
    Crashed(String),
}

/// What a job sends back: any number of replies, then one of the others.
#[derive(Clone, Debug, PartialEq)]
pub enum Update<Reply> {
    Reply(Reply),
    Done,
    Failed(Failure),
}

impl<Reply> Update<Reply> {
    /// The outcome of a job that replies once. Its end adds nothing to that.
    pub fn outcome(self) -> Option<Result<Reply, Failure>> {
        match self {
            Self::Reply(reply) => Some(Ok(reply)),
            Self::Failed(cause) => Some(Err(cause)),
            Self::Done => None,
        }
    }
}

type Listener = Rc<dyn Fn(Update<Vec<u8>>)>;

/// One worker. Its thread ends with the last clone.
#[derive(Clone)]
pub struct Worker(Rc<RefCell<Connection>>);

struct Connection {
    kind: WorkerKind,
    thread: Option<Thread>,
    listeners: Vec<(JobId, Listener)>,
    last_id: JobId,
}

struct Thread {
    worker: web_sys::Worker,
    /// Messages wait here until the worker listens.
    held: Option<Vec<JsValue>>,
    _events: [EventListener; 2],
}

/// A job under way. Dropping this cancels the job, and nothing more is heard of it.
#[must_use]
pub struct Running {
    worker: Worker,
    id: JobId,
}

thread_local! {
    static SHARED: [Worker; 2] = [WorkerKind::Quick, WorkerKind::Heavy].map(Worker::new);
    static TROUBLE: RefCell<Option<Trouble>> = RefCell::default();
    static ON_TROUBLE: RefCell<Callback<Option<Trouble>>> = RefCell::default();
}

/// Calls back with the latest trouble, and with `None` once it is over.
pub fn report_trouble_to(callback: Callback<Option<Trouble>>) {
    ON_TROUBLE.set(callback);
}

pub fn trouble() -> Option<Trouble> {
    TROUBLE.with_borrow(Clone::clone)
}

pub fn forget_trouble() {
    report(None);
}

fn report(trouble: Option<Trouble>) {
    TROUBLE.set(trouble.clone());
    ON_TROUBLE.with_borrow(Clone::clone).emit(trouble);
}

/// Runs a job on the worker of its kind that all pages share.
pub fn run<J: Job>(job: &J, listener: impl Fn(Update<J::Reply>) + 'static) -> Running {
    Worker::shared(J::WORKER).run(job, JsValue::UNDEFINED, listener)
}

impl Worker {
    /// A worker of one's own, to spread work or to keep data between jobs.
    pub fn new(kind: WorkerKind) -> Self {
        Self(Rc::new(RefCell::new(Connection {
            kind,
            thread: None,
            listeners: Vec::new(),
            last_id: 0,
        })))
    }

    pub fn shared(kind: WorkerKind) -> Self {
        SHARED.with(|workers| workers[kind as usize].clone())
    }

    /// Starts a job. The `attachment`, such as a `File`, reaches it as it is.
    pub fn run<J: Job>(
        &self,
        job: &J,
        attachment: JsValue,
        listener: impl Fn(Update<J::Reply>) + 'static,
    ) -> Running {
        let decoding = move |update: Update<Vec<u8>>| {
            listener(match update {
                Update::Reply(bytes) => message::decode(&bytes)
                    .map_or_else(|| Update::Failed(Failure::garbled()), Update::Reply),
                Update::Done => Update::Done,
                Update::Failed(cause) => Update::Failed(cause),
            });
        };
        self.start(J::NAME, message::encode(job), attachment, Rc::new(decoding))
    }

    /// The same for a job that is encoded already, and whose replies stay so.
    pub fn start(
        &self,
        name: &str,
        job: Vec<u8>,
        attachment: JsValue,
        listener: Listener,
    ) -> Running {
        let mut connection = self.0.borrow_mut();
        connection.last_id += 1;
        let id = connection.last_id;
        connection.listeners.push((id, listener));
        if connection.thread.is_none() {
            connection.thread = Thread::spawn(connection.kind, Rc::downgrade(&self.0));
        }
        if !connection.post(&ToWorker::Start { id, name: name.to_owned(), job, attachment }) {
            // Later, so that the caller holds its `Running` before it hears anything.
            let worker = self.clone();
            wasm_bindgen_futures::spawn_local(async move { worker.crash("it took no message") });
        }
        Running { worker: self.clone(), id }
    }

    fn receive(&self, message: FromWorker) {
        let (id, update) = match message {
            FromWorker::Ready => return self.begin(),
            FromWorker::Crashed(cause) => return self.crash(&cause),
            FromWorker::NeedsPassword(question) => {
                let worker = self.clone();
                let answer = move |password| {
                    worker.0.borrow_mut().post(&ToWorker::Password(password));
                };
                return passwords::ask(question, answer.into());
            }
            FromWorker::Reply(id, bytes) => (id, Update::Reply(bytes)),
            FromWorker::Done(id) => (id, Update::Done),
            FromWorker::Failed(id, cause) => (id, Update::Failed(Failure::Other(cause))),
        };
        let listener = match update {
            Update::Reply(_) => self.0.borrow().listener(id),
            _ => self.0.borrow_mut().forget(id),
        };
        if let Some(listener) = listener {
            listener(update);
        }
    }

    fn begin(&self) {
        self.0.borrow_mut().release_held();
        let mended = Some(Trouble::NotLoaded(self.0.borrow().kind));
        if TROUBLE.with_borrow(|trouble| *trouble == mended) {
            forget_trouble();
        }
    }

    /// The next job gets a new thread.
    fn crash(&self, cause: &str) {
        let thread = self.0.borrow_mut().thread.take();
        let listeners = std::mem::take(&mut self.0.borrow_mut().listeners);
        let (trouble, failure) = if thread.is_some_and(|thread| thread.held.is_none()) {
            let sentence = format!("The solver stopped: {cause}.");
            (Trouble::Crashed(cause.to_owned()), Failure::Other(sentence))
        } else {
            (Trouble::NotLoaded(self.0.borrow().kind), Failure::NotLoaded)
        };
        report(Some(trouble));
        for (_, listener) in listeners {
            listener(Update::Failed(failure.clone()));
        }
    }
}

impl Connection {
    fn listener(&self, id: JobId) -> Option<Listener> {
        self.listeners.iter().find(|(other, _)| *other == id).map(|(_, found)| found.clone())
    }

    fn forget(&mut self, id: JobId) -> Option<Listener> {
        let place = self.listeners.iter().position(|(other, _)| *other == id)?;
        Some(self.listeners.remove(place).1)
    }

    fn post(&mut self, message: &ToWorker) -> bool {
        match &mut self.thread {
            Some(Thread { held: Some(held), .. }) => {
                held.push(message.to_js());
                true
            }
            Some(thread) => thread.worker.post_message(&message.to_js()).is_ok(),
            None => false,
        }
    }

    fn release_held(&mut self) {
        let Some(thread) = &mut self.thread else { return };
        for message in thread.held.take().unwrap_or_default() {
            let _ = thread.worker.post_message(&message);
        }
    }
}

impl Thread {
    fn spawn(kind: WorkerKind, connection: Weak<RefCell<Connection>>) -> Option<Self> {
        // The page names its own build's folder, so it cannot meet another build's worker.
        let link = gloo::utils::document().get_element_by_id("worker-script")?;
        let options = WorkerOptions::new();
        options.set_name(if kind == WorkerKind::Quick { "quick" } else { "heavy" });
        let script = link.get_attribute("content")?;
        let worker = web_sys::Worker::new_with_options(&script, &options).ok()?;
        let events = ["message", "error"].map(|name| {
            let connection = connection.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&worker, name, options, move |event| {
                event.prevent_default();
                let message = match event.dyn_ref::<MessageEvent>() {
                    Some(event) => FromWorker::from_js(event.data()),
                    None => event.dyn_ref().map(ErrorEvent::message).map(FromWorker::Crashed),
                };
                if let Some(connection) = connection.upgrade() {
                    let unexplained = || FromWorker::Crashed("it gave no reason".to_owned());
                    Worker(connection).receive(message.unwrap_or_else(unexplained));
                }
            })
        });
        Some(Self { worker, held: Some(Vec::new()), _events: events })
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Running {
    pub fn is_under_way(&self) -> bool {
        self.worker.0.borrow().listener(self.id).is_some()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Held until the borrow ends: a listener may own other jobs of this worker.
        let listener = self.worker.0.borrow_mut().forget(self.id);
        if listener.is_some() {
            self.worker.0.borrow_mut().post(&ToWorker::Cancel(self.id));
        }
    }
}
