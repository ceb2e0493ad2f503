//! The drawing's coordinates. The grid's top left corner is the origin.

use maud::{Markup, html};
use samedoku_puzzle::{Point, Size};

/// The side of a cell.
pub(super) const CELL: i32 = 64;
/// Room for the outer half of the border.
const EDGE: i32 = 3;
/// Room for the numbers of rows and columns.
const NUMBERS: i32 = 34;

/// Where a point of the lattice lies, as x and y.
pub(super) fn position(point: Point) -> (i32, i32) {
    (i32::from(point.column) * CELL / 2, i32::from(point.row) * CELL / 2)
}

/// A length that is given in hundredths of a cell.
pub(super) fn length(hundredths: u16) -> i32 {
    (i32::from(hundredths) * CELL + 50) / 100
}

/// Where the cells lie within a drawing, in percent of its side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// From the drawing's left edge to the first column, and from its top to the first row.
    pub offset: f32,
    /// The side of the grid.
    pub side: f32,
}

/// A square that holds the grid and its margins.
pub(super) struct Canvas {
    side: i32,
    /// The margin to the left and above.
    before: i32,
    /// The margin to the right and below.
    after: i32,
}

impl Canvas {
    pub fn new(size: Size, is_numbered: bool) -> Self {
        let before = EDGE + if is_numbered { NUMBERS } else { 0 };
        Self { side: size.side() as i32, before, after: EDGE }
    }

    /// With a margin on every side that takes in these coordinates, so that turning a puzzle does
    /// not change its scale.
    pub fn reaching(self, coordinates: impl Iterator<Item = i32>) -> Self {
        let beyond = coordinates.map(|at| (-at).max(at - self.extent())).max().unwrap_or(0);
        let margin = beyond.clamp(0, (i32::from(Point::MARGIN) + 1) * CELL);
        Self { before: self.before + margin, after: self.after + margin, ..self }
    }

    /// The cells in a row.
    pub fn side(&self) -> i32 {
        self.side
    }

    /// The grid's width and height.
    pub fn extent(&self) -> i32 {
        self.side * CELL
    }

    /// The top left corner of a cell.
    pub fn corner(&self, cell: usize) -> (i32, i32) {
        (cell as i32 % self.side * CELL, cell as i32 / self.side * CELL)
    }

    /// The middle of the strip that holds the numbers, as x or as y.
    pub fn numbers_at(&self) -> i32 {
        NUMBERS / 2 - self.before
    }

    pub fn view_box(&self) -> String {
        format!("{0} {0} {1} {1}", -self.before, self.whole())
    }

    pub fn placement(&self) -> Placement {
        let percent = |length: i32| 100.0 * length as f32 / self.whole() as f32;
        Placement { offset: percent(self.before), side: percent(self.extent()) }
    }

    /// The cells' background, which only the style sheet fills.
    pub fn paper(&self) -> Markup {
        html! { rect.paper width=(self.extent()) height=(self.extent()) fill="none" {} }
    }

    fn whole(&self) -> i32 {
        self.before + self.extent() + self.after
    }
}
