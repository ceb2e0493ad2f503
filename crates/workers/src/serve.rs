use std::cell::Cell;
use std::pin::Pin;
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::MessageEvent;

use crate::message::{self, FromWorker, JobId, ToWorker};
use crate::vision::passwords;
use crate::{Context, Job, Stop};

type RunningJob = Pin<Box<dyn Future<Output = Result<(), Stop>>>>;
type Start = fn(&[u8], JobId, JsValue, Rc<Cell<bool>>) -> Option<RunningJob>;

/// How a worker starts one type of job.
pub struct Handler {
    name: &'static str,
    start: Start,
}

impl Handler {
    pub fn of<J: Job>() -> Self {
        let start: Start = |job, id, attachment, cancelled| {
            Some(Box::pin(message::decode::<J>(job)?.run(Context::new(id, attachment, cancelled))))
        };
        Self { name: J::NAME, start }
    }
}

/// A worker's whole life: runs the jobs that arrive, side by side, until the page ends it.
pub fn serve(handlers: Vec<Handler>) {
    std::panic::set_hook(Box::new(|panic| FromWorker::Crashed(panic.to_string()).post()));
    let mut running: Vec<(JobId, Weak<Cell<bool>>)> = Vec::new();
    let listener = move |event: MessageEvent| match ToWorker::from_js(event.data()) {
        Some(ToWorker::Start { id, name, job, attachment }) => {
            let cancelled = Rc::default();
            running.retain(|(_, flag)| flag.strong_count() > 0);
            running.push((id, Rc::downgrade(&cancelled)));
            let handler = handlers.iter().find(|handler| handler.name == name);
            match handler.and_then(|handler| (handler.start)(&job, id, attachment, cancelled)) {
                Some(work) => spawn_local(finish(id, work)),
                None => FromWorker::Failed(id, format!("The worker knows no “{name}”.")).post(),
            }
        }
        Some(ToWorker::Cancel(id)) => {
            let job = running.iter().find(|(other, _)| *other == id);
            if let Some(cancelled) = job.and_then(|(_, flag)| flag.upgrade()) {
                cancelled.set(true);
            }
        }
        Some(ToWorker::Password(password)) => passwords::answer(password),
        None => FromWorker::Crashed("it got a message that it cannot read".to_owned()).post(),
    };
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(listener).into_js_value();
    message::scope().set_onmessage(Some(listener.unchecked_ref()));
    FromWorker::Ready.post();
}

async fn finish(id: JobId, work: RunningJob) {
    match work.await {
        Ok(()) => FromWorker::Done(id).post(),
        Err(Stop::Failed(cause)) => FromWorker::Failed(id, cause).post(),
        Err(Stop::Cancelled) => {}
    }
}
