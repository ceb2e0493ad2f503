//! Settles unsure cells by Sudoku's rules, and says which remain in doubt.

use samedoku_solver::sudoku::solve::{Solutions, solve};
use samedoku_solver::sudoku::{CELLS, Grid};

/// How likely a cell is to be empty, or to hold each digit.
pub type Odds = [f32; 10];

/// A second choice that is rarer than this, against the first, is never tried.
const RAREST_CHOICE: f32 = 0.0005;
/// So many second choices are tried, up to three at a time.
const MOST_CHOICES: usize = 14;
/// How much rarer a printed puzzle with several solutions is than a sound one.
const SEVERAL: f32 = 0.02;
/// And one with none.
const UNSOLVABLE: f32 = 0.000_2;
/// A cell is a doubt if another reading is at least this likely, against the chosen one.
const DOUBT: f32 = 0.03;
/// Where a puzzle is unsound with nothing to blame, so many of its weakest cells are doubts.
pub const WEAKEST_CELLS: usize = 3;

pub struct Settled {
    pub givens: Grid,
    pub solutions: Solutions,
    pub doubts: [bool; CELLS],
}

#[derive(Clone, Copy)]
struct Choice {
    cell: usize,
    digit: u8,
    /// Its likelihood against that of the cell's first choice.
    ratio: f32,
}

/// The likeliest grid. For a variant, several solutions are as good as one.
pub fn settle(odds: &[Odds; CELLS], variant: bool) -> Settled {
    let prior = |grid: &Grid| match solve(grid) {
        Solutions::None => UNSOLVABLE,
        Solutions::Several if !variant => SEVERAL,
        Solutions::Several | Solutions::One(_) => 1.0,
    };
    let first = (0..CELLS).fold(Grid::EMPTY, |grid, cell| grid.with(cell, likeliest(&odds[cell])));
    let choices = second_choices(odds, &first);
    let plausible = choices.iter().take_while(|choice| choice.ratio >= RAREST_CHOICE).count();

    let mut best = (prior(&first), first);
    mend(&first, 1.0, &choices[..plausible.min(MOST_CHOICES)], 3, &prior, &mut best);
    let givens = best.1;
    let (solutions, soundness) = (solve(&givens), prior(&givens));

    let mut doubts: [bool; CELLS] =
        std::array::from_fn(|cell| givens.cells()[cell] != first.cells()[cell]);
    for &Choice { cell, digit, ratio } in &choices[..plausible] {
        // The rules may raise a doubt, but lift only a slight one.
        let support = || (prior(&givens.with(cell, digit)) / soundness).max(0.1);
        doubts[cell] = doubts[cell] || ratio * support() >= DOUBT;
    }
    if solutions == Solutions::None {
        doubts.iter_mut().zip(givens.conflicts()).for_each(|(doubt, clashes)| *doubt |= clashes);
    }
    if soundness < 1.0 && !doubts.contains(&true) {
        choices[..WEAKEST_CELLS].iter().for_each(|choice| doubts[choice.cell] = true);
    }
    Settled { givens, solutions, doubts }
}

fn likeliest(odds: &Odds) -> u8 {
    (0..10).max_by(|&a, &b| odds[a].total_cmp(&odds[b])).unwrap_or(0) as u8
}

/// Every other reading of a cell, the likeliest first.
fn second_choices(odds: &[Odds; CELLS], first: &Grid) -> Vec<Choice> {
    let mut choices = Vec::new();
    for (cell, (odds, &chosen)) in odds.iter().zip(first.cells()).enumerate() {
        let ratio = |digit: u8| odds[usize::from(digit)] / odds[usize::from(chosen)];
        let others = (0..10).filter(|&digit| digit != chosen);
        choices.extend(others.map(|digit| Choice { cell, digit, ratio: ratio(digit) }));
    }
    choices.sort_by(|one, other| other.ratio.total_cmp(&one.ratio));
    choices
}

/// Tries up to `changes` more of the choices, while they could still beat the best grid.
fn mend(
    grid: &Grid,
    likelihood: f32,
    choices: &[Choice],
    changes: usize,
    prior: &impl Fn(&Grid) -> f32,
    best: &mut (f32, Grid),
) {
    for (index, choice) in choices.iter().enumerate() {
        let likelihood = likelihood * choice.ratio;
        if changes == 0 || likelihood <= best.0 {
            return;
        }
        let changed = grid.with(choice.cell, choice.digit);
        let score = likelihood * prior(&changed);
        if score > best.0 {
            *best = (score, changed);
        }
        mend(&changed, likelihood, &choices[index + 1..], changes - 1, prior, best);
    }
}

#[cfg(test)]
mod tests {
    use samedoku_solver::Random;
    use samedoku_solver::sudoku::solve::random_solution;

    use super::*;

    /// Settles a full grid in which the first cell is read wrongly, with these odds for the truth.
    fn with_first_cell_misread(truth: f32) -> (Grid, Settled) {
        let grid = random_solution(&mut Random::new(1));
        let mut odds = grid
            .cells()
            .map(|sure| std::array::from_fn(|digit| f32::from(digit == usize::from(sure))));
        odds[0][usize::from(grid.cells()[0])] = truth;
        odds[0][usize::from(grid.cells()[1])] = 1.0 - truth;
        (grid, settle(&odds, false))
    }

    fn doubts(settled: &Settled) -> Vec<usize> {
        (0..CELLS).filter(|&cell| settled.doubts[cell]).collect()
    }

    #[test]
    fn a_repaired_cell_is_a_doubt() {
        let (grid, settled) = with_first_cell_misread(0.01);
        assert_eq!((settled.givens, doubts(&settled)), (grid, vec![0]));
    }

    #[test]
    fn a_sure_digit_is_not_repaired() {
        let (_, settled) = with_first_cell_misread(1e-5);
        assert_eq!(settled.solutions, Solutions::None);
        assert!(doubts(&settled).starts_with(&[0, 1]));
    }

    #[test]
    fn the_rules_lift_only_a_slight_doubt() {
        assert_eq!(doubts(&with_first_cell_misread(0.95).1), [0; 0]);
        assert_eq!(doubts(&with_first_cell_misread(0.7).1), [0]);
    }
}
