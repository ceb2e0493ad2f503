//! Tells a new puzzle from an earlier one that is shown again, part solved or solved.

use samedoku_classic::{FEWEST_GIVENS, Grid};
use samedoku_puzzle::Puzzle;

/// How a grid is written.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum WrittenForm {
    #[default]
    Line,
    CompactRows,
    SpacedRows,
    PencilMarks,
    /// The frame in which Simple Sudoku copies a position after its givens.
    StarredFrame,
    /// A link, or a program's own notation.
    Link,
    /// An entry of a JSON or XML document, which is a puzzle in its own right.
    Entry,
}

/// The words between a grid and the one before.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Between {
    #[default]
    Nothing,
    Comment,
    /// A word or two with a colon, such as “Suspect:”.
    Label,
    Title,
    Prose,
}

/// A grid, and how it is shown.
#[derive(Default)]
pub struct Showing {
    pub puzzle: Puzzle,
    pub form: WrittenForm,
    pub between: Between,
}

impl Showing {
    /// Whether this is `earlier` in another form.
    pub fn repeats(&self, earlier: &Self) -> bool {
        let has_only_its_givens = !self.puzzle.is_variant()
            && self.puzzle.givens() == earlier.puzzle.givens()
            && !self.puzzle.is_empty();
        self.form != earlier.form && self.form != WrittenForm::Entry && has_only_its_givens
    }

    /// Whether this is a position reached while solving `earlier`.
    pub fn continues(&self, earlier: &Self) -> bool {
        let is_set_apart = match (self.form, self.between) {
            (WrittenForm::Entry, _) => false,
            (WrittenForm::PencilMarks | WrittenForm::StarredFrame, _) | (_, Between::Prose) => true,
            // In a book, each puzzle has its title.
            (_, Between::Title | Between::Label) => {
                !matches!(earlier.between, Between::Title | Between::Label)
            }
            (form, Between::Nothing | Between::Comment) => form != earlier.form,
        };
        is_set_apart
            && self.puzzle.as_classic().zip(earlier.puzzle.givens_grid()).is_some_and(
                |(position, puzzle)| {
                    (FEWEST_GIVENS..position.givens()).contains(&puzzle.givens())
                        && disagreements(&puzzle, &position) == 0
                },
            )
    }
}

/// The givens of `puzzle` that `later` does not keep.
pub fn disagreements(puzzle: &Grid, later: &Grid) -> usize {
    let cells = puzzle.cells().iter().zip(later.cells());
    cells.map(|(&given, &cell)| u8::from((given != 0) & (given != cell))).sum::<u8>().into()
}
