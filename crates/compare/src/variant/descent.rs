//! Branch and bound over the line orders of one fit: first all rows, then all columns.
//!
//! The best pairing of the columns, by their [`Gains`], bounds a whole subtree.

use std::array::from_fn;

use samedoku_solver::bits::bits;

use super::axis::Axis;
use super::fit::Fit;
use super::gains::{ColumnGains, Gains, Scores};
use super::pairing::{WeightTable, best_total_in_bands};

/// A line that may take the next place.
struct Branch {
    /// The most that any disguise below it can score.
    bound: i16,
    /// The rows and columns that were placed before it.
    depth: usize,
    line: u8,
}

/// Whole line orders.
pub(super) struct FoundOrders {
    pub rows: Vec<u8>,
    pub columns: Vec<u8>,
}

pub(super) struct Descent {
    side: usize,
    gains: Gains,
    /// The gains of the first so many placed rows together.
    sums: Vec<ColumnGains>,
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
            gains: Gains::new(fit),
            sums: vec![ColumnGains::default(); side + 1],
            order: Vec::new(),
            waiting: Vec::new(),
            work: 0,
        };
        descent.branch(fit, i16::MAX, 0);
        descent
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Follows one branch. Gives its line orders if they are whole and score at least `wanted`.
    pub fn step(&mut self, fit: &Fit, wanted: i16) -> Option<FoundOrders> {
        let Branch { bound, depth, line } = self.waiting.pop().filter(|it| it.bound >= wanted)?;
        self.order.truncate(depth);
        self.place(&fit.freedom.rows, line);
        if self.order.len() < 2 * self.side {
            self.branch(fit, bound, wanted);
            return None;
        }
        self.work += 1 + fit.moving_pieces.len() / 2;
        let (rows, columns) = self.order.split_at(self.side);
        fit.score(rows, columns, wanted)?;
        Some(FoundOrders { rows: rows.to_vec(), columns: columns.to_vec() })
    }

    fn place(&mut self, rows: &Axis, line: u8) {
        let depth = self.order.len();
        if depth < self.side {
            let gains =
                self.gains.of_row(line.into(), depth, rows.runs_backwards(&self.order, line));
            let (before, after) = self.sums.split_at_mut(depth + 1);
            for way in 0..2 {
                for column in 0..self.side {
                    let (sums, gains) = (before[depth][way][column], gains[way][column]);
                    after[0][way][column] = from_fn(|to| sums[to] + gains[to]);
                }
            }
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
            self.place(&fit.freedom.rows, line);
            let bound = if depth >= self.side {
                self.bound_of_columns(&fit.freedom.columns)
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
        let (depth, mut unplaced) = (self.order.len(), Scores::default());
        for row in (0..self.side).filter(|&row| !self.order.contains(&(row as u8))) {
            unplaced = from_fn(|column| unplaced[column] + self.gains.moving_most[row][column]);
        }
        let (fixed, mut most) = (self.gains.fixed_most[depth], WeightTable::default());
        for column in 0..self.side {
            let so_far = either_way(&self.sums[depth], column);
            most[column] = from_fn(|to| so_far[to] + unplaced[column].min(fixed[to]));
        }
        best_total_in_bands(self.side, stack, &most)
    }

    /// Each place that is still open is taken to get the unused column that suits it best.
    fn bound_of_columns(&mut self, columns: &Axis) -> i16 {
        self.work += 1;
        let (sums, placed) = (&self.sums[self.side], &self.order[self.side..]);
        let mut best = Scores::default();
        for column in (0..self.side).filter(|&column| !placed.contains(&(column as u8))) {
            let scores = either_way(sums, column);
            best = from_fn(|to| best[to].max(scores[to]));
        }
        for (place, &column) in placed.iter().enumerate() {
            let way = usize::from(columns.runs_backwards(&placed[..place], column));
            best[place] = sums[way][usize::from(column)][place];
        }
        best.iter().sum()
    }
}

/// The most that a moving column scores on each fixed one.
fn either_way([forwards, backwards]: &ColumnGains, column: usize) -> Scores {
    from_fn(|to| forwards[column][to].max(backwards[column][to]))
}
