use serde::{Deserialize, Serialize};

use crate::sudoku::Grid;

/// How many ways there are to complete a grid by Sudoku's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Solutions {
    /// The givens break a rule, or lead to a contradiction.
    None,
    /// Exactly this one.
    One(Grid),
    /// Two or more.
    Several,
}

impl Solutions {
    /// The solution, if there is exactly one.
    pub fn unique(self) -> Option<Grid> {
        match self {
            Self::One(solution) => Some(solution),
            Self::None | Self::Several => None,
        }
    }

    /// The count in words, such as "one solution".
    pub fn phrase(self) -> &'static str {
        match self {
            Self::None => "no solution",
            Self::One(_) => "one solution",
            Self::Several => "several solutions",
        }
    }
}
