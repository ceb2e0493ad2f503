use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Size;

/// A place on the half-cell lattice, counted from the grid's top left corner.
///
/// Two odd coordinates are a cell's centre, one odd coordinate an edge, and none a corner. The
/// lattice goes on outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Point {
    /// Half cells down.
    pub row: i8,
    /// Half cells to the right.
    pub column: i8,
}

impl Point {
    /// How many cells a clue may lie outside the grid.
    pub const MARGIN: i8 = 8;

    /// The point at these lattice coordinates.
    pub const fn new(row: i8, column: i8) -> Self {
        Self { row, column }
    }

    /// The centre of a cell, counted from 0 row by row.
    pub fn of_cell(cell: usize, size: Size) -> Self {
        let centre = |line: usize| (2 * line + 1) as i8;
        Self::new(centre(cell / size.side()), centre(cell % size.side()))
    }

    /// The cell of the grid whose centre this is.
    pub fn cell(self, size: Size) -> Option<usize> {
        (self.is_centre() && self.is_inside(size))
            .then(|| (self.row / 2) as usize * size.side() + (self.column / 2) as usize)
    }

    /// Whether it is the centre of a cell, inside the grid or outside.
    pub fn is_centre(self) -> bool {
        self.row & self.column & 1 == 1
    }

    /// Whether it is the middle of a cell's side.
    pub fn is_edge(self) -> bool {
        (self.row ^ self.column) & 1 == 1
    }

    /// Whether four cells meet here.
    pub fn is_corner(self) -> bool {
        (self.row | self.column) & 1 == 0
    }

    /// Whether it lies within the grid's frame, and not on it.
    pub fn is_inside(self, size: Size) -> bool {
        [self.row, self.column].iter().all(|at| (1..size.span()).contains(at))
    }

    /// Whether it lies within [`Point::MARGIN`] of the grid.
    pub fn is_near(self, size: Size) -> bool {
        let near = -2 * Self::MARGIN..=size.span() + 2 * Self::MARGIN;
        near.contains(&self.row) && near.contains(&self.column)
    }

    /// The point so many half cells down and to the right.
    #[must_use]
    pub fn shifted(self, [down, right]: [i8; 2]) -> Self {
        Self::new(self.row.saturating_add(down), self.column.saturating_add(right))
    }

    /// The half cells down and to the right that lead to `other`.
    pub fn offset_to(self, other: Self) -> [i8; 2] {
        [other.row.saturating_sub(self.row), other.column.saturating_sub(self.column)]
    }

    /// The centres of the one, two or four cells that touch it, in reading order.
    pub fn touching_cells(self) -> Vec<Self> {
        let offsets = |at: i8| if at & 1 == 1 { &[0][..] } else { &[-1, 1] };
        let in_row =
            |&down| offsets(self.column).iter().map(move |&right| self.shifted([down, right]));
        offsets(self.row).iter().flat_map(in_row).collect()
    }

    /// The cells of the row or column that it stands before, the nearest first.
    pub fn line_inward(self, size: Size) -> Option<Vec<Self>> {
        let is_before = |at: i8| at < 0 || at > size.span();
        let along = |at: i8| {
            let centres = (1..size.span()).step_by(2);
            centres.map(move |centre| if at < 0 { centre } else { size.span() - centre })
        };
        match (is_before(self.row), is_before(self.column)) {
            (true, false) => Some(along(self.row).map(|row| Self { row, ..self }).collect()),
            (false, true) => {
                Some(along(self.column).map(|column| Self { column, ..self }).collect())
            }
            _ => None,
        }
        .filter(|_| self.is_centre())
    }

    /// The points from here to `end`, without this one, a cell apart wherever the way allows.
    pub fn way_to(self, end: Self) -> impl Iterator<Item = Self> {
        let [down, right] = self.offset_to(end).map(i16::from);
        let divides = |count: &i16| down % count == 0 && right % count == 0;
        let half_steps = (1..=down.abs().max(right.abs())).rev().find(divides).unwrap_or(0);
        let steps = if half_steps % 2 == 0 { half_steps / 2 } else { half_steps };
        (1..=steps)
            .map(move |step| self.shifted([down, right].map(|way| (way / steps * step) as i8)))
    }

    /// Where it is, as a phrase: "at r3c5", "between r1c1 and r1c2", "above column 3".
    pub fn words(self, size: Size) -> String {
        let side = |at: i8, before, after| match at {
            _ if at <= 0 => Some(before),
            _ => (at >= size.span()).then_some(after),
        };
        let cells = self.touching_cells();
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        match (side(self.row, "above", "below"), side(self.column, "left", "right")) {
            (Some(end), Some(side)) => format!("{end} the grid, to the {side}"),
            (Some(end), None) => format!("{end} column {}", (self.column + 1) / 2),
            (None, Some(side)) => format!("{side} of row {}", (self.row + 1) / 2),
            _ if self.is_centre() => format!("at {self}"),
            _ if self.is_edge() => format!("between {first} and {last}"),
            _ => format!("on the corner between {first} and {last}"),
        }
    }
}

/// As setters name a cell, from 1: `r3c5`. The edge to its right is `r3c5.5`.
impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (letter, at) in [('r', self.row), ('c', self.column)] {
            let halves = i16::from(at) + 1;
            let sign = if halves < 0 { "-" } else { "" };
            let half = if halves % 2 == 0 { "" } else { ".5" };
            write!(out, "{letter}{sign}{}{half}", halves.abs() / 2)?;
        }
        Ok(())
    }
}
