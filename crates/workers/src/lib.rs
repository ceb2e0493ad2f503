//! The jobs that the app gives to web workers, and the message loop that runs them.

pub mod blob;
pub mod jobs;
pub mod library;
pub mod message;
pub mod vision;

mod job;
mod serve;
mod subworker;

pub use job::{Context, Job, Stop, WorkerKind};
pub use serve::{Handler, serve};
