use samedoku_puzzle::{Clue, Puzzle};
use samedoku_solver::sudoku::solve::{Solutions, solve};

use crate::answer::{Answer, WhyUnknown};
use crate::network::Network;
use crate::search::Search;

/// The most steps that a search may take. A step is one look at one house, cage or other clue, so a
/// budget gives the same answers on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u64);

impl Budget {
    /// For a puzzle that somebody has asked about: about half a minute.
    pub const AMPLE: Self = Self(500_000_000);
    /// For each puzzle of a comparison or a check: about a third of a second.
    pub const BRIEF: Self = Self(5_000_000);
}

/// A few milliseconds of steps.
const SLICE: u64 = 50_000;

/// The work on one puzzle. Dropping it cancels it.
pub struct Solving {
    puzzle: Puzzle,
    budget: Budget,
    is_understood: bool,
    progress: Progress,
}

enum Progress {
    Searching(Box<Search>),
    /// With the answer for all that is understood.
    Done(Answer),
}

impl Solving {
    /// Takes some tens of microseconds.
    pub fn new(puzzle: &Puzzle, budget: Budget) -> Self {
        let (progress, is_understood) = match puzzle.as_classic().map(|grid| solve(&grid)) {
            Some(Solutions::None) => (Progress::Done(Answer::None), true),
            Some(Solutions::One(grid)) => (Progress::Done(Answer::One(grid.cells().into())), true),
            Some(Solutions::Several) => (Progress::Done(Answer::Several), true),
            None => {
                let meaning = puzzle.meaning();
                let network = Network::new(puzzle, meaning.conditions);
                (Progress::Searching(Search::new(network).into()), meaning.is_whole)
            }
        };
        Self { puzzle: puzzle.clone(), budget, is_understood, progress }
    }

    /// Does one slice of work. Returns whether all is done.
    pub fn advance(&mut self) -> bool {
        let Progress::Searching(search) = &mut self.progress else { return true };
        let answer = search.run_until(self.budget.0.min(search.steps() + SLICE));
        let is_spent = search.steps() >= self.budget.0;
        let Some(answer) = answer.or(is_spent.then_some(Answer::Unknown(WhyUnknown::TooHard)))
        else {
            return false;
        };
        self.progress = Progress::Done(answer);
        true
    }

    /// Works without a pause until all is done.
    #[must_use]
    pub fn finish(mut self) -> Self {
        while !self.advance() {}
        self
    }

    /// How many solutions the puzzle has. Until all is done, that is unknown.
    pub fn answer(&self) -> Answer {
        let has_prose = self.puzzle.is_variant() && !self.puzzle.rules().prose().is_empty();
        // Its own solution shows that a kind was guessed wrongly, as for a slow thermometer.
        let is_misread = || {
            self.puzzle.clues().iter().any(Clue::is_guessed)
                && !self.puzzle.to_parts().solution.is_empty()
        };
        match &self.progress {
            _ if !self.is_understood => Answer::Unknown(WhyUnknown::NotUnderstood),
            Progress::Searching(_) => Answer::Unknown(WhyUnknown::TooHard),
            Progress::Done(Answer::None) if has_prose || is_misread() => {
                Answer::Unknown(WhyUnknown::ProseMayChange)
            }
            Progress::Done(Answer::Several) if has_prose => {
                Answer::Unknown(WhyUnknown::ProseMayAdd)
            }
            Progress::Done(answer) => answer.clone(),
        }
    }

    /// The only grid that fits what is understood, even where more is drawn.
    pub fn only_fit(&self) -> Option<&[u8]> {
        if let Progress::Done(Answer::One(digits)) = &self.progress { Some(digits) } else { None }
    }
}
