//! Joins the library's long work to a running job.

use std::cell::Cell;

use js_sys::Date;
use samedoku_library::{Error, Monitor, Stage};
use serde::{Deserialize, Serialize};

use super::reply::Reply;
use crate::job::{Context, Job, Stop};

/// Each report of progress redraws the page.
const REPORT_MS: f64 = 100.0;

thread_local! {
    /// How often the page has sent each [`CallOff`].
    static CALLS_OFF: [Cell<u32>; 3] = const { [const { Cell::new(0) }; 3] };
}

/// Stops long work that ends by saving. That is not cancelled as other jobs are, so that the page
/// always hears whether it was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CallOff {
    /// An import, a restore or a download. A backup saves the note that it was made.
    Work,
    Check,
    /// The deeper tests of a check, which then saves what it has found.
    DeepTests,
}

impl Job for CallOff {
    const NAME: &'static str = "call off";
    type Reply = Reply<()>;

    async fn run(self, _: Context<Self::Reply>) -> Result<(), Stop> {
        CALLS_OFF.with(|calls| calls[self as usize].update(|count| count + 1));
        Ok(())
    }
}

fn calls_off() -> [u32; 3] {
    CALLS_OFF.with(|calls| calls.each_ref().map(Cell::get))
}

/// Tells the page how far some work has come, and lets its cancel in.
pub struct Reporter<'a, Value> {
    pub context: &'a Context<Reply<Value>>,
    reported_at: Cell<f64>,
    call_off: Option<CallOff>,
    /// [`CALLS_OFF`] at its start.
    earlier_calls: [u32; 3],
}

impl<'a, Value> Reporter<'a, Value> {
    pub fn new(context: &'a Context<Reply<Value>>) -> Self {
        let (reported_at, earlier_calls) = (Cell::new(Date::now()), calls_off());
        Self { context, reported_at, call_off: None, earlier_calls }
    }

    pub fn until(call_off: CallOff, context: &'a Context<Reply<Value>>) -> Self {
        Self { call_off: Some(call_off), ..Self::new(context) }
    }

    pub fn is_called_off(&self, call_off: CallOff) -> bool {
        calls_off()[call_off as usize] != self.earlier_calls[call_off as usize]
    }
}

impl<Value: Serialize> Monitor for Reporter<'_, Value> {
    async fn pause(&self) -> Result<bool, Error> {
        let has_paused = self.context.pause().await.map_err(|_| Error::Cancelled)?;
        if self.call_off.is_some_and(|call_off| self.is_called_off(call_off)) {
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
