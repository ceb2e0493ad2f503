use serde::{Deserialize, Serialize};

use super::ReadError;
use crate::sudoku::Grid;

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
