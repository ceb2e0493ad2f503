//! The first two rows of a valid full grid.
//!
//! Any line in any of the 1,296 column orders gives `123456789`. But the second row begins `456`
//! or `457`, and once its line and the first two columns are chosen, that fixes all the others.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::candidate::{Candidate, key};
use super::lines::{COLUMNS, ROWS};
use super::search::Search;
use super::{IN_ORDER, Lanes, bits, vector};

const STACK: Lanes = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3];
/// For each column, the two others of its stack.
const MATES: [Lanes; 2] = [
    [1, 2, 0, 4, 5, 3, 7, 8, 6, 9, 9, 9, 9, 9, 9, 9],
    [2, 0, 1, 5, 3, 4, 8, 6, 7, 9, 9, 9, 9, 9, 9, 9],
];
const NINE_LANES: u32 = 0o777;

impl<S: Simd> Search<'_, S> {
    /// Finds the candidates for the first two rows of a full grid whose lines repeat no digit.
    /// Finds none, and returns false, if a box repeats one.
    #[inline(always)]
    pub fn start_full_grid(&mut self) -> bool {
        let (simd, lines) = (self.simd, &self.lines.cells);
        let mut pairs = [Pair::default(); 36];
        let mut starts_found = [0; 3];
        let mut stays_in_box = 0;
        for (top, pairs) in pairs.chunks_exact_mut(2).enumerate() {
            let mut column_of_digit = [0; 16];
            for column in 0..9 {
                column_of_digit[usize::from(lines[top][column] & 15)] = column as u8;
            }
            for (pair, mates) in pairs.iter_mut().zip(MATES) {
                let second = top / 9 * 9 + usize::from(mates[top % 9]);
                let above = vector(simd, column_of_digit).swizzle_dyn(lines[second]);
                stays_in_box |= vector(simd, STACK).swizzle_dyn(above).simd_eq(STACK).to_bitmask();
                *pair = Pair { top, second, above: above.to_array(), starts: starts(above) };
                for (found, starts) in starts_found.iter_mut().zip(pair.starts) {
                    *found |= starts;
                }
            }
        }
        if stays_in_box != 0 {
            return false;
        }
        let best = starts_found.iter().position(|&found| found != 0).unwrap_or(0);
        for pair in &pairs {
            for start in bits(pair.starts[best]) {
                let mut candidate = Candidate::start(if pair.top < 9 { ROWS } else { COLUMNS });
                candidate.columns = pair.columns(start);
                for (label, &column) in (1..=9).zip(&candidate.columns) {
                    let digit = lines[pair.top][usize::from(column & 15)];
                    candidate.labels[usize::from(digit & 15)] = label;
                }
                let candidate = candidate.taking(pair.top).taking(pair.second);
                self.candidates.offer(key(candidate.row(simd, self.lines)), candidate);
            }
        }
        self.labels_used = 9;
        true
    }
}

/// Two lines of one band, as the first and second row.
#[derive(Clone, Copy, Default)]
struct Pair {
    top: usize,
    second: usize,
    /// For each cell of the second line, the column where its digit stands in the top line.
    above: Lanes,
    starts: [u32; 3],
}

/// The choices of the first two columns that let the second row begin `456`, `4571` and `45`.
/// Bit `c` stands for column `c` and its first mate, bit `16 + c` for it and its second mate.
#[inline(always)]
fn starts<S: Simd>(above: u8x16<S>) -> [u32; 3] {
    let stacks = vector(above.simd, STACK).swizzle_dyn(above);
    let with_first = stacks.simd_eq(stacks.swizzle_dyn(MATES[0])).to_bitmask() as u32 & NINE_LANES;
    let with_second = stacks.simd_eq(stacks.swizzle_dyn(MATES[1])).to_bitmask() as u32 & NINE_LANES;
    let comes_back = above.swizzle_dyn(above).simd_eq(IN_ORDER).to_bitmask() as u32;
    let any = with_first | with_second << 16;
    [(with_first & with_second) * 0x1_0001, any & (comes_back * 0x1_0001), any]
}

impl Pair {
    /// The column order that makes the second row least, after a choice from [`starts`].
    #[inline(always)]
    fn columns(&self, start: usize) -> Lanes {
        let above = |column: u8| self.above[usize::from(column & 15)];
        let stack = |column: u8| STACK[usize::from(column & 15)];
        let third = |one: u8, other: u8| stack(one) * 9 + 3 - one - other;
        let (a, b) = (start as u8 % 16, MATES[start / 16][start % 16]);
        let (d, e) = (above(a), above(b));
        let (c, f) = (third(a, b), third(d, e));
        let mut columns = [a, b, c, d, e, f, 0, 0, 0, 9, 10, 11, 12, 13, 14, 15];
        // The last stack's columns go in the order in which the second row has their digits.
        let last_stack = 3 - stack(a) - stack(d);
        let mut place = 9;
        for column in [f, e, d, c].map(above) {
            let is_in_last_stack = stack(column) == last_stack;
            place -= usize::from(is_in_last_stack);
            columns[if is_in_last_stack { place & 15 } else { 15 }] = column;
        }
        columns[15] = 15;
        columns
    }
}
