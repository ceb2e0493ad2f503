//! Distance, and the chance baseline.

mod chance;
mod plain;
mod search;

use samedoku_solver::Random;
use samedoku_solver::sudoku::Grid;
use samedoku_testing::{shuffled_cells, valid_grid};

/// `grid` with exactly so many cells altered, with no regard for the rules.
fn edited(grid: &Grid, edits: usize, random: &mut Random) -> Grid {
    shuffled_cells(random)[..edits].iter().fold(*grid, |grid, &cell| {
        grid.with(cell, (grid.cells()[cell] + 1 + random.below(9) as u8) % 10)
    })
}
