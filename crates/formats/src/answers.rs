//! Whether a full grid is the answer to a puzzle, and so no puzzle of its own.

use std::collections::VecDeque;

use samedoku_puzzle::{Known, Puzzle};
use samedoku_solver::sudoku::{CELLS, FEWEST_GIVENS, Grid};

use crate::limits::ANSWERED_PUZZLES;

/// The cells of an answer that a picture may get wrong.
pub const MISREAD: usize = 3;

/// Whether `full` fills the blanks of `givens` and keeps the rest, on a grid of any size.
pub fn completes(full: &[u8], givens: &[u8]) -> bool {
    let fits = |(&digit, &given): (&u8, &u8)| digit != 0 && [0, digit].contains(&given);
    full.len() == givens.len() && givens.contains(&0) && full.iter().zip(givens).all(fits)
}

/// The empty cells of a puzzle. Long lists ask this of every line, and a 9×9 is counted fastest.
#[inline]
pub fn blanks(puzzle: &Puzzle) -> usize {
    match puzzle.givens_grid() {
        Some(grid) => CELLS - grid.givens(),
        None => puzzle.size().cells() - puzzle.given_count(),
    }
}

/// Whether `full` is a valid grid that completes `puzzle`, and not by chance.
pub fn solves(full: &Puzzle, puzzle: &Puzzle) -> bool {
    let side = full.size().side();
    let fewest = || match full.givens_grid() {
        Some(grid) if grid.obeys_rules() => FEWEST_GIVENS,
        // A jigsaw needs fewer givens, and its answer may be shown without its regions.
        _ => side - 1,
    };
    completes(full.givens(), puzzle.givens())
        && puzzle.given_count() >= fewest()
        && lines_with_repeats(full.givens()) == [0, 0]
}

/// How many rows, and how many columns, of a square grid hold a digit twice.
pub fn lines_with_repeats(cells: &[u8]) -> [usize; 2] {
    let side = cells.len().isqrt();
    [(side, 1), (1, side)].map(|(apart, step)| {
        let repeats = |line: &usize| {
            let digits = (0..side).map(|place| cells[line * apart + place * step]);
            let mut bits = digits.filter(|&digit| digit != 0).map(|digit| 1u32 << (digit % 32));
            bits.try_fold(0, |seen, bit| (seen & bit == 0).then_some(seen | bit)).is_none()
        };
        (0..side).filter(repeats).count()
    })
}

/// Whether a book prints `grid` as the answer to `puzzle`, but for `leeway` cells. Some books omit
/// the givens there.
pub fn is_printed_answer(grid: &Grid, puzzle: &Grid, leeway: usize) -> bool {
    let is_amiss = |(&printed, &given): (&u8, &u8)| {
        (printed == 0) == (given == 0) && (given == 0 || printed != given)
    };
    let amiss: u8 =
        grid.cells().iter().zip(puzzle.cells()).map(|cells| u8::from(is_amiss(cells))).sum();
    usize::from(amiss) <= leeway && (FEWEST_GIVENS..CELLS - 2 * MISREAD).contains(&puzzle.givens())
}

/// As [`is_printed_answer`], at any size. `digits` are all that the grid of `shown` holds.
pub fn is_answer_on_page(digits: &[u8], shown: &Puzzle, puzzle: &Puzzle, leeway: usize) -> bool {
    if let Some((grid, givens)) =
        digits.try_into().ok().and_then(Grid::new).zip(puzzle.givens_grid())
        && is_printed_answer(&grid, &givens, leeway)
    {
        return true;
    }
    let (side, leeway) = (puzzle.size().side(), leeway.min(digits.len() / 16));
    if puzzle.as_classic().is_some() || shown.size() != puzzle.size() || blanks(puzzle) < side {
        return false;
    }
    let is_amiss =
        |&(&printed, &given): &(&u8, &u8)| printed == 0 || given != 0 && printed != given;
    if digits.iter().zip(puzzle.givens()).filter(is_amiss).count() > leeway {
        return false;
    }
    // With few givens or none, only its clues tell whose answer it is.
    let repeats_clues = || {
        let (own, repeated) = (puzzle.figures(), shown.figures());
        2 * own.iter().filter(|figure| repeated.contains(figure)).count() > own.len()
    };
    puzzle.given_count() >= side + 2 * leeway
        || repeats_clues()
        || puzzle.is_variant() && puzzle.known() == Known::All && puzzle.is_solved_by(digits)
}

/// The last puzzles, whose answers may yet come.
#[derive(Default)]
pub struct Unanswered {
    ring: Vec<Grid>,
    next: usize,
    other_sizes: VecDeque<Puzzle>,
}

impl Unanswered {
    pub fn push(&mut self, puzzle: &Puzzle) {
        match puzzle.givens_grid() {
            _ if blanks(puzzle) == 0 => {}
            Some(givens) => self.push_grid(givens),
            None => {
                self.other_sizes.truncate(ANSWERED_PUZZLES - 1);
                self.other_sizes.push_front(puzzle.givens_only());
            }
        }
    }

    #[inline]
    pub fn push_grid(&mut self, puzzle: Grid) {
        match self.ring.get_mut(self.next) {
            Some(oldest) => *oldest = puzzle,
            None => self.ring.push(puzzle),
        }
        self.next = if self.next + 1 == ANSWERED_PUZZLES { 0 } else { self.next + 1 };
    }

    /// The 9×9 ones, from the latest on.
    pub fn grids(&self) -> impl Iterator<Item = &Grid> {
        let (newer, older) = self.ring.split_at(self.next);
        newer.iter().rev().chain(older.iter().rev())
    }

    pub fn has_one_solved_by(&self, full: &Puzzle) -> bool {
        if blanks(full) > 0 {
            return false;
        }
        let Some(cells) = full.givens_grid() else {
            return self.other_sizes.iter().any(|puzzle| solves(full, puzzle));
        };
        // The first cells turn nearly all of them down, in one vector comparison.
        let starts_alike = |puzzle: &&Grid| {
            let cells = puzzle.cells()[..16].iter().zip(&cells.cells()[..16]);
            cells.fold(true, |all, (&given, &cell)| all & ((given == 0) | (given == cell)))
        };
        self.grids().filter(starts_alike).any(|&puzzle| solves(full, &puzzle.into()))
    }
}
