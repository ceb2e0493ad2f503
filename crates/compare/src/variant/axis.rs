//! The orders in which the rows, or the columns, of one puzzle may be put.

use samedoku_solver::Random;
use samedoku_solver::bits::bits;

/// The most lines that an axis has.
pub(crate) const MOST_LINES: usize = 16;

/// The orders of a classic's rows. All pairs of so many orders can be searched.
pub(super) const FEW_ORDERS: usize = 1296;

/// The rows or the columns of a puzzle, counted from 0. An order keeps the lines of each band
/// together, and keeps the two sides of each bound seam next to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Axis {
    pub side: usize,
    /// The lines in a band. Without boxes, all lines are one band.
    pub band: usize,
    /// Bit `i` binds line `i` to line `i + 1`.
    pub bound: u32,
}

impl Axis {
    /// The lines that are bound to `line`, as bits.
    pub fn partners(&self, line: usize) -> u32 {
        let (next, previous) = ((self.bound & (1 << line)) << 1, self.bound & ((1 << line) >> 1));
        next | previous
    }

    /// The lines that may follow `order`, as bits. Some may lead to no whole order.
    pub fn successors(&self, order: &[u8]) -> u32 {
        let unused = order.iter().fold((1 << self.side) - 1, |unused, line| unused & !(1 << line));
        let mut lines: u32 = unused;
        if let Some(last) = order.last().map(|&line| usize::from(line)) {
            if !order.len().is_multiple_of(self.band) {
                lines &= ((1 << self.band) - 1) << (last - last % self.band);
            }
            let waiting = self.partners(last) & unused;
            if waiting != 0 {
                lines &= waiting;
            }
        }
        let held_on_both_sides = self.bound & (unused >> 1) & ((self.bound & unused) << 1);
        lines & !held_on_both_sides
    }

    /// Whether `line`, placed after `order`, belongs to bound lines that come last to first.
    pub fn runs_backwards(&self, order: &[u8], line: u8) -> bool {
        let partners = self.partners(line.into());
        let follows = |other: u8| order.last() == Some(&other);
        let [has_next, has_previous] = [partners >> line != 0, partners & ((1 << line) - 1) != 0];
        (has_next && follows(line + 1)) || (has_previous && !follows(line - 1))
    }

    /// How many orders there are. Beyond [`FEW_ORDERS`], how many there would be with no seam bound.
    pub fn orders(&self) -> f64 {
        let factorial = |count: usize| (1..=count).map(|factor| factor as f64).product::<f64>();
        let bands = self.side / self.band;
        let unbound = || factorial(bands) * factorial(self.band).powi(bands as i32);
        let counted = (self.bound != 0).then(|| self.count_up_to(FEW_ORDERS)).flatten();
        counted.map_or_else(unbound, |count| count as f64)
    }

    /// Whether the only orders are the lines as they stand, and their mirror image.
    pub fn is_rigid(&self) -> bool {
        self.count_up_to(2).is_some()
    }

    fn count_up_to(&self, limit: usize) -> Option<usize> {
        let mut count = 0;
        let has_more = self.walk(&mut Vec::new(), &mut |_| {}, &mut || {
            count += 1;
            count > limit
        });
        (!has_more).then_some(count)
    }

    pub fn all_orders(&self) -> Vec<Vec<u8>> {
        let longer = |order: &Vec<u8>| {
            let lines = bits(self.successors(order));
            Vec::from_iter(lines.map(|line| [order, &[line as u8][..]].concat()))
        };
        (0..self.side).fold(vec![Vec::new()], |orders, _| orders.iter().flat_map(longer).collect())
    }

    /// Any of the orders.
    pub fn random_order(&self, random: &mut Random) -> Vec<u8> {
        let mut order = Vec::new();
        self.walk(&mut order, &mut |lines| random.shuffle(lines), &mut || true);
        order
    }

    /// Extends `order` in every way, until `is_enough` says so of a whole order.
    fn walk(
        &self,
        order: &mut Vec<u8>,
        arrange: &mut impl FnMut(&mut [u8]),
        is_enough: &mut impl FnMut() -> bool,
    ) -> bool {
        if order.len() == self.side {
            return is_enough();
        }
        let mut lines: Vec<u8> = bits(self.successors(order)).map(|line| line as u8).collect();
        arrange(&mut lines);
        for line in lines {
            order.push(line);
            if self.walk(order, arrange, is_enough) {
                return true;
            }
            order.pop();
        }
        false
    }
}

/// Every order of so many things.
pub(super) fn orders(count: u8) -> Vec<Vec<u8>> {
    Axis { side: count.into(), band: count.into(), bound: 0 }.all_orders()
}
