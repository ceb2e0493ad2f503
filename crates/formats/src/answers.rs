//! Whether a full grid is the answer to a puzzle, and so no puzzle of its own.

use samedoku_classic::{CELLS, FEWEST_GIVENS, Grid};

/// The cells of an answer that a picture may get wrong.
pub const MISREAD: usize = 3;

/// Whether `full` fills the blanks of `givens` and keeps the rest, on a grid of any size.
pub fn completes(full: &[u8], givens: &[u8]) -> bool {
    let fits = |(&digit, &given): (&u8, &u8)| digit != 0 && [0, digit].contains(&given);
    full.len() == givens.len() && givens.contains(&0) && full.iter().zip(givens).all(fits)
}

/// Whether `full` is a valid grid that completes `puzzle`, and not by chance.
pub fn solves(full: &Grid, puzzle: &Grid) -> bool {
    completes(full.cells(), puzzle.cells())
        && puzzle.givens() >= FEWEST_GIVENS
        && full.obeys_rules()
}

/// Whether a book prints `grid` as the answer to `puzzle`, but for `leeway` cells. Some books omit
/// the givens there.
pub fn is_printed_answer(grid: &Grid, puzzle: &Grid, leeway: usize) -> bool {
    let is_amiss = |(&printed, &given): (&u8, &u8)| {
        (printed == 0) == (given == 0) && (given == 0 || printed != given)
    };
    let amiss: u8 =
        grid.cells().iter().zip(puzzle.cells()).map(|cells| u8::from(is_amiss(cells))).sum();
    usize::from(amiss) <= leeway && (FEWEST_GIVENS..CELLS - 2 * MISREAD).contains(&puzzle.givens())
}
