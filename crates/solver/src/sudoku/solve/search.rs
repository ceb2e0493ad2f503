//! Guessing, where deduction is stuck.

use fearless_simd::prelude::*;

use super::Solutions;
use super::blame::Blame;
use super::board::{Board, Outcome};
use super::cells;
use crate::sudoku::Grid;

/// Nearly every real puzzle is done within this many contradictions.
const FIRST_PATIENCE: u32 = 1000;

#[inline(always)]
pub fn run<S: Simd>(simd: S, grid: &Grid) -> Solutions {
    let mut board = Board::new(simd, grid);
    let mut untried: Vec<(Board<S>, usize)> = Vec::new();
    let mut found = Solutions::None;
    let mut blame: Option<Blame> = None;
    let (mut patience, mut contradictions) = (FIRST_PATIENCE, 0);
    let mut guessed = 0;
    loop {
        match board.deduce() {
            Outcome::Stuck => {
                guessed = match &blame {
                    None => first_of_fewest(&board),
                    Some(blame) => blame.most_suspect(&board),
                };
                untried.push((board.guess(guessed), guessed));
                continue;
            }
            Outcome::Solved => {
                let solution = Solutions::One(board.solution());
                // After a restart the first solution comes up again.
                if found != Solutions::None && found != solution {
                    return Solutions::Several;
                }
                found = solution;
            }
            Outcome::Contradiction(emptied) => {
                contradictions += 1;
                if let Some(blame) = &mut blame {
                    blame.add(guessed, emptied);
                }
            }
        }
        let Some(next) = untried.pop() else { return found };
        (board, guessed) = next;
        if contradictions > patience {
            (patience, contradictions) = (patience + patience / 4, 0);
            blame.get_or_insert_with(Blame::new);
            untried.clear();
            board = Board::new(simd, grid);
        }
    }
}

#[inline(always)]
fn first_of_fewest<S: Simd>(board: &Board<S>) -> usize {
    let pairs = cells::to_bits(board.pairs());
    (if pairs == 0 { cells::to_bits(board.open) } else { pairs }).trailing_zeros() as usize
}
