//! What a puzzle's regions, rules and clues ask of its digits, in terms that a solver can take.

mod condition;
mod rules;
mod statement;

pub use condition::{Automaton, Condition};
pub(crate) use statement::Statement;

use crate::{Known, Puzzle};

/// All that is understood of a puzzle, apart from its givens.
pub struct Meaning {
    /// What a solution must meet.
    pub conditions: Vec<Condition>,
    /// Whether every clue and rule is among those. Nothing is said here of its prose.
    pub is_whole: bool,
}

impl Puzzle {
    /// What its regions, rules and clues ask.
    pub fn meaning(&self) -> Meaning {
        let mut statement = Statement::new(self);
        let mut is_whole = self.known() == Known::All && self.not_understood().is_empty();
        is_whole &= rules::houses(&mut statement).is_some();
        for &rule in self.rules().global() {
            is_whole &= rules::meaning(rule, &mut statement).is_some();
        }
        for clue in self.clues() {
            let before = statement.conditions.len();
            if clue.kind().state(clue, &mut statement).is_none() {
                statement.conditions.truncate(before);
                is_whole = false;
            }
        }
        Meaning { conditions: statement.conditions, is_whole }
    }

    /// Whether these digits fill the grid, and fit its givens and all that is understood of it.
    pub fn is_solved_by(&self, digits: &[u8]) -> bool {
        let side = self.size().side() as u8;
        let fits = |(&given, &digit): (&u8, &u8)| {
            (1..=side).contains(&digit) && (given == 0 || given == digit)
        };
        digits.len() == self.size().cells()
            && self.givens().iter().zip(digits).all(fits)
            && self.meaning().conditions.iter().all(|condition| condition.holds(digits))
    }
}
