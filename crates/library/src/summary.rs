use serde::{Deserialize, Serialize};

use crate::collection::Id;

/// How an import or a restore ended, in words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// What was done.
    pub headline: String,
    /// Each a count, and what it counts.
    pub figures: Vec<(usize, String)>,
    /// What else the user should know.
    pub remarks: Vec<String>,
    /// What is uncertain, each after the puzzles that it is about.
    pub warnings: Vec<String>,
    /// Each skipped item's place and cause.
    pub skipped: Vec<String>,
    /// The collections that an import added to.
    pub collections: Vec<Id>,
}

impl Summary {
    /// Takes in the summary of further work of the same step.
    pub fn append(&mut self, mut other: Self) {
        if self.headline.is_empty() {
            self.headline = other.headline;
        } else if !other.headline.is_empty() {
            self.remarks.push(other.headline + ".");
        }
        self.figures.append(&mut other.figures);
        self.remarks.append(&mut other.remarks);
        self.warnings.append(&mut other.warnings);
        self.skipped.append(&mut other.skipped);
        self.collections.append(&mut other.collections);
    }
}
