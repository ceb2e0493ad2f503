//! A record as `read --json` prints it.

use samedoku_puzzle::{Clue, Detail, Point, Puzzle, Record, Regions, Warning};
use serde::Serialize;

#[derive(Serialize)]
pub struct RecordJson<'a> {
    givens: String,
    size: usize,
    clues: Vec<ClueJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<&'static str>,
    #[serde(skip_serializing_if = "str::is_empty")]
    prose: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    not_understood: &'a [String],
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    printed_page: Option<&'a str>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubts: Option<Vec<usize>>,
    variant: bool,
    warnings: Vec<Warning>,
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
            givens: puzzle.givens_line(),
            size: puzzle.size().side(),
            clues: ClueJson::all(puzzle),
            rules: puzzle.rules().global().iter().map(|rule| rule.id()).collect(),
            prose: puzzle.rules().prose(),
            not_understood: puzzle.not_understood(),
            line: origin.line(),
            page: origin.page(),
            printed_page: origin.printed_page(),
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

/// Its points and paths name cells as setters do. `r3c5.5` is the edge to the right of `r3c5`.
#[derive(Serialize)]
struct ClueJson<'a> {
    kind: &'static str,
    class: &'static str,
    points: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    paths: Vec<Vec<String>>,
    #[serde(skip_serializing_if = "str::is_empty")]
    text: &'a str,
    dark: bool,
}

impl<'a> ClueJson<'a> {
    fn new(clue: &'a Clue) -> Self {
        Self {
            kind: clue.kind().id(),
            class: clue.class().name(),
            points: names(clue.points()),
            paths: clue.paths().iter().map(|path| names(path)).collect(),
            text: clue.text(),
            dark: clue.figure().dark,
        }
    }

    /// The clues, then any irregular regions, which are compared as clues too.
    fn all(puzzle: &'a Puzzle) -> Vec<Self> {
        let regions = Some(puzzle.regions()).filter(Regions::are_irregular);
        let region = |cells: Vec<Point>| Self {
            kind: "region",
            class: "region",
            points: names(&cells),
            paths: Vec::new(),
            text: "",
            dark: false,
        };
        let regions = regions.iter().flat_map(Regions::groups).map(region);
        puzzle.clues().iter().map(Self::new).chain(regions).collect()
    }
}

fn names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}
