use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::Rc;

use js_sys::{Date, Promise};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

use crate::message::{self, FromWorker, JobId};

/// How long a job runs before it lets a cancel or another job in.
const SLICE_MS: f64 = 20.0;

/// The two worker programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerKind {
    /// Gives the verdicts. Small, since the first verdict waits for it, and never busy for long.
    Quick,
    /// Does all the rest, and is fetched when first needed.
    Heavy,
}

/// A question for a worker. List it in that worker's `main`.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Unique among the jobs of one worker.
    const NAME: &'static str;
    const WORKER: WorkerKind = WorkerKind::Heavy;
    type Reply: Serialize + DeserializeOwned + 'static;

    /// Sends any number of replies. Long work calls [`Context::pause`] often.
    fn run(self, context: Context<Self::Reply>) -> impl Future<Output = Result<(), Stop>>;
}

/// Why a job ended early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Cancelled,
    /// A sentence for the user.
    Failed(String),
}

impl From<JsValue> for Stop {
    fn from(error: JsValue) -> Self {
        Self::Failed(cause_of(&error))
    }
}

/// What the browser threw, as a sentence for the user.
pub(crate) fn cause_of(error: &JsValue) -> String {
    let message = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    message.unwrap_or_else(|| "The browser gave no reason.".to_owned())
}

/// What a running job has of the page: its attachment, its cancel, and a way to reply.
pub struct Context<Reply> {
    id: JobId,
    attachment: JsValue,
    cancelled: Rc<Cell<bool>>,
    slice_start: Cell<f64>,
    reply: PhantomData<Reply>,
}

impl<Reply: Serialize> Context<Reply> {
    pub(crate) fn new(id: JobId, attachment: JsValue, cancelled: Rc<Cell<bool>>) -> Self {
        Self { id, attachment, cancelled, slice_start: Cell::new(Date::now()), reply: PhantomData }
    }

    pub fn reply(&self, reply: &Reply) {
        FromWorker::Reply(self.id, message::encode(reply)).post();
    }

    /// What the page sent beside the job without copying it, such as a `File`.
    pub fn attachment(&self) -> &JsValue {
        &self.attachment
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.get()
    }

    /// Lets other messages in once the slice is used up, and says whether it did: a good moment
    /// to report progress. Fails if the page has cancelled the job.
    pub async fn pause(&self) -> Result<bool, Stop> {
        let used_up = (Date::now() - self.slice_start.get()).abs() >= SLICE_MS;
        if used_up {
            self.yield_now().await?;
        }
        if self.cancelled.get() { Err(Stop::Cancelled) } else { Ok(used_up) }
    }

    /// Lets other messages in at once. Fails if the page has cancelled the job.
    pub async fn yield_now(&self) -> Result<(), Stop> {
        next_task().await?;
        self.slice_start.set(Date::now());
        if self.cancelled.get() { Err(Stop::Cancelled) } else { Ok(()) }
    }
}

/// By message, because a chain of timers is held to one in 4 ms.
async fn next_task() -> Result<(), JsValue> {
    let channel = MessageChannel::new()?;
    let arrival = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&JsValue::NULL)?;
    JsFuture::from(arrival).await?;
    channel.port1().close();
    Ok(())
}
