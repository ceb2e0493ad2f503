//! The `heavy` worker's end of a `vision` worker.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::request::Request;
use crate::subworker::Subworker;

/// A worker never gives memory back, so one that has nothing to do is ended.
const IDLE_MS: u32 = 5000;

thread_local! {
    /// Kept for the next file of a folder, with the timer that ends it.
    static IDLE: RefCell<Option<Subworker>> = RefCell::default();
    static IDLE_TIMER: RefCell<Option<Timeout>> = RefCell::default();
}

/// Puts a request to the idle worker, or to a new one.
pub fn ask(request: &Request, file: &Blob) -> Result<Subworker, JsValue> {
    let mut worker = IDLE.take().map_or_else(|| Subworker::start("vision"), Ok)?;
    worker.ask(Request::JOB, request, file.into());
    Ok(worker)
}

/// Keeps a worker that has given its last reply for the next request.
pub fn release(worker: Subworker) {
    IDLE.set(Some(worker));
    IDLE_TIMER.set(Some(Timeout::new(IDLE_MS, || IDLE.set(None))));
}
