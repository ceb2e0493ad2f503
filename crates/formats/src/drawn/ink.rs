//! Drawings as editors store them, before they are put on the lattice.

use samedoku_puzzle::{Colour, Point, Style};
use serde_json::Value;

/// A free place, in cells from the grid's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub row: f64,
    pub column: f64,
}

/// A drawn line or arrow.
#[derive(Clone)]
pub struct Stroke {
    pub spots: Vec<Position>,
    pub colour: Option<Colour>,
    /// In hundredths of a cell.
    pub thickness: u16,
    pub has_head: bool,
}

/// A drawn circle, rectangle or text.
#[derive(Clone)]
pub struct Shape {
    pub centre: Position,
    pub text: String,
    pub style: Style,
}

impl Position {
    /// The lattice point that it stands for: its cell, unless it is within `reach` of a grid line.
    pub fn snapped(self, reach: f64) -> Point {
        let snap = |at: f64| {
            let on_line = (at - at.round()).abs() <= reach;
            (if on_line { 2.0 * at.round() } else { 2.0 * at.floor() + 1.0 }) as i8
        };
        Point::new(snap(self.row), snap(self.column))
    }

    /// The cells down and to the right that lead to `other`.
    pub fn offset_to(self, other: Self) -> [f64; 2] {
        [other.row - self.row, other.column - self.column]
    }

    pub fn distance_to(self, other: Self) -> f64 {
        let [down, right] = self.offset_to(other);
        (down * down + right * right).sqrt()
    }

    pub fn shifted(self, [down, right]: [f64; 2]) -> Self {
        Self { row: self.row + down, column: self.column + right }
    }

    pub fn mean(spots: &[Self]) -> Option<Self> {
        let mean = |at: fn(&Self) -> f64| spots.iter().map(at).sum::<f64>() / spots.len() as f64;
        (!spots.is_empty())
            .then(|| Self { row: mean(|spot| spot.row), column: mean(|spot| spot.column) })
    }
}

impl From<Point> for Position {
    fn from(point: Point) -> Self {
        Self { row: f64::from(point.row) / 2.0, column: f64::from(point.column) / 2.0 }
    }
}

impl Stroke {
    /// An arrow that points this way, and stays within the cell where it starts.
    pub fn small_arrow(tail: Position, way: [f64; 2], colour: Colour) -> Self {
        let spots = vec![tail, tail.shifted(way.map(|part| 0.3 * part))];
        Self { spots, colour: Some(colour), thickness: 4, has_head: true }
    }
}

impl Shape {
    /// One with no text.
    pub fn plain(centre: Position, style: Style) -> Self {
        Self { centre, text: String::new(), style }
    }

    /// Marks that are meant for an edge or a corner are seldom placed exactly.
    pub fn point(&self) -> Point {
        self.centre.snapped(0.2)
    }

    /// Whether it shows anything but its text.
    pub fn has_body(&self) -> bool {
        self.style.has_shape()
    }

    /// The cells whose centres it covers.
    pub fn cells(&self) -> Vec<Point> {
        let covered = |middle: f64, length: u16| {
            let reach = (f64::from(length) / 200.0).min(20.0);
            let [first, last] = [(middle - reach - 0.5).ceil(), (middle + reach - 0.5).floor()];
            (first as i8..=last as i8).map(|line| line.saturating_mul(2) | 1)
        };
        let columns = covered(self.centre.column, self.style.width);
        let in_row = |row| columns.clone().map(move |column| Point::new(row, column));
        covered(self.centre.row, self.style.height).flat_map(in_row).collect()
    }
}

/// Whether paint can be seen on white paper.
pub fn shows(paint: Option<Colour>) -> bool {
    paint.is_some_and(|colour| !colour.is_blank())
}

/// A length in cells, as a [`Style`] holds it.
pub fn hundredths(cells: f64) -> u16 {
    (cells * 100.0).round() as u16
}

/// The nearest of the eight directions, as signs down and to the right.
pub fn direction([down, right]: [f64; 2]) -> [i8; 2] {
    let longer = down.abs().max(right.abs());
    [down, right].map(|way| if way.abs() > 0.42 * longer { way.signum() as i8 } else { 0 })
}

/// A colour, unless it is missing or wholly clear. One in an unknown notation is grey.
pub fn colour(value: &Value) -> Option<Colour> {
    // SudokuPad's short notation drops the "#", which leaves some colours looking like numbers.
    let text = if value.is_number() { value.to_string() } else { value.as_str()?.into() };
    let colour = match text.trim().trim_start_matches('#') {
        "" | "none" | "transparent" => return None,
        "black" => Colour::BLACK,
        "white" => Colour::WHITE,
        code => hexadecimal(code).or_else(|| functional(code)).unwrap_or(Colour::GREY),
    };
    (colour.0[3] > 0).then_some(colour)
}

fn hexadecimal(code: &str) -> Option<Colour> {
    let digits: Vec<u8> =
        code.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<_>>()?;
    let parts: Vec<u8> = match digits.len() {
        1 => vec![digits[0] * 17; 3],
        3 | 4 => digits.iter().map(|digit| digit * 17).collect(),
        6 | 8 => digits.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect(),
        _ => return None,
    };
    Some(Colour([parts[0], parts[1], parts[2], parts.get(3).copied().unwrap_or(255)]))
}

/// `rgb(…)` and `rgba(…)`.
fn functional(code: &str) -> Option<Colour> {
    let list = code.strip_prefix("rgb")?.trim_matches(['a', '(', ')']);
    let parts: Vec<f64> =
        list.split(',').map(|part| part.trim().parse().ok()).collect::<Option<_>>()?;
    let &[red, green, blue, ref opacity @ ..] = &parts[..] else { return None };
    Some(Colour([red, green, blue, 255.0 * opacity.first().unwrap_or(&1.0)].map(|part| part as u8)))
}
