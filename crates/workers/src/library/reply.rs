//! What the page hears back from any job of the library's.

use samedoku_library::{Catalog, Error, Stage};
use serde::{Deserialize, Serialize};

use crate::job::{Context, Stop};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply<Value> {
    /// Comes before the value of a job that has changed it.
    Contents(Contents),
    /// A stage, and the percentage of it that is done.
    Progress(Stage, u8),
    /// How far the reading of a book has come: "page 12 of 566".
    Page(Option<String>),
    /// What the job is for.
    Value(Value),
}

/// What the library holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub catalog: Catalog,
    /// Why the library lives in memory only, if it does.
    pub unsaved: Option<String>,
}

impl<Value: Serialize> Context<Reply<Value>> {
    pub(super) fn give(&self, value: Value) {
        self.reply(&Reply::Value(value));
    }

    /// Ends quietly where a collection has just changed. The page is about to hear of that, and
    /// then asks again.
    pub(super) fn give_unless_changed(&self, outcome: Result<Value, Error>) -> Result<(), Stop> {
        match outcome {
            Err(Error::Changed) => Ok(()),
            outcome => Ok(outcome.map(|value| self.give(value))?),
        }
    }
}
