//! The bound for grids whose boxes all hold nine digits, at distances where links tell too little.
//!
//! Such a box cannot differ in just one cell, so within K cells 9 − K/2 boxes agree entirely. Any
//! one of them, the *anchor*, fixes the relabelling. Under that, each other box is summed up by
//! which digits share a row and which a column, whatever the order of its lines.

use std::array::from_fn;
use std::ops::RangeInclusive;

use super::arrangements::BOXES;
use super::keys::mix;
use super::signature::NEIGHBOURS;
use crate::sudoku::{Grid, TRIPLE_ORDERS};

/// Below these distances the links are quicker, and above them only one box need agree.
pub const DISTANCES: RangeInclusive<u8> = 10..=15;

/// Nine boxes, in 36 orders of their lines, upright and transposed.
const ANCHORINGS: usize = BOXES * 36 * 2;

/// The digits of each box, row by row.
type Boxes = [[u8; 9]; BOXES];

/// The pairs of digits that share a row of a box, and those that share a column.
#[derive(Clone, Copy, PartialEq, Eq)]
struct BoxForm([u64; 2]);

/// The forms of the eight boxes besides an anchor.
type BoxForms = [BoxForm; BOXES - 1];

/// One grid under every relabelling that an anchor can give it.
pub struct FullBoxes {
    anchorings: Vec<BoxForms>,
    /// The key of each form with the number of its anchoring, in order.
    filed: Vec<(u32, u16)>,
}

impl FullBoxes {
    pub fn new(grid: &Grid) -> Self {
        let mut anchorings = Vec::with_capacity(ANCHORINGS);
        for boxes in [*grid, grid.transposed()].map(|grid| boxes_of(&grid)) {
            for (anchor, orders) in (0..BOXES * 36).map(|both| (both / 36, both % 36)) {
                let [rows, columns] = [orders / 6, orders % 6].map(|order| TRIPLE_ORDERS[order]);
                let source = |cell: usize| usize::from(rows[cell / 3] * 3 + columns[cell % 3]);
                anchorings.push(forms(&boxes, anchor, from_fn(|cell| boxes[anchor][source(cell)])));
            }
        }
        let entries = |(number, forms): (u16, &BoxForms)| forms.map(|form| (form.key(), number));
        let mut filed: Vec<_> = (0..).zip(&anchorings).flat_map(entries).collect();
        filed.sort_unstable();
        Self { anchorings, filed }
    }

    /// Whether the other grid may lie within `most` cells, which is among the [`DISTANCES`].
    pub fn allow(&self, other: &Grid, most: u8) -> bool {
        let (boxes, changed) = (boxes_of(other), usize::from(most / 2));
        let agreeing_besides = (BOXES - 1 - changed) as u8;
        // Take the first box that agrees for the anchor. No more than `changed` come before it.
        (0..=changed).any(|anchor| {
            let theirs = forms(&boxes, anchor, boxes[anchor]);
            let mut hits = [0u8; ANCHORINGS];
            theirs[anchor..].iter().flat_map(|form| self.anchorings_with(form)).any(|number| {
                hits[number] += 1;
                hits[number] == agreeing_besides
                    && least_changes(&theirs, &self.anchorings[number]) <= u32::from(most)
            })
        })
    }

    fn anchorings_with(&self, form: &BoxForm) -> impl Iterator<Item = usize> {
        let key = form.key();
        let from_first = &self.filed[self.filed.partition_point(|&(filed, _)| filed < key)..];
        from_first
            .iter()
            .take_while(move |&&(filed, _)| filed == key)
            .map(|&(_, number)| number.into())
    }
}

impl BoxForm {
    fn key(&self) -> u32 {
        mix(mix(self.0[0]) ^ self.0[1]) as u32
    }

    /// A digit that moves leaves at most four neighbours, and no digit moves alone.
    fn changes_to(&self, other: &Self) -> u32 {
        match (self.0[0] & !other.0[0]).count_ones() + (self.0[1] & !other.0[1]).count_ones() {
            0 => 0,
            parted => parted.div_ceil(4).max(2),
        }
    }
}

fn boxes_of(grid: &Grid) -> Boxes {
    from_fn(|place| from_fn(|cell| grid.at(place / 3 * 3 + cell / 3, place % 3 * 3 + cell % 3)))
}

/// Each digit is named after its place in `order`.
fn forms(boxes: &Boxes, anchor: usize, order: [u8; 9]) -> BoxForms {
    let (neighbours, mut names) = (&*NEIGHBOURS, [0usize; 10]);
    for (name, digit) in order.into_iter().enumerate() {
        names[usize::from(digit)] = 1 << name;
    }
    from_fn(|other| {
        let cells =
            boxes[other + usize::from(other >= anchor)].map(|digit| names[usize::from(digit)]);
        let line = |first: usize, step: usize| {
            neighbours[cells[first] | cells[first + step] | cells[first + 2 * step]]
        };
        BoxForm([line(0, 1) | line(3, 1) | line(6, 1), line(0, 3) | line(1, 3) | line(2, 3)])
    })
}

/// Lets each box choose its partner freely, which can only lower the sum.
fn least_changes(theirs: &BoxForms, ours: &BoxForms) -> u32 {
    theirs.iter().filter_map(|form| ours.iter().map(|own| form.changes_to(own)).min()).sum()
}
