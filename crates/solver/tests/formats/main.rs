//! Reading puzzles as setters have them.

mod damage;
mod details;
mod files;
mod fuzz_findings;
mod layouts;
mod limits;
mod links;
mod properties;
mod samples;

use samedoku_solver::formats::{Puzzle, ReadError, read};

/// Made for these tests, with [`SOLUTION`] as one of its solutions.
const PUZZLE: &str =
    "1.3..6.8..5.7...2378..2.4..2...6..97.6.8.7..4..7.14.6.5..6...78.4.9.8..1..85..6.2";
const SOLUTION: &str =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
/// Has an empty row and an empty column, which make some layouts hard to tell.
const SPARSE: &str =
    "..3.5.78.4..7..1...8.1.34...........3.58..2...9..1.36.5..6.2.7...2.7.5..97...1.4.";

/// The nine rows of `cells`, each as `write` has it and ended by a line break.
fn rows(cells: &str, write: impl Fn(&str) -> String) -> String {
    (0..9).map(|row| write(&cells[row * 9..][..9]) + "\n").collect()
}

fn nine_lines(cells: &str) -> String {
    rows(cells, str::to_owned)
}

/// Cells with `between` between them, and `blank` for each dot.
fn joined(cells: &str, between: &str, blank: &str) -> String {
    let cells: Vec<String> =
        cells.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells.join(between)
}

/// Nine lines with `rule` between the bands.
fn banded(lines: &str, rule: &str) -> String {
    let lines: Vec<&str> = lines.split_inclusive('\n').collect();
    lines.chunks(3).map(<[&str]>::concat).collect::<Vec<_>>().join(&format!("{rule}\n"))
}

/// The puzzles of input in which nothing may be skipped.
#[track_caller]
fn puzzles(input: impl AsRef<[u8]>) -> Vec<Puzzle> {
    let shown = String::from_utf8_lossy(input.as_ref());
    let reading = read(input.as_ref()).unwrap_or_else(|error| panic!("{error} in\n{shown}"));
    assert_eq!(reading.skipped, [], "in\n{shown}");
    reading.puzzles
}

#[track_caller]
fn assert_reads(input: impl AsRef<[u8]>, expected: &[&str]) {
    let found: Vec<String> =
        puzzles(&input).iter().map(|puzzle| puzzle.givens.to_string()).collect();
    assert_eq!(found, expected, "in\n{}", String::from_utf8_lossy(input.as_ref()));
}

/// The one puzzle of some input, whose givens are [`PUZZLE`].
#[track_caller]
fn only(input: impl AsRef<[u8]>) -> Puzzle {
    assert_reads(&input, &[PUZZLE]);
    puzzles(input).remove(0)
}

#[track_caller]
fn refusal(input: impl AsRef<[u8]>) -> ReadError {
    match read(input.as_ref()) {
        Ok(reading) => panic!("read {reading:?} from\n{}", String::from_utf8_lossy(input.as_ref())),
        Err(error) => error,
    }
}

#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, words: &str) {
    let message = refusal(&input).to_string();
    let start = String::from_utf8_lossy(input.as_ref()).chars().take(2000).collect::<String>();
    assert!(message.contains(words), "“{message}” lacks “{words}”, for\n{start}");
}
