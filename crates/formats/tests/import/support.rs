use std::io::{Cursor, Write};

use samedoku_classic::Grid;
use samedoku_formats::import::{self, Batch, Options, Purpose};
use samedoku_puzzle::{Detail, Record};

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

/// Input that gives these puzzles, and in which nothing is skipped.
#[track_caller]
pub fn assert_reads(input: impl AsRef<[u8]>, expected: &[&str]) -> Batch {
    let batch = read(&input);
    let shown: String = String::from_utf8_lossy(input.as_ref()).chars().take(3000).collect();
    assert_eq!((&batch.skipped[..], &batch.broke_off), (&[][..], &None), "in\n{shown}");
    assert_eq!(all_givens(&batch), expected, "in\n{shown}");
    batch
}

/// The one record of some input, whose givens are [`SALT`].
#[track_caller]
pub fn only(input: impl AsRef<[u8]>) -> Record {
    assert_reads(input, &[SALT]).records.remove(0)
}

#[track_caller]
pub fn assert_refused(input: impl AsRef<[u8]>, words: &str) {
    let batch = read(&input);
    assert_eq!(all_givens(&batch), [""; 0]);
    let message = batch.skipped[0].to_string();
    assert!(message.contains(words), "“{message}” lacks “{words}”");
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
