//! What crosses between page and worker. Both come from one build, so none of it is versioned.

use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::DedicatedWorkerGlobalScope;

use crate::vision::passwords::Question;

pub type JobId = u32;

pub enum ToWorker {
    Start {
        id: JobId,
        name: String,
        job: Vec<u8>,
        attachment: JsValue,
    },
    Cancel(JobId),
    /// The answer to the oldest [`FromWorker::NeedsPassword`].
    Password(Option<String>),
}

pub enum FromWorker {
    /// The worker listens from now on.
    Ready,
    Reply(JobId, Vec<u8>),
    Done(JobId),
    Failed(JobId, String),
    /// A job waits at a locked PDF.
    NeedsPassword(Question),
    /// The worker is of no further use.
    Crashed(String),
}

impl ToWorker {
    pub fn to_js(&self) -> JsValue {
        match self {
            Self::Start { id, name, job, attachment } => {
                Array::of4(&(*id).into(), &name.into(), &Uint8Array::from(&job[..]), attachment)
                    .into()
            }
            Self::Cancel(id) => Array::of1(&(*id).into()).into(),
            Self::Password(password) => Uint8Array::from(&encode(password)[..]).into(),
        }
    }

    pub(crate) fn from_js(message: JsValue) -> Option<Self> {
        if let Some(password) = bytes(message.clone()) {
            return decode(&password).map(Self::Password);
        }
        let parts: Array = message.dyn_into().ok()?;
        let id = parts.get(0).as_f64()? as JobId;
        let Some(name) = parts.get(1).as_string() else { return Some(Self::Cancel(id)) };
        Some(Self::Start { id, name, job: bytes(parts.get(2))?, attachment: parts.get(3) })
    }
}

impl FromWorker {
    pub(crate) fn post(&self) {
        let (tag, id, body) = match self {
            Self::Ready => ("ready", 0, JsValue::NULL),
            Self::Reply(id, reply) => ("reply", *id, Uint8Array::from(&reply[..]).into()),
            Self::Done(id) => ("done", *id, JsValue::NULL),
            Self::Failed(id, cause) => ("failed", *id, cause.into()),
            Self::NeedsPassword(question) => {
                ("password", 0, Uint8Array::from(&encode(question)[..]).into())
            }
            Self::Crashed(cause) => ("crashed", 0, cause.into()),
        };
        // Strings, numbers and bytes can always be posted.
        let _ = scope().post_message(&Array::of3(&tag.into(), &id.into(), &body));
    }

    pub fn from_js(message: JsValue) -> Option<Self> {
        let parts: Array = message.dyn_into().ok()?;
        let (id, body) = (parts.get(1).as_f64()? as JobId, parts.get(2));
        match parts.get(0).as_string()?.as_str() {
            "ready" => Some(Self::Ready),
            "reply" => Some(Self::Reply(id, bytes(body)?)),
            "done" => Some(Self::Done(id)),
            "failed" => Some(Self::Failed(id, body.as_string()?)),
            "password" => decode(&bytes(body)?).map(Self::NeedsPassword),
            "crashed" => Some(Self::Crashed(body.as_string()?)),
            _ => None,
        }
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("jobs and replies are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

pub(crate) fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn bytes(value: JsValue) -> Option<Vec<u8>> {
    Some(value.dyn_into::<Uint8Array>().ok()?.to_vec())
}
