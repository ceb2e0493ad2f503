//! What a picture is found to hold.

use samedoku_puzzle::{Class, Misgiving, Puzzle};
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::solve::Solutions;

/// The corners of a grid as `[x, y]` in the picture's pixels, clockwise from the grid's top left.
pub type Corners = [[f32; 2]; 4];

/// The grids of a picture.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GridsOfPicture {
    /// The 9×9 puzzles of which the givens alone were read, in reading order.
    pub grids: Vec<GridReading>,
    /// The puzzles of other sizes, and those with regions or clues, in reading order.
    pub variants: Vec<VariantReading>,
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
    /// Whether it has shading, marks or numbers around it that were taken for no clues.
    pub has_left_out: bool,
    /// The grids of the samurai or other overlapping puzzle that it is part of, or else 1.
    pub joined: usize,
    /// How many solutions the givens have by the classic rules.
    pub solutions: Solutions,
    /// The grid's square, straightened and upright, as a JPEG file.
    pub cut_out: Vec<u8>,
}

/// A puzzle of any size, with its regions and clues.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct VariantReading {
    /// Where it is.
    pub corners: Corners,
    /// It lists any ink that no clue explains as not understood.
    pub puzzle: Puzzle,
    /// The givens and a player's entries, row by row.
    pub with_entries: Vec<u8>,
    /// The cells in which a given or a clue should be checked, in order.
    pub doubts: Vec<usize>,
    /// What a person should know of the reading.
    pub remarks: Vec<Remark>,
    /// Whether what was read has one solution.
    pub is_confirmed: bool,
    /// Whether it is a photo or a scan, in which dirt and creases pass for clues.
    pub(crate) is_on_paper: bool,
    /// The grid's square, straightened and upright, as a JPEG file.
    pub cut_out: Vec<u8>,
}

/// Something about the reading of a variant that no single cell is to blame for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// Its digits are written as these symbols.
    Alphabet(Vec<String>),
    /// It draws no boxes, but its digits fit the usual ones.
    NoBoxes,
    /// It has shading, marks or numbers around it that were taken for no clues.
    LeftOut,
    /// The rules do not bear it out.
    Misgiving(Misgiving),
}

impl VariantReading {
    /// Whether it has anything that the reading of a classic could not give.
    pub(crate) fn adds_to_classic(&self) -> bool {
        !self.puzzle.is_drawn_like(&self.puzzle.givens_only())
            || self.puzzle.givens_grid().is_none()
            || self.remarks.iter().any(|remark| matches!(remark, Remark::Alphabet(_)))
    }

    /// Of two readings of one grid, the one with fewer is the better.
    pub(super) fn faults(&self) -> usize {
        self.doubts.len() + if self.is_confirmed { 0 } else { 10 + self.cages(false) }
    }

    /// How many of its cages have a sum, or how many have none.
    pub(super) fn cages(&self, with_sums: bool) -> usize {
        let cages = self.puzzle.clues().iter().filter(|clue| clue.class() == Class::Cage);
        cages.filter(|cage| cage.text().is_empty() != with_sums).count()
    }
}
