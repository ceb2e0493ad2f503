//! Reads a printed variant, and compares it with its label.

use samedoku_formats::import::{self, Options};
use samedoku_formats::pages::Book;
use samedoku_puzzle::{Class, Clue, ClueKind, Figure, FigurePlace, Point, Puzzle, Record, Rule};

/// The puzzles of a PDF or a picture, without its answers.
pub fn read(bytes: Vec<u8>) -> Vec<Record> {
    let (mut book, mut records) = (Book::new(None), Vec::new());
    samedoku_vision::read(bytes, 1, &mut |event| records.extend(book.take(event).records));
    records
}

/// The puzzles of some links.
pub fn linked(links: &str) -> Vec<Puzzle> {
    let lines = links.split_whitespace().collect::<Vec<_>>().join("\n");
    let records = import::read(None, lines.as_bytes(), &Options::default()).records;
    records.iter().map(|record| record.puzzle().clone()).collect()
}

/// Whether all that is drawn agrees. A label may also hold rules that stand only in words.
pub fn is_right(read: &Puzzle, label: &Puzzle) -> bool {
    let diagonals = |puzzle: &Puzzle| {
        [Rule::FallingDiagonal, Rule::RisingDiagonal].map(|rule| puzzle.rules().has(rule))
    };
    read.givens() == label.givens()
        && read.regions() == label.regions()
        && diagonals(read) == diagonals(label)
        && figures(read) == figures(label)
}

/// Whether a person is told that it may be misread.
pub fn is_flagged(record: &Record) -> bool {
    let has_doubts = record.origin().picture().is_some_and(|picture| !picture.doubts.is_empty());
    has_doubts || !record.warnings().is_empty()
}

/// A number beside a row or a column is keyed by that line, since only words say what it means.
pub fn figures(puzzle: &Puzzle) -> Vec<Figure> {
    let size = puzzle.size();
    let figure = |clue: &Clue| match clue.points() {
        [point] if !point.is_inside(size) && clue.kind() != ClueKind::LITTLE_KILLER => {
            let [row, column] =
                [point.row, point.column].map(|at| if at > size.span() { -1 } else { at });
            let place = FigurePlace::new(vec![Point::new(row, column)], Vec::new());
            Figure { class: Class::Outside, place, ..clue.figure() }
        }
        _ => clue.figure(),
    };
    let mut figures: Vec<Figure> = puzzle.clues().iter().map(figure).collect();
    figures.sort_unstable();
    figures
}
