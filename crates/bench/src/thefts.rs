//! The ways in which a thief makes a copy of a puzzle with one solution, before disguising it.

use std::array::from_fn;

use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::{Solutions, solve};
use samedoku_solver::sudoku::{CELLS, Grid};
use samedoku_testing::{proper, shuffled_cells};

use crate::touch_up::{touched_up, with_digits_changed};

/// Gives nothing where the puzzle does not lend itself.
pub type Theft = fn(&Grid, &mut Random) -> Option<Grid>;

/// The givens that a thief adds at least.
const ADDED: usize = 10;

pub const ALL: [(&str, Theft); 8] = [
    ("Disguised only", |puzzle, _| Some(*puzzle)),
    ("Touched up: 2 to 4 givens added, removed or changed", |puzzle, random| {
        Some(touched_up(puzzle, 2 + random.below(3), random))
    }),
    ("Easy edition: 10 givens added", |puzzle, random| Some(filled(puzzle, random))),
    ("Part solved, and other givens removed", |puzzle, random| {
        Some(proper(&solve(puzzle).unique()?, puzzle.givens(), random))
    }),
    ("A given changed, and 10 or more added", |puzzle, random| {
        Some(filled(&changed(puzzle, random)?, random))
    }),
    ("The same, with 4 removed", |puzzle, random| {
        let copy = filled(&changed(puzzle, random)?, random);
        let old = shuffled_cells(random).into_iter().filter(|&cell| puzzle.cells()[cell] != 0);
        Some(thinned(&copy, old, copy.givens() - 4))
    }),
    ("Four cells of the solution swapped, and dug again", |puzzle, random| {
        Some(proper(&nudged(&solve(puzzle).unique()?, random)?, puzzle.givens(), random))
    }),
    ("The same, on the old layout with 10 or more added", |puzzle, random| {
        let solution = nudged(&solve(puzzle).unique()?, random)?;
        let on_layout =
            Grid::new(from_fn(|cell| solution.cells()[cell] * puzzle.cells()[cell].min(1)));
        Some(filled_from(&on_layout?, &solution, random))
    }),
];

/// Empties those of `cells` that the one solution does not need, down to so many givens.
pub fn thinned(puzzle: &Grid, cells: impl IntoIterator<Item = usize>, givens: usize) -> Grid {
    cells.into_iter().fold(*puzzle, |grid, cell| {
        let thinner = grid.with(cell, 0);
        if thinner.givens() >= givens && solve(&thinner).unique().is_some() {
            thinner
        } else {
            grid
        }
    })
}

/// One given changed, so that there is still a solution.
fn changed(puzzle: &Grid, random: &mut Random) -> Option<Grid> {
    let mut attempts = (0..200).map(|_| with_digits_changed(puzzle, 1, random));
    attempts.find(|copy| solve(copy) != Solutions::None)
}

/// With givens added from one of its solutions.
fn filled(puzzle: &Grid, random: &mut Random) -> Grid {
    let mut fuller = *puzzle;
    loop {
        if let Some(solution) = solve(&fuller).unique() {
            return filled_from(puzzle, &solution, random);
        }
        let cell = random.below(CELLS);
        let next = fuller.with(cell, random.below(9) as u8 + 1);
        if fuller.cells()[cell] == 0 && solve(&next) != Solutions::None {
            fuller = next;
        }
    }
}

/// With enough givens added to leave only this solution.
fn filled_from(puzzle: &Grid, solution: &Grid, random: &mut Random) -> Grid {
    shuffled_cells(random).into_iter().fold(*puzzle, |grid, cell| {
        let is_done = grid.givens() >= puzzle.givens() + ADDED && solve(&grid).unique().is_some();
        if is_done { grid } else { grid.with(cell, solution.cells()[cell]) }
    })
}

/// Another solution, with the digits of one rectangle swapped.
fn nudged(solution: &Grid, random: &mut Random) -> Option<Grid> {
    let cells = solution.cells();
    let corners = shuffled_cells(random).into_iter().flat_map(|a| (0..CELLS).map(move |b| (a, b)));
    let mut swaps = corners.filter(|&(a, b)| a != b && cells[a] == cells[b]).map(|(a, b)| {
        let (c, d) = (a / 9 * 9 + b % 9, b / 9 * 9 + a % 9);
        solution.with(a, cells[c]).with(b, cells[d]).with(c, cells[a]).with(d, cells[b])
    });
    swaps.find(Grid::obeys_rules)
}
