//! Good first guesses for two large grids whose lines may all be swapped.
//!
//! The boxes that each digit is given in show the order of the bands and stacks, and what the digits
//! became. Each row then shows its partner by the digits in its boxes, and so does each column.

use std::cmp::Reverse;

use super::axis::{MOST_LINES, orders};
use super::boxes::BoxProbe;
use super::fit::Fit;
use super::pairing::{WeightTable, best_relabelling};
use super::piece::filled_cells;

/// The orders of the bands and stacks that are followed up.
const BEST: usize = 3;

/// Orders of the rows and the columns that are worth trying first.
pub(super) fn hints(fit: &Fit) -> Vec<[Vec<u8>; 2]> {
    let (side, shape) = (fit.side(), fit.moving.regions().box_shape());
    let is_large_and_free =
        side > 9 && fit.freedom.is_whole() && shape == fit.fixed.regions().box_shape();
    let Some((height, width)) =
        shape.filter(|it| is_large_and_free && it.0.max(it.1) <= BoxProbe::MOST_BANDS.into())
    else {
        return Vec::new();
    };
    let givens = [&fit.moving, &fit.fixed].map(|puzzle| {
        let given = |(cell, digit): (usize, u8)| [cell / side, cell % side, usize::from(digit) - 1];
        Vec::from_iter(filled_cells(puzzle).map(given))
    });
    let pair = Givens { side, lengths: [height, width], givens };
    let (bands, stacks) = (orders(width as u8), orders(height as u8));
    let mut all = Vec::from_iter(
        bands.iter().flat_map(|bands| stacks.iter().map(move |it| [&bands[..], it])),
    );
    let fixed = pair.boxes_of_digits(1, [&bands[0], &stacks[0]]);
    let shared = |places: [&[u8]; 2]| -> WeightTable {
        pair.boxes_of_digits(0, places).map(|own| fixed.map(|it| (own & it).count_ones() as i16))
    };
    all.sort_by_cached_key(|&places| Reverse(most_either_way(&shared(places))));
    let follow = |places| {
        let digits = best_relabelling(side, &shared(places));
        [0, 1].map(|axis| pair.order_of_lines(axis, places, &digits))
    };
    all.into_iter().take(BEST).map(follow).collect()
}

/// A bound on the best pairing, as though each digit of either puzzle could choose freely.
fn most_either_way(shared: &WeightTable) -> i16 {
    let by_rows = shared.iter().map(|row| row.iter().fold(0, |most, &it| most.max(it)));
    let by_columns = (0..MOST_LINES).map(|to| shared.iter().fold(0, |most, row| most.max(row[to])));
    by_rows.sum::<i16>().min(by_columns.sum())
}

struct Givens {
    side: usize,
    /// The rows in a band, and the columns in a stack.
    lengths: [usize; 2],
    /// The row, column and digit of each, in the moving puzzle and in the fixed one.
    givens: [Vec<[usize; 3]>; 2],
}

impl Givens {
    /// The band and the stack of a given, where `places` says where each of those goes.
    fn box_of(&self, given: [usize; 3], places: [&[u8]; 2]) -> [usize; 2] {
        [0, 1].map(|axis| places[axis][given[axis] / self.lengths[axis]].into())
    }

    fn boxes_of_digits(&self, puzzle: usize, places: [&[u8]; 2]) -> [u16; MOST_LINES] {
        let mut boxes = [0; MOST_LINES];
        for &given in &self.givens[puzzle] {
            let [band, stack] = self.box_of(given, places);
            boxes[given[2]] |= 1 << (band * self.lengths[0] + stack);
        }
        boxes
    }

    /// For each fixed line, the moving one of its band that has the most digits in the same boxes.
    fn order_of_lines(&self, axis: usize, places: [&[u8]; 2], digits: &[u8]) -> Vec<u8> {
        const IN_THE_BAND: i16 = 32;
        let (length, mut weights) = (self.lengths[axis], WeightTable::default());
        for line in 0..self.side {
            let band = usize::from(places[axis][line / length]);
            (band * length..).take(length).for_each(|to| weights[to][line] = IN_THE_BAND);
        }
        for &own in &self.givens[0] {
            let (place, digit) = (self.box_of(own, places), usize::from(digits[own[2]]));
            let is_partner = |it: &&[usize; 3]| {
                it[2] == digit && [it[0] / self.lengths[0], it[1] / self.lengths[1]] == place
            };
            if let Some(partner) = self.givens[1].iter().find(is_partner) {
                weights[partner[axis]][own[axis]] += 1;
            }
        }
        best_relabelling(self.side, &weights)
    }
}
