//! Guessing, where deduction is stuck.

use fearless_simd::prelude::*;

use super::Solutions;
use super::blame::Blame;
use super::board::{Board, Outcome};
use crate::sudoku::Grid;

/// Nearly every real puzzle is done within this many contradictions. After that the search starts
/// again, guided by [`Blame`], and with more patience each time so that it must end.
const FIRST_PATIENCE: u32 = 1000;

#[inline(always)]
pub fn run<S: Simd>(simd: S, grid: &Grid) -> Solutions {
    let mut board = Board::new(simd, grid);
    // The other side of each open guess, with the cell that was guessed.
    let mut untried: Vec<(Board<S>, usize)> = Vec::new();
    let mut found = Solutions::None;
    let mut blame: Option<Blame> = None;
    let (mut patience, mut contradictions) = (FIRST_PATIENCE, 0);
    let mut guessed = 0;
    loop {
        match board.deduce() {
            Outcome::Stuck => {
                guessed = match &blame {
                    None => board.most_telling_cell(),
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
