//! Grids of other sizes than 9×9 in plain text, where nothing declares the size.
//!
//! One counts only if it is beyond doubt: square, of a usual size, well filled, with nearly all of
//! its digits in use, and true to the rules. A damaged 9×9 or a table of figures is not.

use std::collections::HashSet;

use samedoku_puzzle::{Parts, Puzzle, Size};

use crate::cells::cell;

/// The sides that are read.
pub const SIDES: [usize; 6] = [4, 6, 8, 10, 12, 16];
/// On one line, fewer cells could be any number, or a part of 81.
const SIDES_ON_ONE_LINE: [usize; 2] = [12, 16];
/// At least one cell in so many is filled.
const SPARSEST: usize = 5;

/// The puzzle of a line that starts with all its cells, a character for each.
pub fn from_line(line: &str) -> Option<Puzzle> {
    let ends_at =
        |cells: &usize| line.as_bytes().get(*cells).is_none_or(|next| b" \t,;#".contains(next));
    let cells = SIDES_ON_ONE_LINE.map(|side| side * side).into_iter().find(ends_at)?;
    from_symbols(&characters(line.get(..cells)?))
}

pub fn characters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

/// Whether a word could be a cell of a grid with this side.
pub fn is_symbol(word: &str, side: usize) -> bool {
    match word.as_bytes() {
        [] => true,
        &[symbol] => {
            cell(symbol).is_some() || (side > 9 && matches!(symbol, b'A'..=b'P' | b'a'..=b'p'))
        }
        [b'0' | b'1', b'0'..=b'9'] | b".." | b"__" => side > 9,
        _ => false,
    }
}

/// The puzzle of all these cells: numbers, or 1 to 9 and then letters, or 0 to F, or letters alone.
pub fn from_symbols(symbols: &[impl AsRef<str>]) -> Option<Puzzle> {
    let symbols = || symbols.iter().map(AsRef::as_ref);
    let is_blank = |symbol: &str| symbol != "0" && symbol.bytes().all(|byte| cell(byte) == Some(0));
    let has = |wanted: fn(u8) -> bool| symbols().flat_map(str::bytes).any(wanted);
    let has_letters = has(|byte| byte.is_ascii_alphabetic() && cell(byte).is_none());
    let counts_from_zero = has_letters && symbols().any(is_blank) && has(|byte| byte == b'0');
    let has_letters_alone = !has(|byte| matches!(byte, b'1'..=b'9'));
    let digit =
        |symbol: &str| match u8::from_str_radix(symbol, if symbol.len() == 1 { 36 } else { 10 }) {
            _ if is_blank(symbol) => Some(0),
            Ok(value) if has_letters_alone => Some(value.saturating_sub(9)),
            value => value.ok()?.checked_add(counts_from_zero.into()),
        };
    from_digits(symbols().map(digit).collect::<Option<_>>()?)
}

pub fn from_digits(givens: Vec<u8>) -> Option<Puzzle> {
    let side = SIDES.into_iter().find(|side| side * side == givens.len())?;
    let parts = Parts { givens, ..Parts::new(Size::new(side)?) };
    let filled = || parts.givens.iter().copied().enumerate().filter(|&(_, digit)| digit != 0);
    let mut seen = HashSet::new();
    let obeys_rules = filled().all(|(cell, digit)| {
        let units = [Some(cell / side), Some(cell % side), parts.regions.of(cell)];
        units.into_iter().enumerate().all(|unit| seen.insert((unit, digit)))
    });
    let digits: HashSet<u8> = filled().map(|(_, digit)| digit).collect();
    let is_well_filled = filled().count() * SPARSEST >= side * side && digits.len() + 1 >= side;
    let may_be_classic_with_margin = side > 9 && digits.iter().all(|&digit| digit <= 9);
    let is_beyond_doubt = obeys_rules && is_well_filled && !may_be_classic_with_margin;
    is_beyond_doubt.then(|| Puzzle::new(parts).ok())?
}
