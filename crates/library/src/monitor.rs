use serde::{Deserialize, Serialize};

use crate::error::Result;

/// The stages of long work, in the order in which they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stage {
    /// Reading the user's files.
    Reading,
    /// Writing to the storage, which cannot be cancelled.
    Saving,
    /// Making a file for the user.
    Writing,
    /// Bringing stored puzzles into memory.
    Loading,
    /// Working out solution keys.
    Solving,
    /// Working out minlex keys.
    Indexing,
    /// Looking for matches.
    Comparing,
}

impl Stage {
    /// Its name beside a progress bar.
    pub fn label(self) -> &'static str {
        match self {
            Self::Reading => "Reading",
            Self::Saving => "Saving",
            Self::Writing => "Writing",
            Self::Loading => "Loading",
            Self::Solving => "Working out solutions",
            Self::Indexing => "Indexing",
            Self::Comparing => "Comparing",
        }
    }
}

/// Whoever waits for long work: hears of its progress, and may cancel it.
pub trait Monitor {
    /// Called every few milliseconds. Says whether a report of progress is due, and fails with
    /// [`crate::Error::Cancelled`] to end the work.
    fn pause(&self) -> impl Future<Output = Result<bool>>;

    /// Hears that this share of a stage is done, from 0 to 1.
    fn report(&self, stage: Stage, share: f64);

    /// Pauses, and reports if that is due.
    fn advance(&self, stage: Stage, share: f64) -> impl Future<Output = Result<()>> {
        async move {
            if self.pause().await? {
                self.report(stage, share);
            }
            Ok(())
        }
    }
}

/// Lets work run to its end unseen.
pub struct Unwatched;

impl Monitor for Unwatched {
    async fn pause(&self) -> Result<bool> {
        Ok(false)
    }

    fn report(&self, _: Stage, _: f64) {}
}
