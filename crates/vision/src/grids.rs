//! Turns what the two readers find into records.

use samedoku_classic::Grid;
use samedoku_formats::pages::PageGrid;
use samedoku_puzzle::{Origin, PictureReading, Puzzle, Record};

use crate::picture::GridReading;

/// A grid whose digits are a PDF's own text.
pub fn printed(givens: Grid, has_clues: bool, warnings: &[&str]) -> PageGrid {
    let mut record = record(givens, has_clues, None);
    warnings.iter().for_each(|&warning| record.warn(warning));
    PageGrid { record, with_entries: givens }
}

impl From<GridReading> for PageGrid {
    fn from(grid: GridReading) -> Self {
        let cut_out = Some(grid.cut_out.into());
        let picture = PictureReading { doubts: grid.doubts, checked: false, cut_out };
        let record = record(grid.givens, grid.variant, Some(picture));
        Self { record, with_entries: grid.with_entries }
    }
}

/// Why a Sudoku with this side gives no record.
pub fn other_size(side: usize) -> String {
    format!("the grid is {side}×{side}, and only 9×9 puzzles are read from pictures and PDFs")
}

fn record(givens: Grid, has_clues: bool, picture: Option<PictureReading>) -> Record {
    let puzzle = if has_clues { Puzzle::with_unread_clues(givens) } else { givens.into() };
    let mut record =
        Record::new(puzzle, Origin::Page { file: None, page: 1, picture: picture.map(Box::new) });
    if has_clues {
        record.warn("The grid has cages, lines or other clues. Only its givens were read.");
    }
    record.flag_flaws();
    record
}
