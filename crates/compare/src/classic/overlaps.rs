//! How two layouts overlap under each geometry.

use std::array::from_fn;

use samedoku_solver::sudoku::{CELLS, Grid, LineOrder, TRIPLE_ORDERS};

/// The number of geometries: transforms without their relabelling.
pub const GEOMETRIES: f64 = 3_359_232.0;

/// For each number of cells, the geometries under which so many are filled in both grids.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlaps(pub [f64; CELLS + 1]);

/// A lane for each fixed band, each band that moves onto it, and each order of its rows.
type Lanes = [u8; 54];

/// At `[least][more]`, the geometries that overlap in `least + more` cells.
type Counts = [[u32; 16]; CELLS + 1];

impl Overlaps {
    /// Counts all geometries, in a fraction of a millisecond.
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
        let fixed = columns(q, |lane| (lane / 18, TRIPLE_ORDERS[0]));
        let meetings: [[[Lanes; 9]; 9]; 2] = [*p, p.transposed()].map(|grid| {
            let moving = columns(&grid, |lane| (lane / 6 % 3, TRIPLE_ORDERS[lane % 6]));
            fixed.map(|ours| moving.map(|it| from_fn(|at| (ours[at] & it[at]).count_ones() as u8)))
        });
        let mut counts = [[0; 16]; CELLS + 1];
        for order in column_orders {
            for meetings in &meetings {
                let mut overlaps = [0; 54];
                for (column, &source) in meetings.iter().zip(order.sources()) {
                    overlaps = from_fn(|lane| overlaps[lane] + column[usize::from(source)][lane]);
                }
                count_row_orders(&overlaps, &mut counts);
            }
        }
        let with = |cells: usize| (0..=cells.min(15)).map(move |more| (cells - more, more));
        Self(from_fn(|cells| with(cells).map(|(least, more)| f64::from(counts[least][more])).sum()))
    }
}

/// For each column and lane, a bit for each given of the lane's band, in its order of rows.
fn columns(grid: &Grid, band_and_order: impl Fn(usize) -> (usize, [u8; 3])) -> [Lanes; 9] {
    from_fn(|column| {
        from_fn(|lane| {
            let (band, order) = band_and_order(lane);
            let is_given = |row: u8| u8::from(grid.at(band * 3 + usize::from(row), column) != 0);
            order.into_iter().fold(0, |bits, row| bits << 1 | is_given(row))
        })
    })
}

/// Adds all 1,296 orders of the rows. A band's overlap depends only on the moving band that lies on
/// it and on the order inside that, so the product of three tallies counts 216 orders.
fn count_row_orders(overlaps: &Lanes, counts: &mut Counts) {
    let tallies: [_; 9] = from_fn(|bands| Tally::halves(&overlaps.as_chunks().0[bands]));
    for sources in TRIPLE_ORDERS {
        let of = |band: usize| {
            let halves = &tallies[band * 3 + usize::from(sources[band])];
            &halves[..1 + usize::from(halves[1].orders != 0)]
        };
        for top in of(0) {
            for middle in of(1) {
                for bottom in of(2) {
                    let product = u128::from(top.orders)
                        * u128::from(middle.orders)
                        * u128::from(bottom.orders);
                    let sums = &mut counts[top.least + middle.least + bottom.least];
                    *sums = from_fn(|more| sums[more] + u32::from(product.to_le_bytes()[more]));
                }
            }
        }
    }
}

/// How many of a band's six orders give each overlap: a byte for each, from the least up.
struct Tally {
    least: usize,
    orders: u64,
}

impl Tally {
    /// The product of three tallies of this width has 16 bytes.
    const WIDTH: usize = 6;

    /// The order of rows changes a column's overlap by 1 at most, so two tallies hold all. The second
    /// is nearly always empty.
    fn halves(overlaps: &[u8; 6]) -> [Self; 2] {
        let least = usize::from(overlaps.iter().copied().fold(u8::MAX, u8::min));
        let all: u128 = overlaps.iter().map(|&it| 1 << (8 * (usize::from(it) - least))).sum();
        [0, Self::WIDTH].map(|skipped| Self {
            least: least + skipped,
            orders: (all >> (8 * skipped)) as u64 & ((1 << (8 * Self::WIDTH)) - 1),
        })
    }
}

/// The number of ways to choose some of so many items.
pub fn choose(items: usize, chosen: usize) -> f64 {
    (0..chosen).map(|taken| items.saturating_sub(taken) as f64 / (taken + 1) as f64).product()
}
