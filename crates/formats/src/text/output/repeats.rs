//! Tells a new puzzle from an earlier one that is shown again, part solved or solved.

use samedoku_puzzle::Puzzle;
use samedoku_solver::sudoku::solve::solve;
use samedoku_solver::sudoku::{FEWEST_GIVENS, Grid};

/// A line with more digits may be a position, whose puzzle is yet to come.
const MOST_GIVENS: usize = 40;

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
#[derive(Clone, Default)]
pub struct LastGrid {
    pub puzzle: Puzzle,
    pub form: WrittenForm,
    pub between: Between,
    pub line: usize,
    /// Whether it was passed on early, as too many rows were held back.
    pub is_passed_on: bool,
}

impl LastGrid {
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
        is_set_apart && is_position(&self.puzzle, &earlier.puzzle)
    }

    /// Whether this is the puzzle from which the position `earlier` was reached.
    pub fn begins(&self, earlier: &Self) -> bool {
        let is_named = |between| matches!(between, Between::Title | Between::Label);
        let is_set_apart = self.between == Between::Prose
            || (self.between == Between::Label && !is_named(earlier.between))
            || (earlier.form == WrittenForm::PencilMarks && self.form != earlier.form);
        is_set_apart
            && self.form != WrittenForm::Entry
            && earlier.puzzle.givens().contains(&0)
            && is_position(&earlier.puzzle, &self.puzzle)
    }

    /// Whether this has the givens of `other`, and just one of them is a link.
    pub fn is_linked_with(&self, other: &Self) -> bool {
        (self.form == WrittenForm::Link) != (other.form == WrittenForm::Link)
            && self.puzzle.givens() == other.puzzle.givens()
            && self.puzzle.given_count() > 0
    }

    /// Whether what follows may yet add to it. Links and plain lists are passed on at once.
    pub fn may_change(&self) -> bool {
        let is_classic =
            || self.puzzle.as_classic().is_some_and(|it| solve(&it).unique().is_some());
        match (self.form, self.between) {
            _ if self.is_passed_on => false,
            (WrittenForm::Link | WrittenForm::Entry, _) => false,
            (WrittenForm::Line, Between::Nothing) => {
                self.puzzle.given_count() > MOST_GIVENS || !is_classic()
            }
            _ => true,
        }
    }
}

fn is_position(position: &Puzzle, puzzle: &Puzzle) -> bool {
    position.as_classic().zip(puzzle.givens_grid()).is_some_and(|(position, puzzle)| {
        (FEWEST_GIVENS..position.givens()).contains(&puzzle.givens())
            && disagreements(&puzzle, &position) == 0
    })
}

/// The givens of `puzzle` that `later` does not keep.
pub fn disagreements(puzzle: &Grid, later: &Grid) -> usize {
    let cells = puzzle.cells().iter().zip(later.cells());
    cells.map(|(&given, &cell)| u8::from((given != 0) & (given != cell))).sum::<u8>().into()
}
