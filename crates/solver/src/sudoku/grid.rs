use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The number of cells in a grid.
pub const CELLS: usize = 81;

/// No classic Sudoku with fewer givens has exactly one solution.
pub const FEWEST_GIVENS: usize = 17;

/// The box of a cell. Both are counted from 0, row by row.
#[inline]
pub const fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

/// A cell's row, column and box, as three of 27 units.
#[inline]
pub const fn units_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + box_of(cell)]
}

/// 9×9 cells, row by row, each 0 for empty or a digit from 1 to 9. Sudoku's rules need not hold.
///
/// Grids are ordered as their strings are, an empty cell before 1.
///
/// ```
/// use samedoku_solver::sudoku::Grid;
/// let grid = Grid::EMPTY.with(10, 7);
/// assert_eq!(grid.at(1, 1), 7);
/// assert_eq!(grid.to_string().parse(), Ok(grid));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; CELLS]);

/// Why a string is not exactly 81 cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    /// A character other than a digit or `.`.
    #[error("cell {cell} is “{found}”, which is neither a digit nor a blank")]
    Stray {
        /// Its place, counted from 1.
        cell: usize,
        /// The character.
        found: char,
    },
    /// Too few or too many cells.
    #[error("it has {0} cells instead of 81")]
    Length(usize),
}

impl Grid {
    /// The grid with no givens.
    pub const EMPTY: Self = Self([0; CELLS]);

    /// A grid of these cells, unless one of them is above 9.
    #[inline]
    pub fn new(cells: [u8; CELLS]) -> Option<Self> {
        (cells.iter().fold(0, |most, &cell| cell.max(most)) <= 9).then_some(Self(cells))
    }

    /// For the crate's own algorithms, whose cells cannot leave 0 to 9.
    #[inline]
    pub(crate) fn from_valid(cells: [u8; CELLS]) -> Self {
        debug_assert!(Self::new(cells).is_some());
        Self(cells)
    }

    /// All cells, row by row.
    #[inline]
    pub fn cells(&self) -> &[u8; CELLS] {
        &self.0
    }

    /// The cell in `row` and `column`, both counted from 0.
    #[inline]
    pub fn at(&self, row: usize, column: usize) -> u8 {
        self.0[row * 9 + column]
    }

    /// This grid with one cell replaced; 0 empties it.
    ///
    /// # Panics
    /// If `cell` is above 80 or `digit` above 9.
    #[must_use]
    pub fn with(mut self, cell: usize, digit: u8) -> Self {
        assert!(digit <= 9, "a cell holds 0 to 9");
        self.0[cell] = digit;
        self
    }

    /// The number of filled cells.
    #[inline]
    pub fn givens(&self) -> usize {
        self.0.iter().map(|&cell| u8::from(cell != 0)).sum::<u8>().into()
    }

    /// How often each digit stands in the grid; index 0 counts the empty cells.
    pub fn digit_counts(&self) -> [u8; 10] {
        let mut counts = [0; 10];
        for &cell in &self.0 {
            counts[usize::from(cell)] += 1;
        }
        counts
    }

    /// Where the givens are: this grid with every digit replaced by 1.
    #[must_use]
    pub fn layout(&self) -> Self {
        Self(self.0.map(|cell| cell.min(1)))
    }

    /// This grid with its rows as columns.
    #[must_use]
    #[inline]
    pub fn transposed(&self) -> Self {
        Self(std::array::from_fn(|cell| self.at(cell % 9, cell / 9)))
    }

    /// The number of cells in which two grids differ as they stand.
    #[inline]
    pub fn differences(&self, other: &Self) -> usize {
        let differing = self.0.iter().zip(&other.0).map(|(a, b)| u8::from(a != b));
        differing.sum::<u8>().into()
    }

    /// For each cell, whether its digit stands again in its row, column or box.
    pub fn conflicts(&self) -> [bool; CELLS] {
        let mut counts = [[0u8; 10]; 27];
        for (cell, &digit) in self.0.iter().enumerate() {
            for unit in units_of(cell) {
                counts[unit][usize::from(digit)] += 1;
            }
        }
        std::array::from_fn(|cell| {
            let digit = usize::from(self.0[cell]);
            digit != 0 && units_of(cell).iter().any(|&unit| counts[unit][digit] > 1)
        })
    }

    /// Whether no digit stands twice in a row, column or box.
    pub fn obeys_rules(&self) -> bool {
        let mut seen = [0u16; 27];
        let mut repeats = 0;
        for (row, cells) in self.0.chunks_exact(9).enumerate() {
            for (column, &digit) in cells.iter().enumerate() {
                let bit = 1 << (digit & 15);
                for unit in units_of(row * 9 + column) {
                    repeats |= seen[unit] & bit;
                    seen[unit] |= bit;
                }
            }
        }
        repeats <= 1
    }

    /// The 81 cells as ASCII, `.` for empty.
    #[inline]
    pub fn to_ascii(&self) -> [u8; CELLS] {
        let mut text = self.0;
        for cell in &mut text {
            *cell = if *cell == 0 { b'.' } else { b'0' + *cell };
        }
        text
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Reads exactly 81 cells, `.` or `0` for empty.
impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let mut cells = [0; CELLS];
        let mut length = 0;
        for found in text.chars() {
            length += 1;
            let digit = match found {
                '.' => 0,
                '0'..='9' => found as u8 - b'0',
                _ => return Err(GridError::Stray { cell: length, found }),
            };
            if let Some(cell) = cells.get_mut(length - 1) {
                *cell = digit;
            }
        }
        if length == CELLS { Ok(Self(cells)) } else { Err(GridError::Length(length)) }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Grid({self})")
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
