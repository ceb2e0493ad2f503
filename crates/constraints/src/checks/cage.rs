//! Cells that hold different digits with a known sum, by the sets of digits that make it.

use std::sync::LazyLock;

use samedoku_solver::bits::bits;

use super::{Surroundings, place_lone};
use crate::board::{Board, Digits, Outcome, is_single, require};
use crate::cell_set::Cell;

/// One more than 1 + 2 + … + 16.
const SUMS: usize = 137;

/// By the number of digits and their sum, each such set of the digits to 9, and of those to 16.
static SETS: [LazyLock<Vec<Vec<Digits>>>; 2] =
    [LazyLock::new(|| sets_up_to(0x1ff)), LazyLock::new(|| sets_up_to(Digits::MAX))];

fn sets_up_to(all: Digits) -> Vec<Vec<Digits>> {
    let mut sets = vec![Vec::new(); (all.count_ones() as usize + 1) * SUMS];
    for set in 0..=all {
        let sum: usize = bits(set.into()).map(|bit| bit + 1).sum();
        sets[set.count_ones() as usize * SUMS + sum].push(set);
    }
    sets
}

/// `cells` are not settled, and are all peers of one another.
pub fn run(board: &mut Board, cells: &[Cell], sum: i32, around: &Surroundings) -> Outcome {
    require((0..SUMS as i32).contains(&sum))?;
    let (mut once, mut twice) = (0, 0);
    for &cell in cells {
        twice |= once & board[cell];
        once |= board[cell];
    }
    let sets = SETS[usize::from(once > 0x1ff)].get(cells.len() * SUMS + sum as usize);
    let (mut in_some, mut in_all) = (0, once);
    let mut fitting = [0; 16];
    for &set in sets.into_iter().flatten().filter(|&&set| set & !once == 0) {
        // A cell with one digit of the set leaves it to no other.
        let (mut taken, mut fits) = (0, true);
        for &cell in cells {
            let own = board[cell] & set;
            let forced = if is_single(own) { own } else { 0 };
            fits &= own != 0 && taken & forced == 0;
            taken |= forced;
        }
        if fits {
            (in_some, in_all) = (in_some | set, in_all & set);
            for (&cell, fitting) in cells.iter().zip(&mut fitting) {
                let own = board[cell] & set;
                *fitting |= if is_single(own) { own } else { own & !taken };
            }
        }
    }
    require(in_some != 0)?;
    cells.iter().zip(fitting).try_for_each(|(&cell, digits)| board.keep(cell, digits))?;
    place_lone(board, cells, in_all & !twice)?;
    bits((in_all & twice).into()).try_for_each(|bit| claim(board, cells, 1 << bit, around))
}

/// A digit that stands in one of these cells stands in none that is a peer of all its places.
fn claim(board: &mut Board, cells: &[Cell], digit: Digits, around: &Surroundings) -> Outcome {
    let places = cells.iter().filter(|&&cell| board[cell] & digit != 0);
    let seen = places.map(|&cell| around.peers[usize::from(cell)]).reduce(|all, own| all & own);
    let mut holds = true;
    seen.unwrap_or_default().for_each(|cell| holds &= board.keep(cell, !digit).is_ok());
    require(holds)
}
