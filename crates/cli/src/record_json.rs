//! A record as `read --json` prints it.

use samedoku_puzzle::{Detail, Puzzle, Record, Warning};
use serde::Serialize;

#[derive(Serialize)]
pub struct RecordJson<'a> {
    givens: String,
    size: usize,
    clues: Vec<()>,
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubts: Option<Vec<usize>>,
    variant: bool,
    warnings: &'a [Warning],
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<&'a str>,
    format: &'a str,
    file: &'a str,
}

impl<'a> RecordJson<'a> {
    pub fn new(record: &'a Record, file: &'a str) -> Self {
        let (puzzle, origin) = (record.puzzle(), record.origin());
        let [title, author, date, source] = Detail::ALL.map(|detail| record.details().get(detail));
        let doubts = origin.picture().into_iter().flat_map(|picture| &picture.doubts);
        Self {
            givens: givens_line(puzzle),
            size: puzzle.size().side(),
            clues: Vec::new(),
            line: origin.line(),
            page: origin.page(),
            doubts: origin.page().map(|_| doubts.map(|cell| cell + 1).collect()),
            variant: puzzle.is_variant(),
            warnings: record.warnings(),
            title,
            author,
            date,
            source,
            format: origin.format().unwrap_or("Typed"),
            file,
        }
    }
}

/// A character for each cell: `.` for an empty one, and `A` to `G` for 10 to 16.
pub fn givens_line(puzzle: &Puzzle) -> String {
    puzzle
        .givens()
        .iter()
        .map(|&digit| char::from(b".123456789ABCDEFG"[usize::from(digit)]))
        .collect()
}
