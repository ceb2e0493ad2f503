//! What the tests need to know of one puzzle.

use std::array::from_fn;

use samedoku_solver::sudoku::distance::keeps;
use samedoku_solver::sudoku::minlex::canonical;
use samedoku_solver::sudoku::solve::{Solutions, solve};
use samedoku_solver::sudoku::{FEWEST_GIVENS, Grid};

use super::pattern::Pattern;

/// A puzzle, prepared once for any number of pairs, in about a tenth of a millisecond.
#[derive(Clone, Debug)]
pub struct Profile {
    givens: Grid,
    solutions: Solutions,
    stock: Option<Grid>,
    pattern: Pattern,
}

impl Profile {
    /// Solves the puzzle, and sees whether it was dug from a stock solution.
    pub fn new(givens: Grid) -> Self {
        let solutions = solve(&givens);
        let stock = match solutions {
            Solutions::One(solution) => is_stock_solution(&solution).then_some(solution),
            // Many generators never check that what they dig has one solution.
            Solutions::Several if givens.givens() >= FEWEST_GIVENS => {
                let holds_all = |stock: &Grid| keeps(&givens, stock, givens.givens()).is_some();
                [cyclic_solution(), boxwise_cyclic_solution()].into_iter().find(holds_all)
            }
            Solutions::Several | Solutions::None => None,
        };
        Self { givens, solutions, stock, pattern: Pattern::of(&givens) }
    }

    /// The same, where collections have shown that many unrelated puzzles share its one solution.
    #[must_use]
    pub fn with_stock_solution(self) -> Self {
        Self { stock: self.solutions.unique().or(self.stock), ..self }
    }

    /// Its givens.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Its solutions.
    pub fn solutions(&self) -> Solutions {
        self.solutions
    }

    /// The stock solution that it was dug from, in some disguise.
    pub fn stock(&self) -> Option<&Grid> {
        self.stock.as_ref()
    }

    pub(super) fn pattern(&self) -> &Pattern {
        &self.pattern
    }
}

/// Whether a solved grid was made by a formula, as its symmetry shows. Of ordinary solutions, one
/// in 10,000 has any.
pub fn is_stock_solution(solution: &Grid) -> bool {
    canonical(solution).symmetries > 1
}

/// The solution that the commonest generator shuffles: each row is 1 to 9, shifted.
pub fn cyclic_solution() -> Grid {
    by_formula(|row, column| (3 * (row % 3) + row / 3 + column) % 9)
}

/// Its usual rival, in which each band shifts the digits inside their boxes.
fn boxwise_cyclic_solution() -> Grid {
    by_formula(|row, column| 3 * ((row + column / 3) % 3) + (row / 3 + column) % 3)
}

fn by_formula(digit: fn(usize, usize) -> usize) -> Grid {
    Grid::new(from_fn(|cell| digit(cell / 9, cell % 9) as u8 + 1)).expect("digits from 1 to 9")
}
