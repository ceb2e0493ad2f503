//! Joins the library's long work to a running job.

use std::cell::Cell;

use js_sys::Date;
use samedoku_library::{Error, Monitor, Stage};

use super::protocol::{Reply, Undertaking};
use crate::job::{Context, Stop};

/// Each report of progress redraws the page.
const REPORT_MS: f64 = 100.0;

thread_local! {
    /// How often the page has called off each kind of undertaking.
    static CALLS_OFF: [Cell<u32>; 2] = const { [Cell::new(0), Cell::new(0)] };
}

pub fn call_off(undertaking: Undertaking) {
    CALLS_OFF.with(|calls| calls[undertaking as usize].update(|count| count + 1));
}

fn calls_off(undertaking: Undertaking) -> u32 {
    CALLS_OFF.with(|calls| calls[undertaking as usize].get())
}

/// Tells the page how far some work has come, and lets its cancel in.
pub struct Reporter<'a> {
    pub context: &'a Context<Reply>,
    reported_at: Cell<f64>,
    /// With [`CALLS_OFF`] at its start.
    undertaking: Option<(Undertaking, u32)>,
}

impl<'a> Reporter<'a> {
    pub fn new(context: &'a Context<Reply>) -> Self {
        Self { context, reported_at: Cell::new(Date::now()), undertaking: None }
    }

    pub fn of(undertaking: Undertaking, context: &'a Context<Reply>) -> Self {
        Self { undertaking: Some((undertaking, calls_off(undertaking))), ..Self::new(context) }
    }
}

impl Monitor for Reporter<'_> {
    async fn pause(&self) -> Result<bool, Error> {
        let has_paused = self.context.pause().await.map_err(|_| Error::Cancelled)?;
        if self.undertaking.is_some_and(|(kind, at_start)| at_start != calls_off(kind)) {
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
