use samedoku_formats::import::ShortLinks;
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
    /// The skipped items that were short links.
    pub short_links: ShortLinks,
    /// The collections that an import added to.
    pub collections: Vec<Id>,
}

impl Summary {
    /// Keeps what the step before had to say, where the user has had no time to read that.
    pub fn recall(&mut self, earlier: &Self) {
        self.remarks.push(format!("Before that: {}.", earlier.headline));
        self.remarks.extend_from_slice(&earlier.remarks);
        self.warnings.extend_from_slice(&earlier.warnings);
        self.skipped.extend_from_slice(&earlier.skipped);
    }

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
        self.short_links.append(&other.short_links);
        self.collections.append(&mut other.collections);
    }
}
