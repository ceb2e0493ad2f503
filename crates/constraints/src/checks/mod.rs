//! The checks. Each strikes out digits that its condition leaves no room for, and fails once its
//! cells are all settled in a way that breaks it.

mod automaton;
mod cage;
mod sum;

pub use automaton::Automaton;
pub use sum::Sum;

use samedoku_solver::bits::bits;

use crate::board::{Board, Digits, Outcome, is_single, require};
use crate::cell_set::{Cell, CellSet};

pub enum Propagator {
    /// For each digit of the first cell, those that the second may hold.
    Pair([Cell; 2], [Digits; 16]),
    /// Cells that hold each digit once.
    House(Vec<Cell>),
    /// Two sets of cells that hold the same digits.
    Alike([Vec<Cell>; 2]),
    Sum(Sum),
    Automaton(Automaton),
}

/// What every check may know of the grid.
pub struct Surroundings {
    pub all_digits: Digits,
    /// For each cell, those that cannot hold the same digit.
    pub peers: Vec<CellSet>,
}

impl Propagator {
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Pair(cells, _) => cells.to_vec(),
            Self::House(cells) => cells.clone(),
            Self::Alike(sides) => sides.concat(),
            Self::Sum(sum) => sum.cells(),
            Self::Automaton(automaton) => automaton.cells.clone(),
        }
    }

    /// Checks run in this order, so that a dear one sees all that the cheap ones find.
    pub fn rank(&self) -> usize {
        match self {
            Self::Pair(..) => 0,
            Self::House(_) => 1,
            Self::Sum(sum) => sum.rank(),
            Self::Alike(_) => 50,
            Self::Automaton(_) => 60,
        }
    }

    /// How many steps of a budget one run takes.
    #[inline]
    pub fn steps(&self) -> u64 {
        if let Self::Automaton(automaton) = self { automaton.steps() } else { 1 }
    }

    #[inline]
    pub fn run(&mut self, board: &mut Board, around: &Surroundings) -> Outcome {
        match self {
            Self::Pair(cells, partners) => pair(board, *cells, partners),
            Self::House(cells) => house(board, cells, around.all_digits),
            Self::Alike(sides) => alike(board, sides),
            Self::Sum(sum) => sum.run(board, around),
            Self::Automaton(automaton) => automaton.run(board),
        }
    }
}

fn pair(board: &mut Board, [first, second]: [Cell; 2], partners: &[Digits; 16]) -> Outcome {
    let (mut firsts, mut seconds) = (0, 0);
    for digit in bits(board[first].into()) {
        let fitting = partners[digit % 16] & board[second];
        firsts |= Digits::from(fitting != 0) << digit;
        seconds |= fitting;
    }
    board.keep(first, firsts)?;
    board.keep(second, seconds)
}

/// A digit with one place left in the house stands there.
fn house(board: &mut Board, cells: &[Cell], all_digits: Digits) -> Outcome {
    let (mut once, mut twice, mut settled) = (0, 0, 0);
    for &cell in cells {
        twice |= once & board[cell];
        once |= board[cell];
        settled |= if is_single(board[cell]) { board[cell] } else { 0 };
    }
    require(once == all_digits)?;
    place_lone(board, cells, once & !twice & !settled)
}

/// Settles digits that must stand in these cells, and that only one of them may hold.
#[inline]
fn place_lone(board: &mut Board, cells: &[Cell], lone: Digits) -> Outcome {
    if lone != 0 {
        for &cell in cells {
            let digit = board[cell] & lone;
            if digit != 0 {
                require(is_single(digit))?;
                board.keep(cell, digit)?;
            }
        }
    }
    Ok(())
}

fn alike(board: &mut Board, sides: &[Vec<Cell>; 2]) -> Outcome {
    let unions = sides.each_ref().map(|cells| board.union(cells));
    if unions[0] == unions[1] {
        return Ok(());
    }
    sides.iter().flatten().try_for_each(|&cell| board.keep(cell, unions[0] & unions[1]))
}
