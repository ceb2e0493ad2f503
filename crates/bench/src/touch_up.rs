//! Copies of a puzzle with a few cells edited.

use samedoku_solver::Random;
use samedoku_solver::sudoku::{CELLS, Grid};

/// Whether a cell is filled before an edit, and after it.
type TouchUpKind = (bool, bool);

const ADD: TouchUpKind = (false, true);
const REMOVE: TouchUpKind = (true, false);
const CHANGE: TouchUpKind = (true, true);

/// `grid` with so many cells edited. Adding, removing and changing a given are equally likely.
pub fn touched_up(grid: &Grid, edits: usize, random: &mut Random) -> Grid {
    edited(grid, edits, &[ADD, REMOVE, CHANGE], random)
}

/// The hardest edits to find, since the copy keeps the layout and so the baseline is at its lowest.
pub fn with_digits_changed(grid: &Grid, edits: usize, random: &mut Random) -> Grid {
    edited(grid, edits, &[CHANGE], random)
}

/// Edits different cells, never repeating a digit in a row, column or box.
fn edited(grid: &Grid, edits: usize, kinds: &[TouchUpKind], random: &mut Random) -> Grid {
    let mut copy = *grid;
    for made in 1..=edits {
        let (before, after) = kinds[random.below(kinds.len())];
        copy = loop {
            let cell = random.below(CELLS);
            let next = copy.with(cell, if after { random.below(9) as u8 + 1 } else { 0 });
            let fits = (grid.cells()[cell] != 0) == before && next.differences(grid) == made;
            if fits && !next.conflicts()[cell] {
                break next;
            }
        };
    }
    copy
}
