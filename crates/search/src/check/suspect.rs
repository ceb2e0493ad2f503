use samedoku_puzzle::{Flaw, Known, Puzzle, Record};
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::solve::{Solutions, solve};

use super::coverage::Tested;
use super::unchecked::Unchecked;
use crate::variant::{ClueKeys, Variant};

/// A puzzle in question, with what every test needs of it.
pub struct Suspect {
    pub puzzle: Puzzle,
    /// Its givens, if the tests of 9×9 grids can use them.
    pub givens: Option<Grid>,
    /// The only solution of those.
    pub solution: Option<Grid>,
    /// Unless it is a classic.
    pub variant: Option<Variant>,
    pub flaw: Option<Flaw>,
    /// Why no search can clear it.
    pub unchecked: Option<Unchecked>,
}

impl Suspect {
    pub fn new(number: usize, record: &Record) -> Self {
        let puzzle = record.puzzle().clone();
        let givens = puzzle.searchable_givens();
        let solutions = givens.as_ref().map(solve);
        let flaw_of = |grid| solutions.map_or(Some(Flaw::TooFewGivens), |it| Flaw::of(&grid, it));
        let flaw = puzzle.as_classic().and_then(flaw_of);
        let variant = puzzle.as_classic().is_none().then(|| Variant::new(number, &puzzle));
        let unchecked = if puzzle.known() != Known::All {
            Some(Unchecked::CluesUnread)
        } else if givens.is_none() && variant.as_ref().is_none_or(|it| it.clues.is_none()) {
            Some(Unchecked::TooFewClues)
        } else {
            (flaw.is_some() && record.needs_a_look()).then_some(Unchecked::Misread)
        };
        let solution = solutions.and_then(Solutions::unique);
        Self { puzzle, givens, solution, variant, flaw, unchecked }
    }

    pub fn clues(&self) -> Option<&ClueKeys> {
        self.variant.as_ref()?.clues.as_ref()
    }

    pub fn tested(&self) -> Tested {
        Tested::of_one(self.givens.is_some(), self.solution.is_some(), self.clues().is_some())
    }
}
