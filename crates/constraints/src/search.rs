//! Guessing, where the checks are stuck.

use crate::answer::Answer;
use crate::blame::Blame;
use crate::board::{Board, Candidates, Digits, least};
use crate::cell_set::Cell;
use crate::network::Network;

/// The steps that choosing a guess counts for.
const GUESS: u64 = 10;

pub struct Search {
    network: Network,
    /// Missing where the checks alone found a contradiction.
    board: Option<Board>,
    /// The other side of each open guess: the board before it, its cell and its digit.
    untried: Vec<(Candidates, Cell, Digits)>,
    first_solution: Option<Vec<u8>>,
    blame: Blame,
}

impl Search {
    pub fn new(mut network: Network) -> Self {
        let (board, blame) = (network.first_board().ok(), Blame::new(&network));
        Self { network, board, untried: Vec::new(), first_solution: None, blame }
    }

    pub fn steps(&self) -> u64 {
        self.network.steps
    }

    /// Goes on until so many steps are taken in all, or there is an answer.
    pub fn run_until(&mut self, steps: u64) -> Option<Answer> {
        let Some(mut board) = self.board.take() else { return Some(Answer::None) };
        while self.network.steps < steps {
            self.network.steps += GUESS;
            let mut holds = match self.blame.best_guess(&board) {
                Some((cell, digit)) => {
                    self.untried.push((board.candidates, cell, digit));
                    self.follow(&mut board, cell, digit)
                }
                None if self.first_solution.is_some() => return Some(Answer::Several),
                None => {
                    let cells = &board.candidates[..self.network.cells];
                    self.first_solution = Some(cells.iter().map(|&it| least(it) as u8).collect());
                    false
                }
            };
            while !holds {
                let Some((candidates, cell, digit)) = self.untried.pop() else {
                    return Some(self.first_solution.take().map_or(Answer::None, Answer::One));
                };
                board.candidates = candidates;
                holds = self.follow(&mut board, cell, !digit);
            }
        }
        self.board = Some(board);
        None
    }

    /// Keeps only these digits in a cell, and says whether the checks allow that.
    fn follow(&mut self, board: &mut Board, cell: Cell, digits: Digits) -> bool {
        let holds = board.keep(cell, digits).and_then(|()| self.network.deduce(board)).is_ok();
        if !holds {
            self.blame.add(cell, self.network.culprit());
        }
        holds
    }
}
