//! Which characters are cells, and how 81 of them become a grid.

use samedoku_solver::sudoku::{CELLS, FEWEST_GIVENS, Grid};

use crate::cause::Cause;

/// Stands among a row's symbols for a field of a table that holds nothing.
pub const EMPTY_FIELD: u8 = b'\t';

/// The kinds of blank. Where two are as frequent, the later is taken for the usual one.
const BLANKS: [u8; 8] = [b' ', EMPTY_FIELD, b'?', b'-', b'_', b'*', b'x', b'.'];

/// A symbol this rare is more likely a slip than a blank.
const SLIPS: usize = 2;

/// A cell's digit, 0 for a blank.
#[inline]
pub fn cell(symbol: u8) -> Option<u8> {
    match symbol {
        b'0'..=b'9' => Some(symbol - b'0'),
        b'.' | b'x' | b'X' | b'*' | b'_' | b'-' | b'?' => Some(0),
        _ => None,
    }
}

/// As [`cell`], for any character.
#[inline]
pub fn char_cell(found: char) -> Option<u8> {
    u8::try_from(found).ok().and_then(cell)
}

/// The kind of blank that a row's symbol is, if it is not a given.
pub fn blank(symbol: u8) -> Option<u8> {
    match symbol {
        b'1'..=b'9' => None,
        b'0' => Some(b'.'),
        b'X' => Some(b'x'),
        _ => Some(symbol),
    }
}

/// A grid of nothing but digits and dots. It has no branches, so that it compiles to SIMD.
#[inline]
pub fn plain_grid(symbols: &[u8; CELLS]) -> Option<Grid> {
    let mut cells = *symbols;
    for cell in &mut cells {
        *cell = if *cell == b'.' { 0 } else { cell.wrapping_sub(b'0') };
    }
    Grid::new(cells)
}

/// A grid of these digits, 0 for empty.
pub fn grid_of(cells: &[u8]) -> Result<Grid, Cause> {
    let cells = cells.try_into().map_err(|_| Cause::Length(cells.len()))?;
    Grid::new(cells).ok_or_else(|| Cause::malformed("a cell holds a number above 9"))
}

/// A grid of exactly 81 cells and nothing else.
pub fn exact_grid(text: &str) -> Result<Grid, Cause> {
    located_grid(text).map_err(|(_, cause)| cause)
}

/// As [`exact_grid`], with the offset of the fault.
pub fn located_grid(text: &str) -> Result<Grid, (usize, Cause)> {
    match first_stray(text) {
        Some((offset, stray)) => Err((offset, Cause::Stray(stray))),
        None => from_symbols(text.as_bytes()),
    }
}

pub fn first_stray(text: &str) -> Option<(usize, char)> {
    text.char_indices().find(|&(_, found)| char_cell(found).is_none())
}

/// A grid of digits and blanks, or the index of the symbol at fault.
pub fn from_symbols(symbols: &[u8]) -> Result<Grid, (usize, Cause)> {
    let cells: Vec<u8> = symbols.iter().map(|&symbol| cell(symbol).unwrap_or(0)).collect();
    let grid = grid_of(&cells).map_err(|cause| (symbols.len().min(CELLS), cause))?;
    slip(symbols).map_or(Ok(grid), Err)
}

/// The first symbol that could be a blank, but is not how this puzzle writes its blanks.
fn slip(symbols: &[u8]) -> Option<(usize, Cause)> {
    let count = |kind: u8| symbols.iter().filter(|&&symbol| blank(symbol) == Some(kind)).count();
    let counts = BLANKS.map(|kind| (kind, count(kind)));
    let (usual, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    let kinds = counts.iter().filter(|&&(_, count)| count > 0).count();
    let (kind, _) = counts.into_iter().find(|&(kind, count)| match kind {
        _ if count == 0 => false,
        b' ' => kinds > 1 || count <= SLIPS,
        b'?' => count <= SLIPS,
        _ => kind != usual && count <= SLIPS,
    })?;
    let first = |kind| symbols.iter().position(|&symbol| blank(symbol) == Some(kind));
    let index = first(kind)?;
    let (found, usual) = (char::from(symbols[index]), char::from(symbols[first(usual)?]));
    let cause = match kind {
        b' ' => Cause::Spaces,
        EMPTY_FIELD => Cause::malformed("a field is empty, but the other blanks are written out"),
        _ if usual.is_whitespace() => {
            Cause::malformed("this blank is written out, but the others are left empty")
        }
        _ if found == usual => Cause::Stray(found),
        _ => Cause::OtherBlank { found, usual },
    };
    Some((index, cause))
}

/// A field of a table as it can stand on one line between delimiters, quoted as in CSV. A grid of
/// several lines becomes its 81 cells.
pub fn on_one_line(field: &str, delimiter: char) -> String {
    if field.contains('\n') && !field.contains(char::is_alphabetic) {
        let is_rule = |line: &&str| {
            line.contains("---") && !line.contains(|found: char| found.is_ascii_digit())
        };
        let rows = field.lines().filter(|line| !is_rule(line) || line.trim().len() == 9);
        let cells: String = rows
            .flat_map(str::bytes)
            .filter(|&symbol| cell(symbol).is_some())
            .map(char::from)
            .collect();
        if cells.len() > CELLS / 2 {
            return cells;
        }
    }
    let text = field.replace(['\n', '\t'], " ");
    if text.contains(['"', delimiter]) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

/// A grid of rows, columns and digits, in which the places count from 0 or from 1.
pub fn from_placed(cells: &[[u8; 3]]) -> Result<Grid, Cause> {
    let places = || cells.iter().flat_map(|&[row, column, _]| [row, column]);
    let first = match (places().min(), places().max()) {
        (Some(0), Some(..=8)) => 0,
        (Some(1..), Some(9)) => 1,
        _ => return Err(Cause::malformed("the places of the cells do not span a 9×9 grid")),
    };
    let mut digits = [None; CELLS];
    for &[row, column, digit] in cells {
        if digits[usize::from((row - first) * 9 + column - first)].replace(digit).is_some() {
            return Err(Cause::malformed("a cell is listed twice"));
        }
    }
    grid_of(&digits.map(Option::unwrap_or_default))
}

/// The groups of cells of a square grid that touch and have the same label.
pub fn patches<T: PartialEq>(side: usize, label: impl Fn(usize) -> T) -> Vec<Vec<usize>> {
    let touch =
        |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1;
    let (mut patches, mut left): (Vec<Vec<usize>>, Vec<usize>) =
        (Vec::new(), (0..side * side).rev().collect());
    while let Some(first) = left.pop() {
        let (mut patch, mut reached) = (vec![first], 0);
        while let Some(&cell) = patch.get(reached) {
            patch.extend(
                left.extract_if(.., |other| touch(cell, *other) && label(*other) == label(cell)),
            );
            reached += 1;
        }
        patches.push(patch);
    }
    patches
}

/// Whether a character may be how some program writes its blanks. A capital is more likely a digit
/// of a larger grid, or a misread one.
fn may_be_blank(found: char) -> bool {
    !(found.is_uppercase() || found.is_numeric() || found.is_control())
}

/// A grid in which an unusual sign is the blank, if all else is given and obeys the rules.
pub fn with_other_blank(symbols: impl Iterator<Item = char>, blank: char) -> Option<Grid> {
    let digit = |found: char| {
        if found == blank { Some(0) } else { found.to_digit(10).filter(|&digit| digit > 0) }
    };
    let cells: Vec<u8> = symbols.map(|found| Some(digit(found)? as u8)).collect::<Option<_>>()?;
    let grid = grid_of(&cells).ok().filter(|_| may_be_blank(blank))?;
    ((FEWEST_GIVENS..=CELLS - FEWEST_GIVENS).contains(&grid.givens()) && grid.obeys_rules())
        .then_some(grid)
}
