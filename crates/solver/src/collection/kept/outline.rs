use std::array::from_fn;
use std::cmp::Reverse;

use super::bands::class_of;
use crate::collection::arrangements::BOXES;
use crate::sudoku::Grid;

/// What a [`KeptProbe`](super::KeptProbe) needs to know of a grid in order to rule it out.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// For each box, bit `3 * row + column` for each of its givens.
    pub(super) layouts: [u16; BOXES],
    /// The class of each box, upright and transposed.
    pub(super) classes: [[u8; BOXES]; 2],
    /// For each digit the set of boxes that hold it, upright and transposed.
    pub(super) boxes_of_digits: [[u16; 9]; 2],
    /// The fullest first, since that rules out the most.
    pub(super) chutes: [Chute; 6],
    /// The givens that repeat a digit of their box, which neither those sets nor the chutes show.
    pub(super) repeats: u8,
    givens: u8,
}

/// A band or a stack.
#[derive(Clone, Copy, Debug)]
pub struct Chute {
    /// The bands come first.
    pub number: u8,
    /// For each digit, two bits for each box along it: the line that has the digit, from 1, or 0.
    pub paths: [u8; 9],
    /// For each digit, which of the [`boxes_beside`] hold it.
    pub beside: [u8; 9],
}

/// The six boxes outside a chute, along the next chute and then along the last.
pub fn boxes_beside(chute: usize) -> [usize; 6] {
    from_fn(|it| {
        let (across, along) = ((chute + 1 + it / 3) % 3, it % 3);
        if chute < 3 { across * 3 + along } else { along * 3 + across }
    })
}

impl Outline {
    /// The outline of any grid.
    pub fn new(grid: &Grid) -> Self {
        let sides = [Side::new(grid), Side::new(&grid.transposed())];
        let givens: [u32; 6] = from_fn(|chute| sides[chute / 3].givens(chute % 3));
        let mut numbers: [usize; 6] = from_fn(|number| number);
        numbers.sort_by_key(|&number| Reverse(givens[number]));
        let boxes_of_digits = sides.each_ref().map(Side::boxes_of_digits);
        let chute = |number: usize| {
            let beside = |boxes: u16| (u32::from(boxes) * 0o1001) >> (number % 3 * 3 + 3) & 0o77;
            Chute {
                number: number as u8,
                paths: sides[number / 3].paths(number % 3),
                beside: boxes_of_digits[number / 3].map(|boxes| beside(boxes) as u8),
            }
        };
        let givens: u32 = givens[..3].iter().sum();
        let shown: u32 = boxes_of_digits[0].iter().map(|boxes| boxes.count_ones()).sum();
        Self {
            layouts: sides[0].layouts,
            classes: sides.each_ref().map(|side| side.layouts.map(class_of)),
            boxes_of_digits,
            chutes: numbers.map(chute),
            repeats: (givens - shown) as u8,
            givens: givens as u8,
        }
    }

    /// The number of filled cells.
    pub fn givens(&self) -> usize {
        self.givens.into()
    }
}

/// The boxes of a grid, or of the transposed grid.
struct Side {
    layouts: [u16; BOXES],
    /// For each box and value, a row that has it, from 1, or 0.
    rows: [[u8; 16]; BOXES],
}

impl Side {
    fn new(grid: &Grid) -> Self {
        let mut side = Self { layouts: [0; BOXES], rows: [[0; 16]; BOXES] };
        for place in 0..BOXES {
            for cell in 0..9 {
                let value = grid.at(place / 3 * 3 + cell / 3, place % 3 * 3 + cell % 3);
                side.layouts[place] |= u16::from(value != 0) << cell;
                side.rows[place][usize::from(value) % 16] = cell as u8 / 3 + 1;
            }
        }
        side
    }

    fn givens(&self, band: usize) -> u32 {
        self.layouts[band * 3..][..3].iter().map(|layout| layout.count_ones()).sum()
    }

    fn boxes_of_digits(&self) -> [u16; 9] {
        let mut boxes = [0; 9];
        for (place, rows) in self.rows.iter().enumerate() {
            boxes
                .iter_mut()
                .zip(&rows[1..])
                .for_each(|(it, &row)| *it |= u16::from(row != 0) << place);
        }
        boxes
    }

    fn paths(&self, band: usize) -> [u8; 9] {
        let [first, second, third] = from_fn(|along| &self.rows[band * 3 + along][1..]);
        from_fn(|digit| first[digit] | second[digit] << 2 | third[digit] << 4)
    }
}
