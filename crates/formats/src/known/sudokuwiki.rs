//! SudokuWiki: `sudokuwiki.org/sudoku.htm?bd=…`, as 81 cells or two characters for each cell.

use samedoku_classic::CELLS;

use super::format::Format;
use crate::cause::Cause;
use crate::cells::{exact_grid, grid_of};
use crate::found::{self, Found, Item};
use crate::link::{Link, first_word, unescaped};

const NAME: &str = "SudokuWiki link";
const UNCERTAIN: &str = "This kind of link cannot tell givens from digits that a solver entered.";
/// The pages that solve a variant.
const VARIANT_PAGES: [&str; 5] = ["sudokux", "windoku", "jigsaw", "killer", "colour"];

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), line: Some(read_line), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    let Some(value) = link.parameter("bd").filter(|_| link.is_on("sudokuwiki.org")) else {
        return Found::new();
    };
    let value = unescaped(first_word(value));
    let item = if has_header(&value) { read_packed(&value) } else { read_cells(&value) };
    let page = link.path().to_ascii_lowercase();
    let variant = VARIANT_PAGES.iter().any(|name| page.contains(name));
    vec![item.map(|mut record| {
        found::mark_unread_clues(&mut record, variant);
        record
    })]
}

fn read_line(line: &str) -> Found {
    Found::from_iter((has_header(line) && line.len() > CELLS).then(|| read_packed(first_word(line))))
}

/// The kind of puzzle, its size and the version of the packing.
fn has_header(value: &str) -> bool {
    matches!(value.as_bytes(), [b'S' | b'X' | b'W' | b'J' | b'L' | b'M', b'1'..=b'9', b'B', ..])
}

fn read_cells(value: &str) -> Item {
    let mut record = found::record(exact_grid(value)?, NAME);
    record.warn(UNCERTAIN);
    Ok(record)
}

fn read_packed(value: &str) -> Item {
    let (header, body) = value.trim_end_matches('.').as_bytes().split_at(3);
    let size = usize::from(header[1] - b'0');
    if size != 9 {
        return Err(Cause::Size { rows: size, columns: size });
    }
    // Cages and regions come before the cells.
    let variant = header[0] != b'S';
    let has_shapes = b"JLM".contains(&header[0]);
    let body = if has_shapes { &body[body.len().saturating_sub(2 * CELLS)..] } else { body };
    let given = |pair: &[u8]| {
        let number = u16::from_str_radix(str::from_utf8(pair).ok()?, 36).ok()?;
        (pair.len() == 2).then_some(if number <= 9 { number as u8 } else { 0 })
    };
    let cells: Option<Vec<u8>> = body.chunks(2).map(given).collect();
    let mut record = found::record(grid_of(&cells.ok_or(Cause::BrokenLink)?)?, NAME);
    found::mark_unread_clues(&mut record, variant);
    Ok(record)
}
