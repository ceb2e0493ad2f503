//! Fingerprints of rows and columns that no disguise changes.

use crate::sudoku::{Grid, box_of};

/// Further rounds rarely tell more lines apart.
const ROUNDS: usize = 3;

/// A colour for each row and then each column. A transform can only take a line to a line of
/// the same colour. Unlike lines may share a colour, which costs time and never an answer.
pub fn line_colours(grid: &Grid) -> [[u32; 9]; 2] {
    let mut lines = [[0u32; 9]; 2];
    let mut digits = [1u32; 10];
    for _ in 0..ROUNDS {
        let mut next_lines = [[0u32; 9]; 2];
        let mut next_digits = [0u32; 10];
        let mut boxes = [0u32; 9];
        let givens = || grid.cells().iter().enumerate().filter(|(_, digit)| **digit != 0);
        let colour_of = |cell: usize, digit: u8| {
            let crossing = lines[0][cell / 9].wrapping_add(lines[1][cell % 9]);
            mix(crossing, digits[usize::from(digit)])
        };
        for (cell, &digit) in givens() {
            add(&mut boxes[box_of(cell)], colour_of(cell, digit));
        }
        for (cell, &digit) in givens() {
            let colour = mix(colour_of(cell, digit), boxes[box_of(cell)]);
            add(&mut next_lines[0][cell / 9], colour);
            add(&mut next_lines[1][cell % 9], colour);
            add(&mut next_digits[usize::from(digit)], colour);
        }
        lines = next_lines.map(with_neighbours);
        digits = next_digits;
    }
    lines
}

/// Makes each line's colour tell of its band or stack too.
fn with_neighbours(mut lines: [u32; 9]) -> [u32; 9] {
    for group in lines.chunks_exact_mut(3) {
        let whole = group.iter().fold(0u32, |sum, &line| sum.wrapping_add(mix(line, 0)));
        group.iter_mut().for_each(|line| *line = mix(*line, whole));
    }
    lines
}

/// Sums, because they do not depend on the order of their terms.
fn add(sum: &mut u32, colour: u32) {
    *sum = sum.wrapping_add(colour);
}

fn mix(a: u32, b: u32) -> u32 {
    let product = (a ^ b.rotate_left(13) ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b1);
    product ^ (product >> 15)
}
