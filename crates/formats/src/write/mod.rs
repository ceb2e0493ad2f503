//! The forms in which a grid is copied or saved. None ends in a line break.

mod f_puzzles;
mod sudokupad;

use samedoku_puzzle::{Detail, Puzzle, Record};
use samedoku_solver::sudoku::Grid;
use serde_json::Value;

use crate::other_sizes::{characters, from_symbols};
use crate::own_link::puzzle_link;

pub(crate) use sudokupad::RULE_NAMES as SUDOKUPAD_RULES;

/// Whether a spreadsheet would run this field. CSV is written with an apostrophe before such a
/// field, and read without it.
pub fn is_formula(field: &str) -> bool {
    field.trim_start().starts_with(['=', '+', '-', '@'])
}

/// A puzzle on one line that reads back whole. That is its cells, with `.` for empty, where they tell
/// all and show its size, and otherwise a link to the app at `app_address`.
pub fn one_line(puzzle: &Puzzle, app_address: &str) -> String {
    let (cells, side) = (puzzle.givens_line(), puzzle.size().side());
    let symbols = characters(&cells);
    match puzzle.as_classic() {
        None if from_symbols(&symbols).as_ref() != Some(puzzle) => puzzle_link(app_address, puzzle),
        // So few cells could be a piece of a 9×9, unless their rows are marked off.
        None if side < 9 => Vec::from_iter(symbols.chunks(side).map(<[_]>::concat)).join("/"),
        _ => cells,
    }
}

/// Nine lines of nine cells, `.` for empty.
pub fn nine_lines(grid: &Grid) -> String {
    let mut text = grid.to_string();
    for row in (1..9).rev() {
        text.insert(row * 9, '\n');
    }
    text
}

/// A link that opens the grid in SudokuPad.
pub fn sudokupad_link(grid: &Grid) -> String {
    link_for_sudokupad(&Puzzle::classic(*grid).into())
}

/// A link that opens any puzzle in SudokuPad, with its title and its author.
///
/// ```
/// use samedoku_formats::write::link_for_sudokupad;
/// let record = samedoku_puzzle::Puzzle::default().with_given(0, 7).into();
/// assert!(link_for_sudokupad(&record).starts_with("https://sudokupad.app/fpuzN4I"));
/// ```
pub fn link_for_sudokupad(record: &Record) -> String {
    // Not `scf`: SudokuPad first tries to decompress those, and now and then keeps the garbage.
    let (prefix, json) = match record.puzzle().as_classic() {
        Some(_) => ("fpuz", f_puzzles::json(record)),
        None => ("scl", sudokupad::json(record)),
    };
    // Servers collapse a double slash.
    let payload = lz_str::compress_to_base64(&json).replace("//", "/%2F");
    format!("https://sudokupad.app/{prefix}{payload}")
}

fn add_title_and_author(object: &mut Value, record: &Record) {
    for (key, detail) in [("title", Detail::Title), ("author", Detail::Author)] {
        if let Some(text) = record.details().get(detail) {
            object[key] = text.into();
        }
    }
}
