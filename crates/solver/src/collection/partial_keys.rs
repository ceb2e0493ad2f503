//! A key for each way to leave some boxes out of a grid, which no disguise changes.
//!
//! Each link has a weight, made of its hash and its two shapes. Each given has one too, made of
//! its place in its box and of the lines that it shares with other boxes. A key sums up the weights
//! that remain, digit by digit, so neither the order of the boxes nor the digits' names can show.
//! The digits tell grids apart where the layout cannot.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x16};

use super::arrangements::{BOXES, ENDS, LINKS, link};
use super::keys::mix;
use super::signature::Signature;
use crate::sudoku::Grid;
use crate::sudoku::shapes::SHAPE_TABLES;

/// The most boxes that can be left out. With more, too few remain to tell grids apart.
pub const MOST_OUT: usize = 4;

/// In lane 0 the weight of some links, and in each digit's lane that of some of its givens.
pub type Weight<S> = u32x16<S>;

/// One box, as far as a disguise leaves it alone.
#[derive(Default)]
struct KeyScheme {
    /// Upright and transposed.
    shapes: [u64; 2],
    /// The givens in each of its rows, and in each of its columns.
    lines: [[u8; 3]; 2],
    /// The digit, row and column of each given.
    givens: [(u8, [u8; 2]); 9],
    count: usize,
}

/// The keys of a grid without `out` of its boxes, from 1 to [`MOST_OUT`].
pub fn partial_keys(grid: &Grid, signature: &Signature, out: usize, keys: &mut Vec<u64>) {
    let boxes: [KeyScheme; BOXES] = from_fn(|place| KeyScheme::of(grid, signature, place));
    dispatch!(Level::new(), simd => weigh(simd, &boxes, signature, out, keys));
}

#[inline(always)]
fn weigh<S: Simd>(
    simd: S,
    boxes: &[KeyScheme; BOXES],
    signature: &Signature,
    out: usize,
    keys: &mut Vec<u64>,
) {
    let nothing = Weight::splat(simd, 0);
    let (mut own_weights, mut between) = ([nothing; BOXES], [nothing; LINKS]);
    for (own, sum) in boxes.iter().zip(&mut own_weights) {
        for &(digit, lines) in &own.givens[..own.count] {
            *sum += weight(simd, digit, own.place_of(lines, 0).min(own.place_of(lines, 1)));
        }
    }
    for ((&[low, high], &hash), between) in ENDS.iter().zip(signature.links()).zip(&mut between) {
        *between = link_weight(simd, &boxes[low], &boxes[high], turn_of(low, high), hash);
    }
    keys_without(own_weights, &between, out, keys);
}

/// 0 for boxes that share their rows, and 1 for those that share their columns. The latter are seen
/// as the former, as after transposing.
#[inline(always)]
pub fn turn_of(one: usize, other: usize) -> Option<usize> {
    [one / 3 == other / 3, one % 3 == other % 3].iter().position(|&in_line| in_line)
}

/// A key for each way to leave `out` boxes out, from the weights of the boxes and of the links.
#[inline(always)]
pub fn keys_without<S: Simd>(
    boxes: [Weight<S>; BOXES],
    between: &[Weight<S>; LINKS],
    out: usize,
    keys: &mut Vec<u64>,
) {
    let mut total = boxes[0];
    for &weight in &boxes[1..] {
        total += weight;
    }
    // For each box, the weight that would leave with it.
    let mut leaving = boxes;
    for (&[low, high], &between) in ENDS.iter().zip(between) {
        leaving[low] += between;
        leaving[high] += between;
        total += between;
    }

    // The boxes that are out, in rising order, and the weight that remains without the first few.
    let (mut chosen, mut remaining) = ([0; BOXES], [total; BOXES]);
    let (mut depth, mut next) = (0, 0);
    while depth > 0 || next + out <= BOXES {
        if depth == out || next + out - depth > BOXES {
            depth -= 1;
            next = chosen[depth] + 1;
            continue;
        }
        let mut rest = remaining[depth] - leaving[next];
        for &earlier in &chosen[..depth] {
            rest += between[link(earlier, next)];
        }
        (chosen[depth], remaining[depth + 1]) = (next, rest);
        (depth, next) = (depth + 1, next + 1);
        if depth == out {
            keys.push(key(rest));
        }
    }
}

#[inline(always)]
fn weight<S: Simd>(simd: S, lane: u8, facts: u64) -> Weight<S> {
    let lanes = Weight::from_fn(simd, |lane| lane as u32);
    lanes.simd_eq(u32::from(lane)).to_vector().cast_unsigned() & mix(facts) as u32
}

/// Each digit's sum is scrambled first, or it would not matter which givens share a digit.
#[inline(always)]
fn key<S: Simd>(weight: Weight<S>) -> u64 {
    let scrambled = (weight ^ weight >> 15) * (weight >> 7 | 1);
    mix(scrambled.iter().fold(0u32, |sum, &lane| sum.wrapping_add(lane)).into())
}

#[inline(always)]
fn link_weight<S: Simd>(
    simd: S,
    one: &KeyScheme,
    other: &KeyScheme,
    turn: Option<usize>,
    hash: u8,
) -> Weight<S> {
    let both = |turn: usize| {
        let (one, other) = (one.shapes[turn], other.shapes[turn]);
        one.min(other) << 8 | one.max(other)
    };
    let shapes = turn.map_or_else(|| both(0).min(both(1)) | 1 << 16, both);
    let mut sum = weight(simd, 0, shapes << 8 | u64::from(hash));
    if let Some(turn) = turn {
        for (own, beside) in [(one, other), (other, one)] {
            for &(digit, lines) in &own.givens[..own.count] {
                let in_line = beside.lines[turn][usize::from(lines[turn])];
                let neighbour = beside.shapes[turn] << 2 | u64::from(in_line);
                sum += weight(simd, digit, neighbour << 16 | own.place_of(lines, turn));
            }
        }
    }
    sum
}

impl KeyScheme {
    fn of(grid: &Grid, signature: &Signature, place: usize) -> Self {
        let shape = signature.shapes()[place];
        let shapes = [shape, SHAPE_TABLES.transposed[usize::from(shape)]].map(u64::from);
        let mut layout = Self { shapes, ..Self::default() };
        for (row, column) in (0..9).map(|cell| (cell / 3, cell % 3)) {
            let digit = grid.at(place / 3 * 3 + row, place % 3 * 3 + column);
            layout.givens[layout.count] = (digit, [row as u8, column as u8]);
            layout.count += usize::from(digit != 0);
            layout.lines[0][row] += u8::from(digit != 0);
            layout.lines[1][column] += u8::from(digit != 0);
        }
        layout
    }

    /// The box's shape, and the givens in a cell's two lines.
    #[inline(always)]
    fn place_of(&self, lines: [u8; 2], turn: usize) -> u64 {
        let givens = |side: usize| u64::from(self.lines[side][usize::from(lines[side])]);
        self.shapes[turn] << 4 | givens(turn) << 2 | givens(1 - turn)
    }
}
