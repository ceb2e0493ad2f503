//! Lining up two solutions of any size by three lines that they have in common.
//!
//! Three rows say, for each column, where the first row's digit stands in the second and in the
//! third. Following those two steps from one column puts all columns in an order that owes nothing
//! to their places or to the digits' names. The steps between them in that order are the rows' key.

use samedoku_puzzle::{Both, Disguise, Puzzle};
use samedoku_solver::sudoku::TRIPLE_ORDERS;

use super::Solution;
use crate::comparison::Closest;
use crate::variant::{MOST_LINES, hash, joined, reordering};

type Line = [u8; MOST_LINES];

/// Three lines of a solution, which fix a disguise wherever another solution has them too.
#[derive(Clone, Copy, Debug)]
pub struct Anchor {
    /// The same in every disguise.
    pub key: u64,
    /// Whether the lines are columns. All that follows is then of the transposed grid.
    transposed: bool,
    first_row: u8,
    columns: Line,
}

/// Those of each three lines in one band or stack, or without boxes of each three neighbours.
///
/// A grid that was made by a formula has none, since most of its lines fit in several ways.
pub fn anchors(grid: &Puzzle) -> Vec<Anchor> {
    let (mut found, mut tried) = (Vec::new(), 0);
    for transposed in [false, true] {
        let rows = rows(grid, transposed);
        let band = grid.regions().box_shape().map(|it| if transposed { it.1 } else { it.0 });
        for third in 2..rows.len() {
            let start = band.map_or(third - 2, |band| third - third % band);
            for second in start + 1..third {
                for first in start..second {
                    found.extend(anchor(&rows, [first, second, third], transposed));
                    tried += 1;
                }
            }
        }
    }
    if 2 * found.len() > tried { found } else { Vec::new() }
}

/// The digits of each row or column, from 0.
fn rows(grid: &Puzzle, transposed: bool) -> Vec<Line> {
    let (side, mut rows) = (grid.size().side(), vec![Line::default(); grid.size().side()]);
    for (cell, digit) in grid.givens().iter().enumerate() {
        let (row, column) = (cell / side, cell % side);
        let (row, column) = if transposed { (column, row) } else { (row, column) };
        rows[row][column] = digit - 1;
    }
    rows
}

/// There is none where the steps do not reach every column, or two starts give the least key.
fn anchor(rows: &[Line], three: [usize; 3], transposed: bool) -> Option<Anchor> {
    let side = rows.len();
    let steps_between = |from: usize, to: usize| {
        let mut column_of = Line::default();
        (0..side).for_each(|column| column_of[usize::from(rows[to][column])] = column as u8);
        rows[from].map(|digit| column_of[usize::from(digit)])
    };
    let (mut least, mut is_tied) = (None::<Anchor>, false);
    for order in TRIPLE_ORDERS {
        let [first, second, third] = order.map(|place| three[usize::from(place)]);
        let steps = [steps_between(first, second), steps_between(first, third)];
        for start in 0..side as u8 {
            let (key, columns) = walk(&steps, start, side)?;
            match least {
                Some(least) if least.key <= key => is_tied |= least.key == key,
                _ => {
                    least = Some(Anchor { key, transposed, first_row: first as u8, columns });
                    is_tied = false;
                }
            }
        }
    }
    least.filter(|_| !is_tied)
}

/// The key from one start, and the columns in the order in which they are reached.
fn walk(steps: &[Line; 2], start: u8, side: usize) -> Option<(u64, Line)> {
    const UNSEEN: u8 = u8::MAX;
    let (mut order, mut numbers, mut reached) = ([start; MOST_LINES + 1], [UNSEEN; MOST_LINES], 1);
    numbers[usize::from(start)] = 0;
    let mut codes = [0_u64; 2];
    for place in 0..side {
        if place == reached {
            return None;
        }
        for (step, code) in steps.iter().zip(&mut codes) {
            let next = step[usize::from(order[place]) % MOST_LINES];
            let number = &mut numbers[usize::from(next) % MOST_LINES];
            let is_new = *number == UNSEEN;
            *number = if is_new { reached as u8 } else { *number };
            order[reached] = next;
            reached += usize::from(is_new);
            *code = *code << 4 | u64::from(*number);
        }
    }
    Some((hash::pair(codes[0], codes[1]), *order.first_chunk()?))
}

/// The disguise that lays one anchor on the other, if it brings the solutions near.
pub fn line_up(grids: Both<&Puzzle>, anchors: Both<&Anchor>) -> Option<Closest> {
    let (size, side) = (grids.suspect.size(), grids.suspect.size().side());
    let from = rows(grids.original, anchors.original.transposed);
    let to = rows(grids.suspect, anchors.suspect.transposed);
    let Both { original, suspect } = anchors.map(|it| usize::from(it.first_row));
    let (mut columns, mut digits) = (vec![0; side], vec![0; side]);
    for (&source, &place) in
        anchors.original.columns.iter().zip(&anchors.suspect.columns).take(side)
    {
        columns[usize::from(place)] = source;
        digits[usize::from(from[original][usize::from(source)])] = to[suspect][usize::from(place)];
    }
    let (mut unused, mut order, mut distance) = (Vec::from_iter(0..side), Vec::new(), 0);
    for row in &to {
        let differing = |&source: &usize| {
            let moved =
                columns.iter().map(|&it| digits[usize::from(from[source][usize::from(it)])]);
            moved.zip(row).filter(|(moved, digit)| moved != *digit).count()
        };
        let (index, cells) = unused.iter().map(differing).enumerate().min_by_key(|it| it.1)?;
        distance += cells;
        if distance > Solution::reach(size) {
            return None;
        }
        order.push(unused.remove(index) as u8);
    }
    let turn = anchors.map(|it| Disguise::symmetry(size, it.transposed, false, false));
    let moved = joined(&turn.original, &reordering(&order, &columns, &digits));
    Some(Closest { distance, disguise: joined(&moved, &turn.suspect) })
}
