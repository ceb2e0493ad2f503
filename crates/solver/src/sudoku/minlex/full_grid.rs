//! The first two rows of a valid full grid.
//!
//! Any line in any of the 1,296 column orders gives `123456789`. But the second row begins `456`
//! or `457`, and once its line and the first two columns are chosen, that fixes all the others.
//! Such a choice is a *start*. All 18 starts of a pair of lines are graded at once.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u32x4};

use super::candidate::{Candidate, key};
use super::lanes::{IN_ORDER, Lanes, vector};
use super::lines::{COLUMNS, ROWS};
use super::search::MinlexSearch;
use crate::bits::bits;

const STACK: Lanes = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3];
/// For each column, the two others of its stack.
const MATES: [Lanes; 2] = [
    [1, 2, 0, 4, 5, 3, 7, 8, 6, 9, 9, 9, 9, 9, 9, 9],
    [2, 0, 1, 5, 3, 4, 8, 6, 7, 9, 9, 9, 9, 9, 9, 9],
];
/// For each column, the sum of the three columns of its stack.
const SUM_OF_STACK: Lanes = [3, 3, 3, 12, 12, 12, 21, 21, 21, 0, 0, 0, 0, 0, 0, 0];
/// Moves lanes 2 to 5, all but one, to the last stack.
const WITHOUT: [Lanes; 4] = [
    [0, 0, 0, 0, 0, 0, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 2, 4, 5, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 2, 3, 5, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0],
];
const FIRST_ROW: Lanes = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0, 0];

impl<S: Simd> MinlexSearch<'_, S> {
    /// Places the first two rows of a full grid whose lines repeat no digit. Does nothing, and
    /// returns false, if a box repeats one.
    #[inline(always)]
    pub fn start_full_grid(&mut self) -> bool {
        let (simd, lines) = (self.simd, &self.lines.cells);
        let none = u8x16::splat(simd, 0);
        let mut pairs = [RowPair { above: none, grades: [none; 2] }; 36];
        let (mut best, mut stays_in_box) = (none, none.simd_eq(1));
        for top in 0..18 {
            let column_of_digit = vector(simd, places(lines[top], 0));
            for number in [2 * top, 2 * top + 1] {
                let pair = RowPair::new(column_of_digit.swizzle_dyn(lines[second_line(number)]));
                stays_in_box |= vector(simd, STACK).swizzle_dyn(pair.above).simd_eq(STACK);
                best = best.max(pair.grades[0].max(pair.grades[1]));
                pairs[number] = pair;
            }
        }
        if stays_in_box.any_true() {
            return false;
        }
        let best = best.reduce_max();
        for (number, pair) in pairs.iter().enumerate() {
            let [first, second] = pair.grades;
            let starts = first.simd_eq(best).to_bitmask() | second.simd_eq(best).to_bitmask() << 16;
            for start in bits(starts as u32) {
                let top = number / 2;
                let mut candidate = Candidate::start(if top < 9 { ROWS } else { COLUMNS });
                let columns = pair.columns(start);
                candidate.columns = columns.to_array();
                candidate.labels = places(vector(simd, lines[top]).swizzle_dyn(columns).into(), 1);
                let candidate = candidate.taking(top).taking(second_line(number));
                self.candidates.offer(key(candidate.row(simd, self.lines)), candidate);
            }
        }
        self.labels_used = 9;
        self.ties.refine(vector(simd, FIRST_ROW));
        self.write(vector(simd, FIRST_ROW));
        self.finish_row();
        true
    }
}

/// For each digit, its place in a full line, counted from `first`.
#[inline(always)]
fn places(line: Lanes, first: u8) -> Lanes {
    let mut places = [0; 16];
    for place in 0..9 {
        places[usize::from(line[place] & 15)] = first + place as u8;
    }
    places
}

/// Pairs `2n` and `2n + 1` have line `n` on top, and below it each other line of its band.
#[inline(always)]
fn second_line(pair: usize) -> usize {
    pair / 6 * 3 + [1, 2, 2, 0, 0, 1][pair % 6]
}

/// Two lines of one band, as the first and second row.
#[derive(Clone, Copy)]
struct RowPair<S: Simd> {
    /// For each cell of the second line, the column where its digit stands in the top line.
    above: u8x16<S>,
    /// For each column as the first, with either mate as the second: see [`grades`].
    grades: [u8x16<S>; 2],
}

impl<S: Simd> RowPair<S> {
    #[inline(always)]
    fn new(above: u8x16<S>) -> Self {
        Self {
            above,
            grades: [grades(above, MATES[0], MATES[1]), grades(above, MATES[1], MATES[0])],
        }
    }

    /// The column order that makes the second row least. Start `c` takes column `c` and its first
    /// mate, start `16 + c` takes it and its second mate.
    #[inline(always)]
    fn columns(&self, start: usize) -> u8x16<S> {
        let simd = self.above.simd;
        let (first, side) = (start % 16, start / 16);
        let three = [first as u8, MATES[side][first], MATES[1 - side][first], 0];
        let first_stack: u8x16<S> = u32x4::splat(simd, u32::from_le_bytes(three)).bitcast();
        // The second stack begins with the columns that make the second row begin `45`.
        let images = self.above.swizzle_dyn(first_stack);
        let [fourth, fifth] = [images.swizzle_dyn([0; 16]), images.swizzle_dyn([1; 16])];
        let sixth = vector(simd, SUM_OF_STACK).swizzle_dyn(fourth) - fourth - fifth;
        let place = vector(simd, IN_ORDER);
        let second_stack = place.simd_eq(3).select(fourth, place.simd_eq(4).select(fifth, sixth));
        let six = place.simd_lt(3).select(first_stack, second_stack);
        // The last stack's columns go in the order in which the second row has their digits.
        // Of its third to sixth digit, just one comes from another stack.
        let images = self.above.swizzle_dyn(six);
        let other_stack = six.swizzle_dyn([3, 3, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        let stack = vector(simd, STACK);
        let strays = stack.swizzle_dyn(images).simd_eq(stack.swizzle_dyn(other_stack));
        let stray = (strays.to_bitmask() >> 2).trailing_zeros() as usize;
        let nine = place.simd_lt(6).select(six, images.swizzle_dyn(WITHOUT[stray % 4]));
        place.simd_lt(9).select(nine, place)
    }
}

/// Grades each column as the first, with these `second` and `third` columns. Only starts of the
/// highest grade in the grid can give the least second row:
///
/// | Grade | Second row |
/// |---|---|
/// | 6, 5, 4 | `456789123`, `456789132`, any other `456…` |
/// | 3, 2, 1 | `4571892…`, any other `457189…`, any other `457…` |
/// | 0 | It cannot begin `45`. |
#[inline(always)]
fn grades<S: Simd>(above: u8x16<S>, second: Lanes, third: Lanes) -> u8x16<S> {
    let stacks = vector(above.simd, STACK).swizzle_dyn(above);
    let begins_45 =
        stacks.simd_eq(stacks.swizzle_dyn(second)) & vector(above.simd, IN_ORDER).simd_lt(9);
    let begins_456 = stacks.simd_eq(stacks.swizzle_dyn(third));
    // Following `above` from the first stack leads back to it in three steps after `456`, and
    // mostly in two after `457`. Where it lands is the digit that the second row has there.
    let twice = above.swizzle_dyn(above);
    let back = begins_456.select(above.swizzle_dyn(twice), twice);
    let has_1 = back.simd_eq(IN_ORDER);
    let has_2 = has_1
        & begins_456.select(back.swizzle_dyn(second), back.swizzle_dyn(third)).simd_eq(second);
    let points = (begins_456.to_vector() & 3) + 1 - has_1.to_vector() - has_2.to_vector();
    (points & begins_45.to_vector()).cast_unsigned()
}
