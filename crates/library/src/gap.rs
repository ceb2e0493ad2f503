//! What an import could not read. It is kept, so that no check seems to have cleared it.

use std::fmt;

use samedoku_formats::import::{Place, Skip};
use samedoku_puzzle::Record;
use samedoku_solver::wording::grouped;
use serde::{Deserialize, Serialize};

/// From so many on, the further gaps of a file are only counted.
const MOST_LISTED: usize = 100;

/// A place in a list of puzzles where some input was skipped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gap {
    /// How many puzzles of the list come before it.
    pub after: usize,
    /// The file, unless the input was pasted.
    pub file: Option<String>,
    /// Its place there, and the cause.
    pub fault: String,
    /// The skipped items that it stands for: itself, and any later ones that are not listed.
    pub items: usize,
}

impl Gap {
    /// How many of the records that were read with a skip come before it.
    pub fn records_before(skip: &Skip, records: &[Record]) -> usize {
        match skip.place {
            Place::File => records.len(),
            _ => records.partition_point(|record| skip.follows(record)),
        }
    }

    /// Adds a skip to the gaps of a list, `after` so many of its puzzles.
    pub fn note(gaps: &mut Vec<Self>, after: usize, skip: &Skip) {
        let (file, is_long) = (skip.file.as_deref(), gaps.len() >= MOST_LISTED);
        match gaps.last_mut().filter(|last| is_long && last.file.as_deref() == file) {
            Some(last) => last.items += 1,
            None => {
                gaps.push(Self {
                    after,
                    file: file.map(Into::into),
                    fault: skip.fault(),
                    items: 1,
                });
            }
        }
    }

    /// Its fault, and how many more it stands for.
    pub fn faults(&self) -> String {
        match self.items {
            ..=1 => self.fault.clone(),
            items => format!("{} (and {} more after it)", self.fault, grouped(items - 1)),
        }
    }

    /// How many items were skipped in all.
    pub fn count(gaps: &[Self]) -> usize {
        gaps.iter().fold(0, |count, gap| gap.items.saturating_add(count))
    }
}

/// "book.pdf: page 4: its picture cannot be decoded"
impl fmt::Display for Gap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.file.as_deref().unwrap_or("Pasted text"), self.faults())
    }
}
