//! How many solutions a nearly empty puzzle has, by Knuth's random walks down the search.

use samedoku_puzzle::Puzzle;
use samedoku_solver::Random;
use samedoku_solver::bits::bits;

use crate::board::{Board, is_single};
use crate::cell_set::Cell;
use crate::network::Network;

/// The walks end once so many have reached a solution, or after so many steps.
const ENOUGH_SOLVED: usize = 32;
const MOST_STEPS: u64 = 300_000;

/// An estimate of the number of grids that fit what is understood of a puzzle. It is right on
/// average, so it is k times too high in at most one case of k. It is 0 if no walk found any.
pub fn estimate_solutions(puzzle: &Puzzle) -> f64 {
    let mut network = Network::new(puzzle, puzzle.meaning().conditions);
    let Ok(mut board) = network.first_board() else { return 0.0 };
    let (start, mut random) = (board.candidates, Random::new(0));
    let (mut walks, mut solved, mut sum) = (0.0, 0, 0.0);
    while solved < ENOUGH_SOLVED && network.steps < MOST_STEPS {
        board.candidates = start;
        let choices = walk(&mut network, &mut board, &mut random);
        (walks, solved, sum) = (walks + 1.0, solved + usize::from(choices > 0.0), sum + choices);
    }
    sum / walks
}

/// The product of the numbers of choices on the way to one solution, or 0 at a dead end.
fn walk(network: &mut Network, board: &mut Board, random: &mut Random) -> f64 {
    let mut product = 1.0;
    loop {
        network.steps += 1;
        let open = (0..network.cells).map(|it| it as Cell).filter(|&it| !is_single(board[it]));
        let Some(cell) = open.min_by_key(|&cell| board[cell].count_ones()) else { return product };
        let digits: Vec<usize> = bits(board[cell].into()).collect();
        product *= digits.len() as f64;
        let digit = 1 << digits[random.below(digits.len())];
        if board.keep(cell, digit).and_then(|()| network.deduce(board)).is_err() {
            return 0.0;
        }
    }
}
