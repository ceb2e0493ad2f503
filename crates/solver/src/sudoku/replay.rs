//! The way from one grid to another, one step or edit at a time.

use super::distance::edits;
use super::steps::{Operation, steps};
use super::{CELLS, Grid, Transform};

/// The state of the grid after one step or edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// What was done, as an instruction.
    pub instruction: String,
    /// The kind of step; `None` for an edit.
    pub operation: Option<Operation>,
    /// All the steps so far.
    pub so_far: Transform,
    /// The grid now.
    pub grid: Grid,
    /// The cells that this frame moved or changed.
    pub touched: [bool; CELLS],
}

/// The steps of `transform`, then the edits that turn its result into `suspect`.
///
/// ```
/// use samedoku_solver::sudoku::{Grid, Transform, replay::frames};
/// let transpose = Transform { transpose: true, ..Transform::IDENTITY };
/// let suspect = Grid::EMPTY.with(9, 4).with(80, 1);
/// let way = frames(&Grid::EMPTY.with(1, 4), &transpose, &suspect);
/// assert_eq!(way[1].instruction, "Add 1 in row 9, column 9");
/// assert_eq!(way[1].grid, suspect);
/// ```
pub fn frames(original: &Grid, transform: &Transform, suspect: &Grid) -> Vec<Frame> {
    let (mut so_far, mut grid, mut list) = (Transform::IDENTITY, *original, Vec::new());
    for step in steps(transform) {
        let (alone, before, operation) = (step.transform(), grid, step.operation());
        (so_far, grid) = (so_far.then(alone), alone.apply(&grid));
        let touched = std::array::from_fn(|cell| {
            let moved = alone.source_of(cell) != cell || before.cells()[cell] != grid.cells()[cell];
            moved && !alone.transpose
        });
        let (instruction, operation) = (step.to_string(), Some(operation));
        list.push(Frame { instruction, operation, so_far, grid, touched });
    }
    for edit in edits(&grid, suspect) {
        grid = edit.apply(&grid);
        let touched = std::array::from_fn(|cell| cell == edit.cell);
        list.push(Frame { instruction: edit.to_string(), operation: None, so_far, grid, touched });
    }
    list
}
