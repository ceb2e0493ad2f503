//! Tables that are safe to open in a spreadsheet.

use std::borrow::Cow;

use csv::{Terminator, Writer, WriterBuilder};
use samedoku_formats::own_link::puzzle_link;
use samedoku_formats::write::is_formula;
use samedoku_puzzle::{Detail, Origin, Puzzle, Record};

/// The columns that [`record_cells`] fills.
pub const RECORD_COLUMNS: [&str; 9] =
    ["givens", "title", "author", "date", "source", "variant", "file", "line", "page"];

/// Tells spreadsheets that the text is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Spreadsheets round numbers that are longer.
const LONGEST_NUMBER: usize = 15;

/// CSV that is taken out a piece at a time.
pub struct CsvTable(Writer<Vec<u8>>);

impl CsvTable {
    pub fn new(columns: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut table = Self::after(BYTE_ORDER_MARK.into());
        table.row(columns);
        table
    }

    fn after(start: Vec<u8>) -> Self {
        Self(WriterBuilder::new().terminator(Terminator::CRLF).flexible(true).from_writer(start))
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        for cell in cells {
            self.0.write_field(&*kept_as_text(cell.as_ref())).expect("memory takes any bytes");
        }
        self.0.write_record(None::<&[u8]>).expect("memory takes any bytes");
    }

    /// The rows that have not been taken yet.
    pub fn take(&mut self) -> Vec<u8> {
        let Self(written) = std::mem::replace(self, Self::after(Vec::new()));
        written.into_inner().expect("memory takes any bytes")
    }
}

pub fn record_cells(record: &Record, app_address: &str) -> [String; RECORD_COLUMNS.len()] {
    let [title, author, date, source] =
        Detail::ALL.map(|detail| record.details().get(detail).unwrap_or_default().to_owned());
    let (puzzle, origin) = (record.puzzle(), record.origin());
    let file = origin.file().unwrap_or_default().into();
    let line = number_cell(matches!(origin, Origin::Text { .. }).then(|| origin.line()));
    let variant = yes_or_no(puzzle.is_variant()).into();
    let givens = one_word(puzzle, app_address);
    [givens, title, author, date, source, variant, file, line, number_cell(origin.page())]
}

/// A puzzle as one word that reads back whole: its 81 cells, or else a link to the app.
pub fn one_word(puzzle: &Puzzle, app_address: &str) -> String {
    puzzle.as_classic().map_or_else(|| puzzle_link(app_address, puzzle), |grid| grid.to_string())
}

pub fn number_cell(number: Option<usize>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

pub fn yes_or_no(holds: bool) -> &'static str {
    if holds { "yes" } else { "no" }
}

/// A spreadsheet runs text that starts like a formula, even in quotes, and rounds a long number
/// such as a full grid. An apostrophe keeps both as text. Where a spreadsheet splits at semicolons
/// or tabs, what follows one starts a cell too.
fn kept_as_text(text: &str) -> Cow<'_, str> {
    let is_long_number = text.len() > LONGEST_NUMBER
        && text.bytes().filter(|&byte| byte == b'.').nth(1).is_none()
        && text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    if is_long_number {
        return format!("'{text}").into();
    }
    let parts = text.split_inclusive([';', '\t']);
    if !parts.clone().any(is_formula) {
        return text.into();
    }
    parts.flat_map(|part| [if is_formula(part) { "'" } else { "" }, part]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        for (text, expected) in [
            ("Plain title", "Plain title"),
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", "' @SUM(A1)"),
            ("\t-2", "\t'-2"),
            ("a;=1", "a;'=1"),
            ("+\"x\", y\n", "\"'+\"\"x\"\", y\n\""),
            ("1234567891234567", "'1234567891234567"),
            ("12345678.1234567", "'12345678.1234567"),
            ("1234.678.1234567", "1234.678.1234567"),
            ("1234 678 1234567", "1234 678 1234567"),
        ] {
            assert_eq!(
                CsvTable::new([text]).take(),
                format!("\u{feff}{expected}\r\n").into_bytes()
            );
        }
    }
}
