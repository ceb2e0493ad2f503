//! Turns what the two readers find into records.

use samedoku_formats::pages::PageGrid;
use samedoku_puzzle::{Origin, PictureReading, Puzzle, Record};
use samedoku_solver::sudoku::solve::{Solutions, solve};
use samedoku_solver::sudoku::{CELLS, Grid};

use crate::order::in_upright_order;
use crate::picture::{Corners, GridReading, GridsOfPicture, Remark, VariantReading};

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
    PageGrid { record, with_entries: givens.cells().into(), is_link: false }
}

/// The puzzle of a link on the page.
pub fn linked(mut record: Record) -> PageGrid {
    *record.origin_mut() = Origin::Page { file: None, page: 1, printed: None, picture: None };
    let with_entries = record.puzzle().givens().into();
    PageGrid { record, with_entries, is_link: true }
}

/// The puzzles of a picture, in reading order, each with its place.
pub fn of_picture(reading: GridsOfPicture) -> Vec<(Corners, PageGrid)> {
    let classics = reading.grids.into_iter().map(|grid| (grid.corners, grid.into()));
    let variants = reading.variants.into_iter().map(|grid| (grid.corners, grid.into()));
    let mut grids: Vec<_> = classics.chain(variants).collect();
    in_upright_order(&mut grids, |grid| grid.0);
    grids
}

impl From<VariantReading> for PageGrid {
    fn from(grid: VariantReading) -> Self {
        let cut_out = Some(grid.cut_out.into());
        let picture = PictureReading { doubts: grid.doubts, checked: false, cut_out };
        let mut record = record(Grid::EMPTY, false, Some(picture));
        record.set_puzzle(grid.puzzle);
        grid.remarks.iter().for_each(|remark| record.warn(sentence(remark)));
        Self { record, with_entries: grid.with_entries, is_link: false }
    }
}

fn sentence(remark: &Remark) -> String {
    match remark {
        Remark::Alphabet(symbols) => {
            return format!(
                "It uses {}, which are read as 1 to {}.",
                symbols.join(" "),
                symbols.len()
            );
        }
        Remark::NoBoxes => {
            "It shows no boxes. Its digits fit the usual ones, so it is given those."
        }
        Remark::LeftOut => {
            "Some shading or marks on or around the grid were taken for no clues, and left out."
        }
        Remark::Misgiving(misgiving) => misgiving.sentence(),
    }
    .into()
}

impl From<GridReading> for PageGrid {
    fn from(grid: GridReading) -> Self {
        // Pale clues, and those outside the grid, go unnoticed. What they leave open does not.
        let is_open = !grid.variant
            && grid.joined == 1
            && grid.doubts.len() <= FEW_DOUBTS
            && is_wide_open(grid.givens);
        let cut_out = Some(grid.cut_out.into());
        let picture = PictureReading { doubts: grid.doubts, checked: false, cut_out };
        let mut record = record(grid.givens, grid.variant, Some(picture));
        if is_open {
            record.set_puzzle(Puzzle::with_unread_clues(grid.givens));
            record.warn(
                "Its givens are far too few for a classic puzzle, so it is taken for a variant.",
            );
        }
        if grid.has_left_out && !grid.variant && !is_open {
            record.warn(sentence(&Remark::LeftOut));
        }
        if grid.joined > 1 {
            let name = if grid.joined == 5 { "a samurai" } else { "an overlapping puzzle" };
            record.warn(format!("It is one of the {} grids of {name}.", grid.joined));
        }
        Self { record, with_entries: grid.with_entries.cells().into(), is_link: false }
    }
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
