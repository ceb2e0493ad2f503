//! Joins the library's long work to a running job.

use std::cell::Cell;

use js_sys::Date;
use samedoku_library::case::Case;
use samedoku_library::{Error, Follower, Monitor, Stage};

use super::protocol::{CaseReply, Reply, Undertaking};
use crate::job::{Context, Stop};

/// Each report of progress redraws the page.
const REPORT_MS: f64 = 100.0;

thread_local! {
    /// How often the page has called off each kind of undertaking.
    static CALLS_OFF: [Cell<u32>; 3] = const { [const { Cell::new(0) }; 3] };
}

pub fn call_off(undertaking: Undertaking) {
    CALLS_OFF.with(|calls| calls[undertaking as usize].update(|count| count + 1));
}

fn calls_off() -> [u32; 3] {
    CALLS_OFF.with(|calls| calls.each_ref().map(Cell::get))
}

/// Tells the page how far some work has come, and lets its cancel in.
pub struct Reporter<'a> {
    pub context: &'a Context<Reply>,
    reported_at: Cell<f64>,
    undertaking: Option<Undertaking>,
    /// [`CALLS_OFF`] at its start.
    earlier_calls: [u32; 3],
}

impl<'a> Reporter<'a> {
    pub fn new(context: &'a Context<Reply>) -> Self {
        let (reported_at, earlier_calls) = (Cell::new(Date::now()), calls_off());
        Self { context, reported_at, undertaking: None, earlier_calls }
    }

    pub fn of(undertaking: Undertaking, context: &'a Context<Reply>) -> Self {
        Self { undertaking: Some(undertaking), ..Self::new(context) }
    }

    fn is_called_off(&self, undertaking: Undertaking) -> bool {
        calls_off()[undertaking as usize] != self.earlier_calls[undertaking as usize]
    }
}

impl Monitor for Reporter<'_> {
    async fn pause(&self) -> Result<bool, Error> {
        let has_paused = self.context.pause().await.map_err(|_| Error::Cancelled)?;
        if self.undertaking.is_some_and(|undertaking| self.is_called_off(undertaking)) {
            return Err(Error::Cancelled);
        }
        Ok(has_paused && (Date::now() - self.reported_at.get()).abs() >= REPORT_MS)
    }

    fn report(&self, stage: Stage, share: f64) {
        self.reported_at.set(Date::now());
        self.context.reply(&Reply::Progress(stage, (share * 100.0) as u8));
    }
}

impl Follower for Reporter<'_> {
    fn show(&self, so_far: &Case) {
        self.context.reply(&Reply::Case(CaseReply::SoFar(so_far.clone().into())));
    }

    fn expect(&self, seconds: u64) {
        self.context.reply(&Reply::Case(CaseReply::SecondsLeft(seconds)));
    }

    fn has_enough(&self) -> bool {
        self.is_called_off(Undertaking::DeepTests)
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
