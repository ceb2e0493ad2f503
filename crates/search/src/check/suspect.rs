use samedoku_compare::solutions::Solution;
use samedoku_constraints::{Answer, Budget, Solving};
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
    /// The only solution of those, or else its [`Self::solution`] if that is a classic grid.
    pub classic_solution: Option<Grid>,
    pub solution: Option<Solution>,
    /// Unless it is a classic.
    pub variant: Option<Variant>,
    pub flaw: Option<Flaw>,
    pub tested: Tested,
    /// Why no search can clear it.
    pub unchecked: Option<Unchecked>,
}

impl Suspect {
    pub fn new(number: usize, record: &Record) -> Self {
        let puzzle = record.puzzle().clone();
        let givens = puzzle.searchable_givens();
        let solutions = givens.as_ref().map(solve);
        let flaw_of = |grid| solutions.map_or(Some(Flaw::TooFewGivens), |it| Flaw::of(&grid, it));
        let solving = Solving::new(&puzzle, Budget::BRIEF).finish();
        let flaw = match (puzzle.as_classic(), solving.answer()) {
            (Some(grid), _) => flaw_of(grid),
            (None, Answer::None) => Some(Flaw::NoSolution),
            (None, Answer::Several) => Some(Flaw::SeveralSolutions),
            (None, Answer::One(_) | Answer::Unknown(_)) => None,
        };
        let variant = puzzle.as_classic().is_none().then(|| Variant::new(number, &puzzle));
        let unchecked = if puzzle.known() != Known::All {
            Some(Unchecked::CluesUnread)
        } else if givens.is_none() && variant.as_ref().is_none_or(|it| it.clues.is_none()) {
            Some(Unchecked::TooFewClues)
        } else {
            let is_misread = record.seems_misread() || flaw.is_some() && record.needs_a_look();
            is_misread.then_some(Unchecked::Misread)
        };
        let solution = Solution::after(&puzzle, &solving);
        let classic_solution =
            solutions.and_then(Solutions::unique).or_else(|| solution.as_ref()?.grid.as_classic());
        let is_solved =
            classic_solution.is_some() || solution.as_ref().is_some_and(Solution::can_be_lined_up);
        let has_clues = variant.as_ref().is_some_and(|it| it.clues.is_some());
        let tested = Tested::of_one(givens.is_some(), is_solved, has_clues);
        Self { puzzle, givens, classic_solution, solution, variant, flaw, tested, unchecked }
    }

    pub fn clues(&self) -> Option<&ClueKeys> {
        self.variant.as_ref()?.clues.as_ref()
    }
}
