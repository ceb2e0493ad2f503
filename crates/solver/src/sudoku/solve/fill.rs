//! Random full grids.

use crate::Random;
use crate::sudoku::{CELLS, Grid, Transform, units_of};

/// A random valid full grid. Every such grid can come up, and every disguise of a grid is as
/// likely as any other. A seed gives the same grid on every platform.
pub fn random_solution(random: &mut Random) -> Grid {
    let mut filling = Filling { cells: [0; CELLS], used: [0; 27] };
    let filled = filling.fill_from(0, random);
    debug_assert!(filled, "the empty grid has solutions");
    // Filling in reading order treats the first rows differently from the last.
    Transform::random(random).apply(&Grid::from_valid(filling.cells))
}

struct Filling {
    cells: [u8; CELLS],
    /// A bit for each digit in each row, column and box.
    used: [u16; 27],
}

impl Filling {
    fn fill_from(&mut self, cell: usize, random: &mut Random) -> bool {
        if cell == CELLS {
            return true;
        }
        let units = units_of(cell);
        let mut untried = units.iter().fold(0x3fe, |free, &unit| free & !self.used[unit]);
        while untried != 0 {
            let passed_over = random.below(untried.count_ones() as usize);
            let digit =
                (0..passed_over).fold(untried, |rest, _| rest & (rest - 1)).trailing_zeros();
            untried ^= 1 << digit;
            self.cells[cell] = digit as u8;
            units.iter().for_each(|&unit| self.used[unit] ^= 1 << digit);
            if self.fill_from(cell + 1, random) {
                return true;
            }
            units.iter().for_each(|&unit| self.used[unit] ^= 1 << digit);
        }
        false
    }
}
