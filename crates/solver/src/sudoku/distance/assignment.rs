//! The heaviest one-to-one pairing of up to 16 rows with as many columns, by the Hungarian method.

use crate::bits::bits;

/// The weight of each row with each column. None is negative.
pub type Weights = [[i16; 9]; 9];

const FREE: usize = usize::MAX;

/// The greatest total weight and the row that it gives to each column, unless that total is below
/// `wanted`.
///
/// Rows and columns carry prices, and a row's and a column's together are never below their weight.
/// So the sum of all prices is a ceiling, and most calls end early as it sinks below `wanted`.
pub fn heaviest<const N: usize>(weights: &[[i16; N]; N], wanted: i16) -> Option<(i16, [usize; N])> {
    let mut pairing = Pairing {
        weights,
        row_prices: weights.map(|row| row.into_iter().fold(0, i16::max)),
        column_prices: [0; N],
        row_of: [FREE; N],
        seen_rows: 0,
        seen_columns: 0,
    };
    let mut ceiling: i16 = pairing.row_prices.iter().sum();
    for row in 0..N {
        loop {
            if ceiling < wanted {
                return None;
            }
            (pairing.seen_rows, pairing.seen_columns) = (0, 0);
            if pairing.place(row) {
                break;
            }
            ceiling -= pairing.reprice();
        }
    }
    Some((ceiling, pairing.row_of))
}

struct Pairing<'a, const N: usize> {
    weights: &'a [[i16; N]; N],
    row_prices: [i16; N],
    column_prices: [i16; N],
    row_of: [usize; N],
    seen_rows: u16,
    seen_columns: u16,
}

impl<const N: usize> Pairing<'_, N> {
    fn slack(&self, row: usize, column: usize) -> i16 {
        self.row_prices[row] + self.column_prices[column] - self.weights[row][column]
    }

    /// Finds `row` a column without slack, moving other rows along if need be.
    fn place(&mut self, row: usize) -> bool {
        self.seen_rows |= 1 << row;
        let tight = (0..N).fold(0, |set, at| set | u16::from(self.slack(row, at) == 0) << at);
        let free = bits(tight.into()).find(|&column| self.row_of[column] == FREE);
        let found = free.or_else(|| {
            let unseen = tight & !self.seen_columns;
            self.seen_columns |= unseen;
            bits(unseen.into()).find(|&column| self.place(self.row_of[column]))
        });
        found.inspect(|&column| self.row_of[column] = row).is_some()
    }

    /// After a failed [`Self::place`], opens one more column to the rows that it saw. They
    /// outnumber its columns by one, so the sum of prices falls by the step, which is returned.
    fn reprice(&mut self) -> i16 {
        let mut step = i16::MAX;
        for row in bits(self.seen_rows.into()) {
            for column in bits(u32::from(!self.seen_columns) & ((1 << N) - 1)) {
                step = step.min(self.slack(row, column));
            }
        }
        bits(self.seen_rows.into()).for_each(|row| self.row_prices[row] -= step);
        bits(self.seen_columns.into()).for_each(|column| self.column_prices[column] += step);
        step
    }
}
