use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::solve::Solutions;
use serde::{Deserialize, Serialize};

/// What keeps a puzzle from being a proper one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    /// A digit stands twice in a row, column or box.
    BreaksRules,
    /// Its clues lead to a contradiction.
    NoSolution,
    /// It has two solutions or more.
    SeveralSolutions,
    /// It has fewer than 17 givens, so it is not searched for.
    TooFewGivens,
}

impl Flaw {
    /// That of givens with these solutions.
    pub fn of(givens: &Grid, solutions: Solutions) -> Option<Self> {
        match solutions {
            Solutions::None if givens.obeys_rules() => Some(Self::NoSolution),
            Solutions::None => Some(Self::BreaksRules),
            Solutions::Several => Some(Self::SeveralSolutions),
            Solutions::One(_) => None,
        }
    }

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
