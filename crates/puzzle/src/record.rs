use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Detail, Details, Origin, Puzzle};

/// A puzzle with all that is known about it. It travels whole from reader to report.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    puzzle: Puzzle,
    details: Details,
    origin: Origin,
    warnings: Vec<Warning>,
}

/// A sentence on something that a reader left uncertain.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Warning(String);

impl Record {
    /// A puzzle with no details and no warnings.
    #[inline]
    pub fn new(puzzle: impl Into<Puzzle>, origin: Origin) -> Self {
        Self { puzzle: puzzle.into(), details: Details::default(), origin, warnings: Vec::new() }
    }

    /// The puzzle itself.
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its title, author, date and source.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// Its title, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.details.get(Detail::Title)
    }

    /// Where it was read.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// What its reader left uncertain.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Replaces the puzzle, and keeps what is known about it.
    pub fn set_puzzle(&mut self, puzzle: impl Into<Puzzle>) {
        self.puzzle = puzzle.into();
    }

    /// Its details, to change.
    pub fn details_mut(&mut self) -> &mut Details {
        &mut self.details
    }

    /// Its origin, to change.
    pub fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    /// This record with other details.
    #[must_use]
    pub fn with_details(self, details: Details) -> Self {
        Self { details, ..self }
    }

    /// Adds a warning, unless it has that one already.
    pub fn warn(&mut self, sentence: impl Into<String>) {
        let warning = Warning(sentence.into());
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub(crate) fn retain_warnings(&mut self, holds: impl Fn(&str) -> bool) {
        self.warnings.retain(|warning| holds(warning.as_str()));
    }
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle, Origin::Typed)
    }
}

impl Warning {
    /// The sentence. It may quote the user's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}
