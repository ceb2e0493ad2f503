//! What a picture is found to hold.

use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::solve::Solutions;

/// The corners of a grid as `[x, y]` in the picture's pixels, clockwise from the grid's top left.
pub type Corners = [[f32; 2]; 4];

/// The grids of a picture.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GridsOfPicture {
    /// The 9×9 puzzles, in reading order.
    pub grids: Vec<GridReading>,
    /// The Sudokus of other sizes, which are not read.
    pub other_sizes: Vec<OtherSize>,
    /// The other grids that look like puzzles, but gave none.
    pub unread: Vec<Corners>,
}

/// One 9×9 puzzle.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GridReading {
    /// Where it is.
    pub corners: Corners,
    /// The givens, without pencil marks, handwriting and a player's entries.
    pub givens: Grid,
    /// The givens and the entries that are typeset in another colour. An answer grid is full here.
    pub with_entries: Grid,
    /// The cells that a person should check, counted from 0, row by row, in order.
    pub doubts: Vec<usize>,
    /// Whether it has cages, lines or other clues, which were not read.
    pub variant: bool,
    /// How many solutions the givens have by the classic rules.
    pub solutions: Solutions,
    /// The grid's square, straightened and upright, as a JPEG file.
    pub cut_out: Vec<u8>,
}

/// A Sudoku that is not 9×9.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OtherSize {
    /// Where it is.
    pub corners: Corners,
    /// The cells along a side.
    pub size: usize,
}
