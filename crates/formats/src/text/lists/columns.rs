//! The header of a CSV list, which says what its columns hold.

use csv_core::{ReadFieldResult, ReaderBuilder};
use samedoku_puzzle::Record;

use crate::write::is_formula;
use crate::{cells, details, found, variants};

const PUZZLE_NAMES: [&str; 9] =
    ["puzzle", "quiz", "sudoku", "givens", "grid", "question", "clues", "board", "cells"];
/// Columns that may hold a grid which is not a puzzle of its own.
const DERIVED_NAMES: [&str; 7] =
    ["solution", "solved", "answer", "state", "progress", "minlex", "canonical"];
const VARIANT: &str = "variant";
const LONGEST_HEADER: usize = 4096;

pub struct Columns {
    delimiter: u8,
    names: Vec<String>,
    names_details: bool,
    /// Building one is slow, so a list keeps it for all its lines.
    parser: std::cell::RefCell<csv_core::Reader>,
}

impl Columns {
    pub fn from_header(line: &str) -> Option<Self> {
        // The hardest-puzzle list puts a command before its names.
        let is_command = line.starts_with("#!");
        let line = if is_command { line.split_once(',')?.1 } else { line };
        let lower = (line.len() <= LONGEST_HEADER).then(|| line.to_ascii_lowercase())?;
        let delimiter = (*b"\t;,|").into_iter().find(|byte| lower.as_bytes().contains(byte))?;
        let unquoted = |name: &str| name.trim_matches([' ', '"', '#']).to_owned();
        let names: Vec<String> = lower.split(char::from(delimiter)).map(unquoted).collect();
        let is_puzzle = |name: &String| {
            PUZZLE_NAMES.iter().any(|known| name.starts_with(known) && name.len() < known.len() + 4)
        };
        let is_detail = |name: &String| name == VARIANT || details::named(name).is_some();
        let names_details = names.iter().any(is_detail);
        // “Sudoku, hard” is a title.
        let is_header =
            names_details || names.iter().any(|name| is_derived(name)) || !lower.contains(", ");
        let lists_puzzles = names.iter().any(is_puzzle)
            || names.iter().filter(|name| is_detail(name) || *name == "link").count() > 1;
        (is_header && lists_puzzles).then(|| Self {
            delimiter,
            names_details,
            names,
            parser: ReaderBuilder::new().delimiter(delimiter).build().into(),
        })
    }

    /// Whether the byte at `offset` lies in a column of solutions or the like.
    pub fn is_derived(&self, line: &str, offset: usize) -> bool {
        let before = &line.as_bytes()[..offset];
        let (mut index, mut quoted) = (0, false);
        for mark in memchr::memchr2_iter(b'"', self.delimiter, before) {
            quoted ^= before[mark] == b'"';
            index += usize::from(!quoted && before[mark] != b'"');
        }
        self.names.get(index).is_some_and(|name| is_derived(name))
    }

    /// Gives `record` what the other columns of its line say.
    pub fn describe(&self, line: &str, record: &mut Record) {
        if !self.names_details || !line.as_bytes().contains(&self.delimiter) {
            return;
        }
        for (name, value) in self.names.iter().zip(fields(&mut self.parser.borrow_mut(), line)) {
            details::note(record.details_mut(), name, unguarded(&value));
            // A link in the row has brought the clues that the flag speaks of.
            let is_flagged = name == VARIANT && means_variant(value.trim());
            found::mark_unread_clues(record, is_flagged && !record.puzzle().is_variant());
        }
    }

    pub fn delimiter(&self) -> u8 {
        self.delimiter
    }
}

/// Whether a line names the columns of a list of puzzles.
pub fn is_table_header(line: &str) -> bool {
    Columns::from_header(line).is_some()
}

/// A record with line breaks in its fields, written again without them.
pub fn on_one_line(record: &str, delimiter: u8) -> String {
    let mut parser = ReaderBuilder::new().delimiter(delimiter).build();
    let delimiter = char::from(delimiter);
    let fields: Vec<String> =
        fields(&mut parser, record).map(|field| cells::on_one_line(&field, delimiter)).collect();
    fields.join(&delimiter.to_string())
}

fn fields(parser: &mut csv_core::Reader, record: &str) -> impl Iterator<Item = String> {
    parser.reset();
    let (mut rest, mut field) = (Some(record.as_bytes()), vec![0; record.len() + 1]);
    std::iter::from_fn(move || {
        let (result, read, written) = parser.read_field(rest?, &mut field);
        let has_more = result == ReadFieldResult::Field { record_end: false };
        rest = rest.filter(|_| has_more).map(|rest| &rest[read..]);
        Some(String::from_utf8_lossy(&field[..written]).into_owned())
    })
}

/// A field without the apostrophe that keeps a spreadsheet from running it.
fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|text| is_formula(text)).unwrap_or(field)
}

fn means_variant(value: &str) -> bool {
    ["yes", "true", "1"].iter().any(|word| word.eq_ignore_ascii_case(value))
        || variants::warning_from_text(value).is_some()
}

fn is_derived(name: &str) -> bool {
    DERIVED_NAMES.iter().any(|known| name.starts_with(known))
}
