use serde::{Deserialize, Serialize};

use super::{Grid, LineOrder, Relabelling};
use crate::Random;

/// A disguise. Transposes first; row `i` of the result is then row `rows[i]`, column `j` is
/// column `cols[j]`, and digit `d` becomes `digits[d]`.
///
/// ```
/// use samedoku_solver::Random;
/// use samedoku_solver::sudoku::{Grid, Transform};
/// let grid = Grid::EMPTY.with(0, 4).with(17, 9);
/// let disguise = Transform::random(&mut Random::new(1));
/// assert_eq!(disguise.inverse().apply(&disguise.apply(&grid)), grid);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Transform {
    /// Whether rows and columns are exchanged before anything else.
    pub transpose: bool,
    /// The order of the rows.
    pub rows: LineOrder,
    /// The order of the columns.
    pub cols: LineOrder,
    /// The new names of the digits.
    pub digits: Relabelling,
}

impl Transform {
    /// Changes nothing.
    pub const IDENTITY: Self = Self {
        transpose: false,
        rows: LineOrder::IDENTITY,
        cols: LineOrder::IDENTITY,
        digits: Relabelling::IDENTITY,
    };

    /// A uniformly random disguise.
    pub fn random(random: &mut Random) -> Self {
        Self {
            transpose: random.below(2) == 1,
            rows: LineOrder::random(random),
            cols: LineOrder::random(random),
            digits: Relabelling::random(random),
        }
    }

    /// The cell of the original that ends up in `cell` of the result.
    #[inline]
    pub fn source_of(&self, cell: usize) -> usize {
        let row = usize::from(self.rows.sources()[cell / 9]);
        let column = usize::from(self.cols.sources()[cell % 9]);
        if self.transpose { column * 9 + row } else { row * 9 + column }
    }

    /// The disguised grid.
    pub fn apply(&self, grid: &Grid) -> Grid {
        Grid::from_valid(std::array::from_fn(|cell| {
            self.digits.of(grid.cells()[self.source_of(cell)])
        }))
    }

    /// This transform followed by `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let (rows, cols) = self.orders_after(next.transpose);
        Self {
            transpose: self.transpose != next.transpose,
            rows: rows.then(next.rows),
            cols: cols.then(next.cols),
            digits: self.digits.then(next.digits),
        }
    }

    /// The transform that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        let (rows, cols) = self.orders_after(self.transpose);
        Self {
            transpose: self.transpose,
            rows: rows.inverse(),
            cols: cols.inverse(),
            digits: self.digits.inverse(),
        }
    }

    /// A later transpose makes the row order a column order, and the reverse.
    fn orders_after(&self, transpose: bool) -> (LineOrder, LineOrder) {
        if transpose { (self.cols, self.rows) } else { (self.rows, self.cols) }
    }
}
