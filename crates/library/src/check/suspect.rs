use samedoku_classic::solve::{Solutions, solve};
use samedoku_classic::{FEWEST_GIVENS, Grid};
use samedoku_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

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
    pub flaw: Option<Flaw>,
}

impl Suspect {
    pub fn new(puzzle: Puzzle) -> Self {
        let givens = puzzle.givens_grid().filter(|grid| grid.givens() >= FEWEST_GIVENS);
        let solutions = givens.as_ref().map(solve);
        let flaw = puzzle.as_classic().and_then(|grid| match solutions {
            None => Some(Flaw::TooFewGivens),
            Some(Solutions::None) if grid.obeys_rules() => Some(Flaw::NoSolution),
            Some(Solutions::None) => Some(Flaw::BreaksRules),
            Some(Solutions::Several) => Some(Flaw::SeveralSolutions),
            Some(Solutions::One(_)) => None,
        });
        Self { puzzle, givens, solution: solutions.and_then(Solutions::unique), flaw }
    }
}
