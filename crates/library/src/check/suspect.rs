use samedoku_puzzle::{Puzzle, Record, Size};
use samedoku_solver::sudoku::solve::{Solutions, solve};
use samedoku_solver::sudoku::{FEWEST_GIVENS, Grid};
use serde::{Deserialize, Serialize};

use super::coverage::Tested;
use super::unchecked::Unchecked;
use crate::variants::has_searchable_clues;

/// What keeps a classic puzzle from being a proper one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    /// A digit stands twice in a row, column or box.
    BreaksRules,
    /// Its givens lead to a contradiction.
    NoSolution,
    /// It has two solutions or more.
    SeveralSolutions,
    /// It has fewer than 17 givens, so it is not searched for.
    TooFewGivens,
}

impl Flaw {
    /// In a few words.
    pub fn label(self) -> &'static str {
        match self {
            Self::BreaksRules => "Breaks the rules",
            Self::NoSolution => "No solution",
            Self::SeveralSolutions => "Several solutions",
            Self::TooFewGivens => "Too few givens to judge",
        }
    }
}

/// A puzzle in question, with what every test needs of it.
pub struct Suspect {
    pub puzzle: Puzzle,
    /// Its givens, if the tests of 9×9 grids can use them.
    pub givens: Option<Grid>,
    /// The only solution of those.
    pub solution: Option<Grid>,
    /// As much of it as can be searched by clues.
    pub clues: Option<Puzzle>,
    pub flaw: Option<Flaw>,
    /// Why no search can clear it.
    pub unchecked: Option<Unchecked>,
}

impl Suspect {
    pub fn new(record: &Record) -> Self {
        let puzzle = record.puzzle().clone();
        let givens = puzzle.givens_grid().filter(|grid| grid.givens() >= FEWEST_GIVENS);
        let solutions = givens.as_ref().map(solve);
        let flaw = puzzle.as_classic().and_then(|grid| match solutions {
            None => Some(Flaw::TooFewGivens),
            Some(Solutions::None) if grid.obeys_rules() => Some(Flaw::NoSolution),
            Some(Solutions::None) => Some(Flaw::BreaksRules),
            Some(Solutions::Several) => Some(Flaw::SeveralSolutions),
            Some(Solutions::One(_)) => None,
        });
        let clues = searchable_clues(&puzzle);
        let unchecked = if puzzle.is_read_in_part() {
            Some(Unchecked::CluesUnread)
        } else if givens.is_none() && clues.is_none() {
            Some(Unchecked::TooFewClues)
        } else {
            (flaw.is_some() && record.needs_a_look()).then_some(Unchecked::Misread)
        };
        let solution = solutions.and_then(Solutions::unique);
        Self { puzzle, givens, solution, clues, flaw, unchecked }
    }

    pub fn tested(&self) -> Tested {
        Tested::of_one(self.givens.is_some(), self.solution.is_some(), self.clues.is_some())
    }
}

/// What the search by clues can use of a puzzle. Where the clues were not read, that is the givens,
/// unless the tests of 9×9 grids take those.
pub fn searchable_clues(puzzle: &Puzzle) -> Option<Puzzle> {
    let by_givens = puzzle.has_unread_clues() && puzzle.size() != Size::CLASSIC;
    Some(if by_givens { puzzle.givens_only() } else { puzzle.clone() }).filter(has_searchable_clues)
}
