//! HoDoKu's library lines: `:technique:digits:cells:…`, where `+` marks a solver's digit.

use samedoku_solver::sudoku::CELLS;

use super::format::Format;
use crate::cause::Cause;
use crate::cells::{char_cell, grid_of};
use crate::found::{self, Found, Item};

pub(super) const FORMAT: Format = Format { line: Some(read_line), ..Format::NONE };

fn read_line(line: &str) -> Found {
    let Some(fields) = line.strip_prefix(':') else {
        // The cells are also copied on their own.
        let is_marked = line.len() > CELLS && memchr::memchr(b'+', line.as_bytes()).is_some();
        return Found::from_iter(is_marked.then(|| read_cells(line)).filter(Result::is_ok));
    };
    // Colons may also be a puzzle's blanks.
    if fields.bytes().all(|byte| matches!(byte, b'1'..=b':')) {
        return Found::new();
    }
    let mut fields = fields.split(':');
    let has_technique = fields.next().is_some_and(|code| {
        code.len() >= 4 && code.bytes().take(4).all(|byte| byte.is_ascii_digit())
    });
    Found::from_iter(fields.nth(1).filter(|_| has_technique).map(read_cells))
}

fn read_cells(field: &str) -> Item {
    let mut cells = Vec::new();
    let mut symbols = field.chars();
    while let Some(symbol) = symbols.next() {
        let is_entry = symbol == '+' && matches!(symbols.next(), Some('1'..='9'));
        let digit = if is_entry { Some(0) } else { char_cell(symbol) };
        cells.push(digit.ok_or(Cause::Stray(symbol))?);
    }
    Ok(found::record(grid_of(&cells)?, "HoDoKu library line"))
}
