use serde::{Deserialize, Serialize};

use super::ReadError;
use super::limits::DETAIL_CHARACTERS;
use samedoku_classic::Grid;

/// One puzzle as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The givens, without anything that a solver entered.
    pub givens: Grid,
    /// The line on which it starts, counted from 1.
    pub line: usize,
    /// The name of its format, for people: "Nine-line grid", "SudokuPad link".
    pub format: &'static str,
    /// What the input says about it.
    pub details: Details,
    /// Whether its data shows extra constraints, other regions or drawings on the grid.
    pub variant: bool,
    /// Sentences on what the format leaves uncertain.
    pub warnings: Vec<String>,
}

/// What is known about a puzzle besides its givens, in the input's own words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    /// Its title.
    pub title: Option<String>,
    /// Who set it.
    pub author: Option<String>,
    /// Its date, as written.
    pub date: Option<String>,
    /// Where it appeared.
    pub source: Option<String>,
}

/// The puzzles of some input, and the places that looked like puzzles but could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The puzzles, in the order of the input.
    pub puzzles: Vec<Puzzle>,
    /// What was skipped, in the order of the input.
    pub skipped: Vec<ReadError>,
}

impl Puzzle {
    /// A classic puzzle of which nothing more is known.
    #[inline]
    pub fn new(givens: Grid, line: usize, format: &'static str) -> Self {
        let details = Details::default();
        Self { givens, line, format, details, variant: false, warnings: Vec::new() }
    }
}

impl Details {
    /// Takes from `other` what is not yet known.
    pub(crate) fn complete_from(&mut self, other: Self) {
        self.title = self.title.take().or(other.title);
        self.author = self.author.take().or(other.author);
        self.date = self.date.take().or(other.date);
        self.source = self.source.take().or(other.source);
    }

    /// The detail that a key, a column or a tag of this name holds.
    pub(crate) fn named(&mut self, name: &str) -> Option<&mut Option<String>> {
        Some(match name.trim().to_ascii_lowercase().as_str() {
            "title" | "name" | "label" | "subject" => &mut self.title,
            "author" | "setter" | "constructor" | "creator" | "poster" | "by" => &mut self.author,
            "date" | "created" | "published" | "sent" => &mut self.date,
            "source" | "sourceurl" | "publisher" | "url" | "from" => &mut self.source,
            _ => return None,
        })
    }

    /// Keeps `value` if `name` is that of a detail not yet known, and says if it names any.
    pub(crate) fn note(&mut self, name: &str, value: &str) -> bool {
        self.named(name).map(|known| *known = known.take().or_else(|| detail(value))).is_some()
    }
}

/// Text as a detail: one trimmed line of bounded length, unless nothing is left.
pub(crate) fn detail(text: &str) -> Option<String> {
    let text = text.trim_matches(|found: char| found.is_whitespace() || found.is_control());
    if text.len() <= DETAIL_CHARACTERS && text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return (!text.is_empty()).then(|| text.into());
    }
    let mut characters = text.chars().map(|found| if found.is_control() { ' ' } else { found });
    let mut kept: String = characters.by_ref().take(DETAIL_CHARACTERS).collect();
    kept.extend(characters.next().map(|_| '…'));
    Some(kept)
}
