//! Interactive Sudoku Solver: constraints that each start with a dot. Givens are `.~R1C1_6~R1C8_2`.

use samedoku_puzzle::{Parts, Size};

use super::format::Format;
use crate::cause::Cause;
use crate::found::{self, Found, Item};
use crate::link::{Link, first_word, unescaped};

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), line: Some(read_line), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    link.parameter("q").map(|text| read_line(&unescaped(first_word(text)))).unwrap_or_default()
}

fn read_line(line: &str) -> Found {
    let is_ours = matches!(line.as_bytes(), [b'.', b'~' | b'A'..=b'Z', ..]) && line.contains("~R");
    Found::from_iter(is_ours.then(|| read(first_word(line))))
}

fn read(text: &str) -> Item {
    let constraints = || text.split('.').skip(1).map(|it| it.split_once('~').unwrap_or((it, "")));
    let shape = constraints().find(|(name, _)| *name == "Shape").map_or("9x9", |(_, shape)| shape);
    let side = shape.split_once('x').filter(|(rows, columns)| rows == columns);
    let size = side.and_then(|(side, _)| Size::new(side.parse().ok()?));
    let size =
        size.ok_or_else(|| Cause::Malformed(format!("a grid of the shape {shape} is not read")))?;
    let mut parts = Parts::new(size);
    for (name, arguments) in constraints().filter(|&constraint| constraint != ("", "")) {
        match name {
            "" | "Given" => {
                for argument in arguments.split('~') {
                    match given(argument, size) {
                        Some((cell, digit)) => parts.givens[cell] = digit,
                        // A cell that is limited to several digits.
                        None if argument.matches('_').count() > 1 => parts.has_unread_clues = true,
                        None => {
                            return Err(Cause::Malformed(format!(
                                "“{argument}” is not a cell and its digit"
                            )));
                        }
                    }
                }
            }
            _ => parts.has_unread_clues |= name != "Shape",
        }
    }
    found::record_of_parts(parts, "Interactive Sudoku Solver text")
}

/// `R1C8_2`. Rows and columns from 10 on are letters.
fn given(argument: &str, size: Size) -> Option<(usize, u8)> {
    let (place, digit) = argument.strip_prefix('R')?.split_once('_')?;
    let line = |symbol: &str| {
        usize::from_str_radix(symbol, 17).ok()?.checked_sub(1).filter(|&line| line < size.side())
    };
    let (row, column) = place.split_once('C')?;
    Some((line(row)? * size.side() + line(column)?, digit.parse().ok()?))
}
