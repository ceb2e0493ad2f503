//! How two layouts overlap under each geometry.

use std::array::from_fn;

use samedoku_solver::sudoku::{CELLS, Grid, LineOrder, TRIPLE_ORDERS};

/// The number of geometries: transforms without their relabelling.
pub const GEOMETRIES: f64 = 3_359_232.0;

/// For each number of cells, the geometries under which so many are filled in both grids.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlaps(pub [f64; CELLS + 1]);

/// A bit for each given, by row.
type Layout = [u16; 9];

impl Overlaps {
    /// Counts all geometries, in about a millisecond.
    pub fn count(p: &Grid, q: &Grid) -> Self {
        Self::under(p, q, LineOrder::all())
    }

    /// Counts one geometry in a hundred, so no count is too high.
    pub(super) fn count_some(p: &Grid, q: &Grid) -> Self {
        Self::under(p, q, LineOrder::all().step_by(101))
    }

    /// The mean counts for layouts of so many givens, placed at random.
    pub(super) fn of_random_layouts(p_givens: usize, q_givens: usize) -> Self {
        let layouts = choose(CELLS, q_givens);
        Self(from_fn(|overlap| {
            let outside = q_givens.checked_sub(overlap).map(|rest| choose(CELLS - p_givens, rest));
            GEOMETRIES * choose(p_givens, overlap) * outside.unwrap_or(0.0) / layouts
        }))
    }

    fn under(p: &Grid, q: &Grid, column_orders: impl Iterator<Item = LineOrder>) -> Self {
        let fixed = layout(q, &LineOrder::IDENTITY);
        let mut counts = [0; CELLS + 1];
        let transposed = p.transposed();
        for columns in column_orders {
            for moving in [p, &transposed] {
                count_row_orders(&fixed, &layout(moving, &columns), &mut counts);
            }
        }
        Self(counts.map(f64::from))
    }
}

fn layout(grid: &Grid, columns: &LineOrder) -> Layout {
    from_fn(|row| {
        let is_given = |&column: &u8| u16::from(grid.at(row, column.into()) != 0);
        columns.sources().iter().fold(0, |bits, column| bits << 1 | is_given(column))
    })
}

/// Adds all 1,296 orders of the rows. A band's overlap depends only on the moving band that lies on
/// it and on the order inside that, so three small tallies give 216 sums.
fn count_row_orders(fixed: &Layout, moving: &Layout, counts: &mut [u32; CELLS + 1]) {
    let meeting = fixed.map(|row| moving.map(|other| (row & other).count_ones() as usize));
    let bands: [[Tally; 3]; 3] = from_fn(|band| {
        from_fn(|source| {
            Tally::of(TRIPLE_ORDERS.map(|order| {
                (0..3)
                    .map(|row| meeting[band * 3 + row][source * 3 + usize::from(order[row])])
                    .sum()
            }))
        })
    });
    for sources in TRIPLE_ORDERS {
        let [top, middle, bottom] = from_fn(|band| &bands[band][usize::from(sources[band])]);
        let mut two = [0; 2 * Tally::WIDTH - 1];
        add_product(&mut two, top.used(), middle);
        let width = top.used().len() + middle.used().len() - 1;
        add_product(&mut counts[top.least + middle.least + bottom.least..], &two[..width], bottom);
    }
}

/// How many of a band's six orders give each overlap, from the least up.
struct Tally {
    least: usize,
    spread: usize,
    orders: [u32; Self::WIDTH],
}

impl Tally {
    /// A band has 27 cells.
    const WIDTH: usize = 28;

    fn of(overlaps: [usize; 6]) -> Self {
        let least = overlaps.into_iter().fold(CELLS, usize::min);
        let spread = overlaps.into_iter().fold(0, usize::max) - least;
        let mut orders = [0; Self::WIDTH];
        for overlap in overlaps {
            orders[overlap - least] += 1;
        }
        Self { least, spread, orders }
    }

    fn used(&self) -> &[u32] {
        &self.orders[..=self.spread]
    }
}

fn add_product(sums: &mut [u32], counts: &[u32], tally: &Tally) {
    for (offset, &orders) in tally.used().iter().enumerate() {
        for (sum, &count) in sums[offset..].iter_mut().zip(counts) {
            *sum += orders * count;
        }
    }
}

/// The number of ways to choose some of so many items.
pub fn choose(items: usize, chosen: usize) -> f64 {
    (0..chosen).map(|taken| items.saturating_sub(taken) as f64 / (taken + 1) as f64).product()
}
