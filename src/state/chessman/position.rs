//! A board some way into a game.

use samedoku_solver::chessman::{Board, Move, Strip};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    /// The move that led here.
    pub last: Option<Move>,
    /// How far the board has grown: a strip's length, or the furthest cell used so far.
    pub cells: usize,
}

impl Position {
    pub fn after(start: Strip, moves: &[Move]) -> Self {
        let mut position = Self { board: start.into(), last: None, cells: Strip::CELLS };
        for &step in moves {
            let Some(board) = position.board.play(step) else { break };
            position = Self { board, last: Some(step), cells: position.cells.max(step.to) };
        }
        position
    }
}

#[cfg(test)]
mod tests {
    use samedoku_solver::chessman::Rule;

    use super::*;

    #[test]
    fn the_board_grows_when_a_move_needs_it_and_stays_grown() {
        let start = Strip::default().with(29, true);
        let moves = [(29, 33), (33, 29)].map(|(from, to)| Move { rule: Rule::Slide, from, to });
        assert_eq!(
            [0, 1, 2].map(|made| Position::after(start, &moves[..made]).cells),
            [30, 33, 33]
        );
        assert_eq!(Position::after(start, &moves).board, start.into());
    }
}
