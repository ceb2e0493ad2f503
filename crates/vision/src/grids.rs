//! Turns what the two readers find into records.

use samedoku_formats::pages::PageGrid;
use samedoku_puzzle::{Origin, PictureReading, Puzzle, Record};
use samedoku_solver::sudoku::solve::{Solutions, solve};
use samedoku_solver::sudoku::{CELLS, Grid};

use crate::picture::{Corners, GridReading, GridsOfPicture};

/// Why a grid that was found gives no record.
pub const UNREAD: &str = "it shows a grid that looks like a puzzle, but could not be read";

/// With more doubts than this, a misreading explains any flaw.
const FEW_DOUBTS: usize = 3;
/// A classic puzzle that has lost a given or two leaves fewer free choices than this.
const MANY_CHOICES: usize = 12;

/// A grid whose digits are a PDF's own text.
pub fn printed(givens: Grid, has_clues: bool, warnings: &[&str]) -> PageGrid {
    let mut record = record(givens, has_clues, None);
    warnings.iter().for_each(|&warning| record.warn(warning));
    PageGrid { record, with_entries: givens, is_link: false }
}

/// The puzzle of a link on the page.
pub fn linked(mut record: Record) -> PageGrid {
    *record.origin_mut() = Origin::Page { file: None, page: 1, printed: None, picture: None };
    let with_entries = record.puzzle().givens_grid().unwrap_or(Grid::EMPTY);
    PageGrid { record, with_entries, is_link: true }
}

/// The grids of a picture that give no record, and why.
pub fn faults(reading: &GridsOfPicture) -> impl Iterator<Item = (Corners, String)> {
    let other_sizes = reading.other_sizes.iter().map(|it| (it.corners, other_size(it.size)));
    other_sizes.chain(reading.unread.iter().map(|&corners| (corners, UNREAD.into())))
}

impl From<GridReading> for PageGrid {
    fn from(grid: GridReading) -> Self {
        // Pale clues, and those outside the grid, go unnoticed. What they leave open does not.
        let is_open = !grid.variant && grid.doubts.len() <= FEW_DOUBTS && is_wide_open(grid.givens);
        let cut_out = Some(grid.cut_out.into());
        let picture = PictureReading { doubts: grid.doubts, checked: false, cut_out };
        let mut record = record(grid.givens, grid.variant, Some(picture));
        if is_open {
            record.set_puzzle(Puzzle::with_unread_clues(grid.givens));
            record.warn(
                "Its givens are far too few for a classic puzzle, so it is taken for a variant.",
            );
        }
        Self { record, with_entries: grid.with_entries, is_link: false }
    }
}

/// Why a Sudoku with this side gives no record.
pub fn other_size(side: usize) -> String {
    format!("the grid is {side}×{side}, and only 9×9 puzzles are read from pictures and PDFs")
}

/// Whether filling the grid in order meets many cells at which several digits lead to a solution.
fn is_wide_open(mut grid: Grid) -> bool {
    let mut choices = 0;
    for cell in 0..CELLS {
        if choices == MANY_CHOICES || solve(&grid) != Solutions::Several {
            break;
        }
        let filled =
            (1..=9).filter(|_| grid.cells()[cell] == 0).map(|digit| grid.with(cell, digit));
        let mut solvable = filled.filter(|filled| solve(filled) != Solutions::None);
        if let (Some(first), Some(_)) = (solvable.next(), solvable.next()) {
            (grid, choices) = (first, choices + 1);
        }
    }
    choices == MANY_CHOICES
}

fn record(givens: Grid, has_clues: bool, picture: Option<PictureReading>) -> Record {
    let puzzle = if has_clues { Puzzle::with_unread_clues(givens) } else { givens.into() };
    let mut record = Record::new(
        puzzle,
        Origin::Page { file: None, page: 1, printed: None, picture: picture.map(Box::new) },
    );
    if has_clues {
        record.warn("The grid has cages, lines or other clues. Only its givens were read.");
    }
    record
}
