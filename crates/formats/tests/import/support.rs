use std::io::{Cursor, Write};

use samedoku_formats::import::{self, Batch, Options, Purpose, Skip};
use samedoku_puzzle::{Detail, Puzzle, Record};
use samedoku_solver::sudoku::Grid;

/// Made for these tests, each with one of its solutions.
pub const SALT: &str =
    "1.3..6.8..5.7...2378..2.4..2...6..97.6.8.7..4..7.14.6.5..6...78.4.9.8..1..85..6.2";
pub const SALT_SOLVED: &str =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
/// Its first row and its first column are empty.
pub const PEPPER: &str =
    "...........41.2596..9..6873.71...682.46...73...3678.15..72....4.3271......83.4...";
pub const PEPPER_SOLVED: &str =
    "365897241784132596129456873571943682846521739293678415617289354432715968958364127";
/// Has an empty row and an empty column, which make some layouts hard to tell.
pub const SPARSE: &str =
    "..3.5.78.4..7..1...8.1.34...........3.58..2...9..1.36.5..6.2.7...2.7.5..97...1.4.";

pub fn grid(cells: &str) -> Grid {
    cells.parse().unwrap()
}

pub fn zeros(cells: &str) -> String {
    cells.replace('.', "0")
}

/// The nine rows of `cells`, each as `write` has it and ended by a line break.
pub fn rows(cells: &str, write: impl Fn(&str) -> String) -> String {
    (0..9).map(|row| write(&cells[row * 9..][..9]) + "\n").collect()
}

pub fn nine_lines(cells: &str) -> String {
    rows(cells, str::to_owned)
}

pub fn spaced(cells: &str) -> String {
    rows(cells, |row| row.chars().map(String::from).collect::<Vec<_>>().join(" "))
}

/// Cells with `between` between them, and `blank` for each dot.
pub fn joined(cells: &str, between: &str, blank: &str) -> String {
    let cells: Vec<String> =
        cells.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells.join(between)
}

/// Nine lines with `rule` between the bands.
pub fn banded(lines: &str, rule: &str) -> String {
    let lines: Vec<&str> = lines.split_inclusive('\n').collect();
    lines.chunks(3).map(<[&str]>::concat).collect::<Vec<_>>().join(&format!("{rule}\n"))
}

/// What `write` makes of each cell of [`SALT`]: its number, its solution and whether it is given.
pub fn each_cell<T>(write: impl Fn(usize, u8, bool) -> T) -> Vec<T> {
    let cells = SALT.bytes().zip(SALT_SOLVED.bytes()).enumerate();
    cells.map(|(cell, (given, digit))| write(cell, digit - b'0', given != b'.')).collect()
}

pub fn read_for(purpose: Purpose, input: impl AsRef<[u8]>) -> Batch {
    import::read(Some("file"), input.as_ref(), &Options { purpose, ..Options::default() })
}

pub fn read(input: impl AsRef<[u8]>) -> Batch {
    read_for(Purpose::Collection, input)
}

pub fn givens(record: &Record) -> String {
    let symbol = |&digit: &u8| char::from(b".123456789ABCDEFG"[usize::from(digit)]);
    record.puzzle().givens().iter().map(symbol).collect()
}

pub fn all_givens(batch: &Batch) -> Vec<String> {
    batch.records.iter().map(givens).collect()
}

/// Input in which nothing is skipped.
#[track_caller]
fn read_whole(input: impl AsRef<[u8]>) -> Batch {
    let batch = read(&input);
    assert_eq!((&batch.skipped[..], &batch.broke_off), (&[][..], &None), "in\n{}", shown(input));
    batch
}

fn shown(input: impl AsRef<[u8]>) -> String {
    String::from_utf8_lossy(input.as_ref()).chars().take(3000).collect()
}

#[track_caller]
pub fn puzzles(input: impl AsRef<[u8]>) -> Vec<Record> {
    read_whole(input).records
}

/// Input that gives these puzzles, and in which nothing is skipped.
#[track_caller]
pub fn assert_reads(input: impl AsRef<[u8]>, expected: &[&str]) -> Batch {
    let batch = read_whole(&input);
    assert_eq!(all_givens(&batch), expected, "in\n{}", shown(input));
    batch
}

/// The one record of some input, whose givens are [`SALT`].
#[track_caller]
pub fn only(input: impl AsRef<[u8]>) -> Record {
    assert_reads(input, &[SALT]).records.remove(0)
}

/// The first reason why some input gives no puzzle.
#[track_caller]
pub fn refusal(input: impl AsRef<[u8]>) -> Skip {
    let mut batch = read(&input);
    assert_eq!(all_givens(&batch), [""; 0], "in\n{}", shown(input));
    batch.skipped.remove(0)
}

#[track_caller]
pub fn assert_refused(input: impl AsRef<[u8]>, words: &str) {
    let message = refusal(input).to_string();
    assert!(message.contains(words), "“{message}” lacks “{words}”");
}

/// The words of a puzzle's clues, sorted.
pub fn clue_words(puzzle: &Puzzle) -> Vec<String> {
    let mut words: Vec<String> = puzzle.clues().iter().map(|it| it.words(puzzle.size())).collect();
    words.sort();
    words
}

/// Title, author, date and source.
pub fn details(record: &Record) -> [&str; 4] {
    Detail::ALL.map(|detail| record.details().get(detail).unwrap_or(""))
}

pub fn notes(batch: &Batch) -> Vec<String> {
    batch.notes.iter().map(ToString::to_string).collect()
}

pub fn places(batch: &Batch) -> Vec<String> {
    batch.records.iter().filter_map(|record| record.origin().place()).collect()
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The start of a PNG file.
pub const PICTURE: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
