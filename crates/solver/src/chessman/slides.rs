//! Rule 1 alone: the cheapest way between two boards with the same lane counts.

use super::counts::lane_bits;
use super::{Board, LANES, Move, Rule};
use crate::bits::wide_bits;

/// Each chessman's bit and its goal's. Chessmen of one lane cannot pass each other, so they pair
/// off in order.
fn journeys(from: Board, to: Board) -> impl Iterator<Item = (usize, usize)> {
    let lanes = (0..LANES).map(lane_bits);
    lanes.flat_map(move |lane| wide_bits(from.0 & lane).zip(wide_bits(to.0 & lane)))
}

/// The fewest slides from one board to the other.
pub(super) fn slides_between(from: Board, to: Board) -> usize {
    journeys(from, to).map(|(here, goal)| here.abs_diff(goal) / LANES).sum()
}

/// Appends those slides to `moves`.
pub(super) fn slide(from: Board, to: Board, moves: &mut Vec<Move>) {
    // Whoever is in front goes first, so nobody is in the way.
    let journeys: Vec<_> = journeys(from, to).collect();
    for &(here, goal) in &journeys {
        for landing in (goal + 1..here + 1).step_by(LANES).rev() {
            moves.push(Move { rule: Rule::Slide, from: landing + LANES, to: landing });
        }
    }
    for &(here, goal) in journeys.iter().rev() {
        let cells = (here + 1..=goal).step_by(LANES);
        moves.extend(cells.map(|cell| Move::rightwards(Rule::Slide, cell)));
    }
}
