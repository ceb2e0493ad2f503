//! The rules again, on text, sharing no code with the solver.

use std::collections::{HashMap, VecDeque};

use samedoku_solver::chessman::Move;

/// The board after a move, or `None` if it is illegal. Boards end at their last chessman.
pub fn after(board: &str, rule: u8, from: usize, to: usize) -> Option<String> {
    let mut cells = format!("{board:.<width$}", width = from.max(to));
    let window = from.min(to).checked_sub(1)?..from.max(to);
    let becomes = match (rule, from < to, &cells.as_bytes()[window.clone()]) {
        (1, true, &[b'*', a, b, c, b'.']) => vec![b'.', a, b, c, b'*'],
        (1, false, &[b'.', a, b, c, b'*']) => vec![b'*', a, b, c, b'.'],
        (2, true, b"*.*.") => b".*.*".to_vec(),
        (3, true, b"**.") => b"..*".to_vec(),
        _ => return None,
    };
    cells.replace_range(window, std::str::from_utf8(&becomes).unwrap());
    Some(cells.trim_end_matches('.').into())
}

/// Whether `moves` are legal and turn `start` into exactly `target`.
pub fn replays(start: &str, moves: &[Move], target: &str) -> bool {
    let play = |board: String, step: &Move| after(&board, step.rule.into(), step.from, step.to);
    let end = moves.iter().try_fold(start.trim_end_matches('.').to_owned(), play);
    end.as_deref() == Some(target.trim_end_matches('.'))
}

/// Every legal move as rule, from and to, with the board after it.
pub fn options(board: &str) -> Vec<((u8, usize, usize), String)> {
    let tries = |from: usize| {
        [(1, from.saturating_sub(4)), (3, from + 2), (2, from + 3), (1, from + 4)]
            .map(|(rule, to)| (rule, from, to))
    };
    let all = board.match_indices('*').flat_map(|(index, _)| tries(index + 1));
    all.filter_map(|step @ (rule, from, to)| Some((step, after(board, rule, from, to)?))).collect()
}

/// The fewest moves to each board that `most` moves can reach, by breadth-first search.
pub fn fewest_moves(start: &str, most: usize) -> HashMap<String, usize> {
    let mut fewest = HashMap::from([(start.to_owned(), 0)]);
    let mut waiting = VecDeque::from([(start.to_owned(), 0)]);
    while let Some((board, moves)) = waiting.pop_front().filter(|&(_, moves)| moves < most) {
        for (_, next) in options(&board) {
            fewest.entry(next.clone()).or_insert_with(|| {
                waiting.push_back((next, moves + 1));
                moves + 1
            });
        }
    }
    fewest
}
