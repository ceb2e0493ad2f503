//! Branch and bound over the line orders of one fit: first all rows, then all columns.
//!
//! Each moving clue is tied to one of its cells. So a table can say what the clues of a cell score
//! at most when it lands on another, and the best pairing of the columns bounds a whole subtree.

use samedoku_classic::bits::bits;

use super::axis::MOST_LINES;
use super::fit::Fit;
use super::pairing::{Table, best_total_in_bands};

/// How many clues each column has.
type Counts = [i16; MOST_LINES];

/// A line that may take the next place.
struct Branch {
    /// The most that any disguise below it can score.
    bound: i16,
    /// The rows and columns that were placed before it.
    depth: usize,
    line: u8,
}

/// Whole line orders.
pub(super) struct Found {
    pub rows: Vec<u8>,
    pub columns: Vec<u8>,
}

pub(super) struct Descent {
    side: usize,
    /// For a moving row on a fixed row: the most that each moving column scores on each fixed one.
    gains: Vec<Table>,
    /// For each moving row, the clues that are tied to each cell.
    moving_counts: Vec<Counts>,
    /// From each fixed row down, the clues that touch each column.
    fixed_counts: Vec<Counts>,
    /// The gains of the first so many placed rows together.
    sums: Vec<Table>,
    /// The rows, then the columns, that are placed.
    order: Vec<u8>,
    /// The branches that wait, the most promising last.
    waiting: Vec<Branch>,
    /// The work done so far, in units of about one bound for 9 columns.
    pub work: usize,
}

impl Descent {
    pub fn new(fit: &Fit) -> Self {
        let side = fit.side();
        let mut descent = Self {
            side,
            gains: vec![Table::default(); side * side],
            moving_counts: vec![Counts::default(); side],
            fixed_counts: vec![Counts::default(); side + 1],
            sums: vec![Table::default(); side + 1],
            order: Vec::new(),
            waiting: Vec::new(),
            work: 0,
        };
        descent.add_givens(fit);
        descent.add_pieces(fit);
        for row in (0..side).rev() {
            for column in 0..side {
                descent.fixed_counts[row][column] += descent.fixed_counts[row + 1][column];
            }
        }
        descent.branch(fit, i16::MAX, 0);
        descent
    }

    fn add_givens(&mut self, fit: &Fit) {
        let filled = |givens: &[u8]| -> Vec<(usize, u8)> {
            givens.iter().copied().enumerate().filter(|&(_, digit)| digit != 0).collect()
        };
        let (side, fixed) = (self.side, filled(fit.fixed.givens()));
        fixed.iter().for_each(|(cell, _)| self.fixed_counts[cell / side][cell % side] += 1);
        for (from, digit) in filled(fit.moving.givens()) {
            let gain = |&(to, other)| (to, 1 + i16::from(fit.relabels() || digit == other));
            self.add_clue(from, fixed.iter().map(gain));
        }
    }

    fn add_pieces(&mut self, fit: &Fit) {
        let (side, size) = (self.side, fit.fixed.size());
        let fixed: Vec<_> =
            fit.fixed_pieces.iter().map(|it| (it.shape(), it.value(), it.cells(size))).collect();
        for cell in fixed.iter().flat_map(|(.., cells)| cells) {
            self.fixed_counts[cell / side][cell % side] += 1;
        }
        for piece in &fit.moving_pieces {
            let (shape, value, mut gains) = (piece.shape(), piece.value(), vec![0; size.cells()]);
            for (_, other_value, cells) in fixed.iter().filter(|other| other.0 == shape) {
                let gain = 1 + i16::from(value == *other_value);
                cells.iter().for_each(|&cell| gains[cell] = gain.max(gains[cell]));
            }
            self.add_clue(piece.cells(size)[0], gains.into_iter().enumerate());
        }
    }

    fn add_clue(&mut self, cell: usize, gains: impl Iterator<Item = (usize, i16)>) {
        let (side, row, column) = (self.side, cell / self.side, cell % self.side);
        self.moving_counts[row][column] += 1;
        for (to, gain) in gains {
            self.gains[row * side + to / side][column][to % side] += gain;
        }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Follows one branch. Gives its line orders if they are whole and score at least `wanted`.
    pub fn step(&mut self, fit: &Fit, wanted: i16) -> Option<Found> {
        let Branch { bound, depth, line } = self.waiting.pop().filter(|it| it.bound >= wanted)?;
        self.order.truncate(depth);
        self.place(line);
        if self.order.len() < 2 * self.side {
            self.branch(fit, bound, wanted);
            return None;
        }
        self.work += 1 + fit.moving_pieces.len() / 2;
        let (rows, columns) = self.order.split_at(self.side);
        fit.score(rows, columns, wanted)?;
        Some(Found { rows: rows.to_vec(), columns: columns.to_vec() })
    }

    fn place(&mut self, line: u8) {
        let depth = self.order.len();
        if depth < self.side {
            let mut sum = self.sums[depth];
            let gains = &self.gains[usize::from(line) * self.side + depth];
            for (sum, gain) in sum.as_flattened_mut().iter_mut().zip(gains.as_flattened()) {
                *sum += gain;
            }
            self.sums[depth + 1] = sum;
        }
        self.order.push(line);
    }

    fn branch(&mut self, fit: &Fit, bound_so_far: i16, wanted: i16) {
        let (depth, first_new) = (self.order.len(), self.waiting.len());
        let lines = match self.order.split_at_checked(self.side) {
            None => fit.freedom.rows.successors(&self.order),
            Some((_, columns)) => fit.freedom.columns.successors(columns),
        };
        for line in bits(lines).map(|line| line as u8) {
            self.place(line);
            let bound = if depth >= self.side {
                self.bound_of_columns()
            } else if lines.count_ones() > 1 || depth + 1 == self.side {
                self.bound_of_rows(fit.freedom.columns.band)
            } else {
                bound_so_far
            };
            self.order.pop();
            if bound >= wanted {
                self.waiting.push(Branch { bound: bound.min(bound_so_far), depth, line });
            }
        }
        // Of equals, the first line is tried first, so that few lines move without need.
        self.waiting[first_new..].sort_unstable_by_key(|it| (it.bound, u8::MAX - it.line));
    }

    /// The clues in rows that are not yet placed are taken to match wherever a column has enough.
    fn bound_of_rows(&mut self, stack: usize) -> i16 {
        self.work += self.side.pow(2).div_ceil(81);
        let mut unplaced = Counts::default();
        for row in (0..self.side).filter(|&row| !self.order.contains(&(row as u8))) {
            unplaced.iter_mut().zip(self.moving_counts[row]).for_each(|(sum, more)| *sum += more);
        }
        let (mut most, fixed) = (self.sums[self.order.len()], self.fixed_counts[self.order.len()]);
        for (most, moving) in most.iter_mut().zip(unplaced) {
            most.iter_mut().zip(fixed).for_each(|(most, fixed)| *most += 2 * moving.min(fixed));
        }
        best_total_in_bands(self.side, stack, &most)
    }

    /// Each place that is still open is taken to get the unused column that suits it best.
    fn bound_of_columns(&mut self) -> i16 {
        self.work += 1;
        let (sums, placed) = (&self.sums[self.side], &self.order[self.side..]);
        let mut best = Counts::default();
        for column in (0..self.side).filter(|&column| !placed.contains(&(column as u8))) {
            best.iter_mut().zip(sums[column]).for_each(|(best, sum)| *best = sum.max(*best));
        }
        for (place, &column) in placed.iter().enumerate() {
            best[place] = sums[usize::from(column)][place];
        }
        best.iter().sum()
    }
}
