//! Pencil marks: grids whose cells list their candidates.

use samedoku_puzzle::Record;
use samedoku_solver::sudoku::{CELLS, Grid};

use crate::cells::{cell, grid_of};
use crate::found;
use crate::text::lines::tidy::Line;
use crate::text::rows::{Row, RowStyle};

pub const NAME: &str = "Pencil-mark grid";
/// The length of the form that gives each cell nine places.
pub const PLACES: usize = 9 * CELLS;

/// A puzzle of the cells that have a single digit.
pub fn record(singles: Grid, line: usize) -> Record {
    let warning = "Pencil marks cannot tell givens from solved cells, so these may not be the \
        original givens. Only a comparison of solutions is safe.";
    let mut record = found::record_at(singles, line, NAME);
    record.warn(warning);
    record
}

/// The single candidates of 729 places, each of which holds its own digit or a blank.
pub fn from_places(symbols: &[u8]) -> Option<Grid> {
    let single = |places: &[u8]| {
        let (mut count, mut last) = (0, 0);
        for (digit, &symbol) in (1..).zip(places) {
            match cell(symbol)? {
                0 => {}
                found if found == digit => (count, last) = (count + 1, digit),
                _ => return None,
            }
        }
        Some(if count == 1 { last } else { 0 })
    };
    let places = (symbols.len() == PLACES).then_some(symbols)?;
    grid_of(&places.chunks(9).map(single).collect::<Option<Vec<u8>>>()?).ok()
}

/// A row of nine groups of different digits, some of which may carry a solver's marks.
pub fn row(line: &Line, words: &[(usize, &str)]) -> Option<Row> {
    let has_letter =
        |(_, word): &(usize, &str)| word.contains(|found: char| found.is_ascii_uppercase());
    if words.len() != 9
        || words.iter().all(|(_, word)| word.len() == 1)
        || words.iter().all(has_letter)
    {
        return None;
    }
    // Nine words of nine may be a whole grid, and `5.` alone may be a decimal number.
    let are_rows = words.iter().all(|(_, word)| word.len() == 9);
    let has_groups = words.iter().any(|(_, word)| !word.ends_with('.'));
    let mut row = Row::new(line, RowStyle::Candidates);
    for (place, &(offset, word)) in words.iter().enumerate() {
        let is_mark = |byte: &u8| byte.is_ascii_uppercase() || b"*#@^-+<>u".contains(byte);
        // Some solvers put a full stop after a given.
        let dotted = word.strip_suffix('.').filter(|digit| digit.len() == 1 && has_groups);
        let digits: Vec<u8> =
            dotted.unwrap_or(word).bytes().filter(|byte| !is_mark(byte)).collect();
        let are_digits = digits.iter().all(|digit| matches!(digit, b'1'..=b'9'));
        let repeats = (1..digits.len()).any(|place| digits[..place].contains(&digits[place]));
        if digits.is_empty() || !are_digits || repeats || (are_rows && !digits.is_sorted()) {
            return None;
        }
        let is_entry = matches!(word.as_bytes(), [b'u' | b'+', _] | [b'*', _, b'*']);
        row.marked_givens |=
            u16::from(matches!(word.as_bytes(), [b'<', _, b'>']) || dotted.is_some()) << place;
        row.push(if digits.len() > 1 || is_entry { b'0' } else { digits[0] }, line.column(offset));
    }
    Some(row)
}
