//! The givens, and the numbers of rows and columns.

use maud::{Markup, html};
use samedoku_puzzle::Puzzle;

use super::canvas::{CELL, Canvas};

pub(super) const FONT_SIZE: i32 = 42;
/// From a cell's top to the baseline that centres a digit in it.
pub(super) const BASELINE: i32 = 47;
const NUMBER_FONT_SIZE: i32 = 21;

/// A number, with the middle of its baseline.
pub(super) struct Numeral {
    pub value: u8,
    pub x: i32,
    pub y: i32,
}

pub(super) fn givens(canvas: &Canvas, puzzle: &Puzzle) -> Markup {
    let filled = puzzle.givens().iter().enumerate().filter(|&(_, &value)| value != 0);
    let numerals = filled.map(|(cell, &value)| {
        let (x, y) = canvas.corner(cell);
        Numeral { value, x: x + CELL / 2, y: y + BASELINE }
    });
    html! { g.givens { (written(numerals)) } }
}

/// What one element of the givens shows, from its `x`, its `y` and its text: each digit, after its
/// row and its column.
pub(crate) fn read_back(xs: &str, ys: &str, text: &str) -> Option<Vec<([usize; 2], u8)>> {
    let lines = |list: &str| -> Option<Vec<usize>> {
        list.split(' ').map(|at| Some(at.parse::<usize>().ok()? / CELL as usize)).collect()
    };
    let (columns, rows) = (lines(xs)?, lines(ys)?);
    let digits: Vec<u8> = match columns.len() {
        1 => vec![text.parse().ok()?],
        _ => text.chars().map(|digit| Some(digit.to_digit(10)? as u8)).collect::<Option<_>>()?,
    };
    let places = rows.iter().zip(&columns).map(|(&row, &column)| [row, column]);
    (rows.len() == digits.len() && columns.len() == digits.len())
        .then(|| places.zip(digits).collect())
}

pub(super) fn line_numbers(canvas: &Canvas) -> Markup {
    let (margin, drop) = (canvas.numbers_at(), NUMBER_FONT_SIZE / 3);
    let numerals = (0..canvas.side()).flat_map(|line| {
        let (value, middle) = (line as u8 + 1, line * CELL + CELL / 2);
        [
            Numeral { value, x: middle, y: margin + drop },
            Numeral { value, x: margin, y: middle + drop },
        ]
    });
    html! { g.numbers font-size=(NUMBER_FONT_SIZE) { (written(numerals)) } }
}

/// Single digits share one element, which places each character, to keep a dossier small.
pub(super) fn written(numerals: impl Iterator<Item = Numeral>) -> Markup {
    let (single, double): (Vec<_>, Vec<_>) = numerals.partition(|numeral| numeral.value < 10);
    let list = |coordinate: fn(&Numeral) -> i32| {
        single.iter().map(|numeral| coordinate(numeral).to_string()).collect::<Vec<_>>().join(" ")
    };
    html! {
        @if !single.is_empty() {
            text x=(list(|numeral| numeral.x)) y=(list(|numeral| numeral.y)) {
                @for numeral in &single { (numeral.value) }
            }
        }
        @for Numeral { value, x, y } in double { text x=(x) y=(y) { (value) } }
    }
}
