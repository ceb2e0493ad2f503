//! Sudoku Exchange: `sudokuexchange.com/play/?s=…`, as 81 digits or packed.

use samedoku_solver::sudoku::CELLS;

use super::format::Format;
use crate::cells::exact_grid;
use crate::codecs::packed;
use crate::found::{self, Found, Item};
use crate::link::{Link, first_word};

pub(super) const FORMAT: Format = Format { link: Some(read_link), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    let value = link.parameter("s").filter(|_| link.is_on("sudokuexchange.com"));
    Found::from_iter(value.map(|value| read(first_word(value))))
}

fn read(value: &str) -> Item {
    let givens = if value.contains(|found: char| found.is_ascii_alphabetic()) {
        match packed::unpack(value)? {
            (givens, "" | "." | "!") => givens,
            _ => return Err(packed::too_long(CELLS)),
        }
    } else {
        exact_grid(value)?
    };
    Ok(found::record(givens, "Sudoku Exchange link"))
}
