//! What the clues of a moving cell score at most when it lands on a fixed one.
//!
//! Each moving clue is tied to one of its cells. No allowed order parts a clue, so that cell and the
//! ways in which its row and its column run say where the whole clue lands.

use samedoku_puzzle::Point;

use super::axis::MOST_LINES;
use super::fit::Fit;
use super::pairing::WeightTable;
use super::piece::{Footprint, filled_cells};

/// A score for each column.
pub(super) type Scores = [i16; MOST_LINES];

/// What each moving column scores on each fixed one, running forwards and then backwards.
pub(super) type ColumnGains = [WeightTable; 2];

/// Whether the rows, and whether the columns, run backwards.
const WAYS: [[bool; 2]; 4] = [[false, false], [false, true], [true, false], [true, true]];

/// What a common clue scores.
const COMMON: i16 = 2;

pub(super) struct Gains {
    side: usize,
    /// By moving row and fixed row, with the rows running forwards and then backwards.
    of_rows: Vec<[ColumnGains; 2]>,
    /// For each moving row, the most that each of its cells scores anywhere.
    pub moving_most: Vec<Scores>,
    /// From each fixed row down, the most that is scored in each column.
    pub fixed_most: Vec<Scores>,
}

impl Gains {
    pub fn new(fit: &Fit) -> Self {
        let side = fit.side();
        let mut gains = Self {
            side,
            of_rows: vec![Default::default(); side * side],
            moving_most: vec![Scores::default(); side],
            fixed_most: vec![Scores::default(); side + 1],
        };
        gains.add_givens(fit);
        gains.add_pieces(fit);
        for row in (0..side).rev() {
            for column in 0..side {
                gains.fixed_most[row][column] += gains.fixed_most[row + 1][column];
            }
        }
        gains
    }

    pub fn of_row(&self, moving: usize, fixed: usize, backwards: bool) -> &ColumnGains {
        &self.of_rows[moving * self.side + fixed][usize::from(backwards)]
    }

    fn add_givens(&mut self, fit: &Fit) {
        let (side, fixed) = (self.side, Vec::from_iter(filled_cells(&fit.fixed)));
        fixed.iter().for_each(|(cell, _)| self.fixed_most[cell / side][cell % side] += COMMON);
        for (from, digit) in filled_cells(&fit.moving) {
            let landings = fixed.iter().flat_map(|&(to, other)| {
                let gain = 1 + i16::from(fit.relabels() || digit == other);
                WAYS.map(|ways| (to, ways, gain))
            });
            self.add_clue(from, landings);
        }
    }

    fn add_pieces(&mut self, fit: &Fit) {
        let (side, size) = (self.side, fit.fixed.size());
        let fixed: Vec<(Footprint, u64)> =
            fit.fixed_pieces.iter().map(|it| (it.footprint(WAYS[0]), it.value())).collect();
        // A fixed piece and a cell that some piece may be tied to when it lands there.
        let mut met = Vec::new();
        for piece in &fit.moving_pieces {
            let (from, value, mut landings) = (piece.cells(size)[0], piece.value(), Vec::new());
            for ways in WAYS {
                let footprint = piece.footprint(ways);
                for (number, (other, other_value)) in fixed.iter().enumerate() {
                    let landed = footprint.carry(Point::of_cell(from, size), other);
                    if let Some(to) = landed.and_then(|point| point.cell(size)) {
                        landings.push((to, ways, 1 + i16::from(value == *other_value)));
                        met.push((number, to));
                    }
                }
            }
            // Of several fixed pieces in one place, only the best counts.
            landings.sort_unstable_by_key(|&(to, ways, gain)| (to, ways, -gain));
            landings.dedup_by_key(|&mut (to, ways, _)| (to, ways));
            self.add_clue(from, landings);
        }
        met.sort_unstable();
        met.dedup();
        met.iter().for_each(|(_, cell)| self.fixed_most[cell / side][cell % side] += COMMON);
    }

    fn add_clue(
        &mut self,
        from: usize,
        landings: impl IntoIterator<Item = (usize, [bool; 2], i16)>,
    ) {
        let (side, row, column, mut most) = (self.side, from / self.side, from % self.side, 0);
        for (to, ways, gain) in landings {
            let [row_way, column_way] = ways.map(usize::from);
            self.of_rows[row * side + to / side][row_way][column_way][column][to % side] += gain;
            most = gain.max(most);
        }
        self.moving_most[row][column] += most;
    }
}
