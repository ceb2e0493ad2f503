//! Joins the library's long work to a running job.

use std::cell::Cell;

use js_sys::Date;
use samedoku_library::{Error, Monitor, Stage};

use super::protocol::Reply;
use crate::job::{Context, Stop};

/// Each report of progress redraws the page.
const REPORT_MS: f64 = 100.0;

thread_local! {
    /// How often the page has called an import off.
    static CALLS_OFF: Cell<u32> = const { Cell::new(0) };
}

/// Ends the imports under way. They are not cancelled as other jobs are, so that the page always
/// hears whether they were saved.
pub fn call_off_imports() {
    CALLS_OFF.set(CALLS_OFF.get() + 1);
}

/// Tells the page how far some work has come, and lets its cancel in.
pub struct Reporter<'a> {
    pub context: &'a Context<Reply>,
    reported_at: Cell<f64>,
    /// For an import, [`CALLS_OFF`] at its start.
    calls_off: Option<u32>,
}

impl<'a> Reporter<'a> {
    pub fn new(context: &'a Context<Reply>) -> Self {
        Self { context, reported_at: Cell::new(Date::now()), calls_off: None }
    }

    pub fn of_import(context: &'a Context<Reply>) -> Self {
        Self { calls_off: Some(CALLS_OFF.get()), ..Self::new(context) }
    }
}

impl Monitor for Reporter<'_> {
    async fn pause(&self) -> Result<bool, Error> {
        let has_paused = self.context.pause().await.map_err(|_| Error::Cancelled)?;
        if self.calls_off.is_some_and(|at_start| at_start != CALLS_OFF.get()) {
            return Err(Error::Cancelled);
        }
        Ok(has_paused && (Date::now() - self.reported_at.get()).abs() >= REPORT_MS)
    }

    fn report(&self, stage: Stage, share: f64) {
        self.reported_at.set(Date::now());
        self.context.reply(&Reply::Progress(stage, (share * 100.0) as u8));
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        match error {
            Error::Cancelled => Self::Cancelled,
            error => Self::Failed(error.to_string()),
        }
    }
}
