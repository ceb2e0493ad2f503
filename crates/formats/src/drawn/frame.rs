//! Where the grid lies on an editor's canvas, which may be padded to make room for outside clues.

use std::collections::BTreeSet;

use samedoku_puzzle::{Point, Regions, Size};

use super::ink::Position;
use crate::cause::Cause;

/// An editor's cells, row by row.
pub struct Canvas {
    pub rows: usize,
    pub columns: usize,
    /// Each cell's given, as it is written.
    pub givens: Vec<String>,
    /// Each cell's region, if the data has regions.
    pub regions: Option<Vec<Option<usize>>>,
}

impl Canvas {
    /// An empty grid with the usual boxes, and no margin.
    pub fn with_boxes(size: Size) -> Self {
        let (side, boxes) = (size.side(), Regions::usual(size));
        let regions = Some((0..size.cells()).map(|cell| boxes.of(cell)).collect());
        Self { rows: side, columns: side, givens: vec![String::new(); size.cells()], regions }
    }
}

/// The grid's place on its canvas.
#[derive(Clone, Copy)]
pub struct GridFrame {
    pub size: Size,
    pub is_padded: bool,
    top: usize,
    left: usize,
    columns: usize,
}

impl GridFrame {
    /// The square that the regions fill, or else the whole canvas.
    pub fn of(canvas: &Canvas) -> Result<Self, Cause> {
        let &Canvas { rows, columns, .. } = canvas;
        let whole = || Some((0, 0, Size::new(rows).filter(|_| rows == columns)?));
        let (top, left, size) =
            filled_square(canvas).or_else(whole).ok_or(Cause::Size { rows, columns })?;
        Ok(Self { size, is_padded: rows * columns > size.cells(), top, left, columns })
    }

    /// A place on the canvas, given in cells from its top left corner.
    pub fn spot(&self, row: f64, column: f64) -> Position {
        Position { row: row - self.top as f64, column: column - self.left as f64 }
    }

    /// The centre of the canvas's cell in this row and column, counted from 0.
    pub fn centre(&self, row: f64, column: f64) -> Point {
        self.spot(row + 0.5, column + 0.5).snapped(0.1)
    }

    /// The centre of the canvas's cell with this number.
    pub fn cell(&self, number: usize) -> Point {
        self.centre((number / self.columns) as f64, (number % self.columns) as f64)
    }

    /// The grid's part of the canvas's regions.
    pub fn regions(&self, labels: &[Option<usize>]) -> Regions {
        let side = self.size.side();
        let number =
            |cell: usize| (self.top + cell / side) * self.columns + self.left + cell % side;
        Regions::from_labels(self.size, |cell| *labels.get(number(cell))?)
    }
}

fn filled_square(canvas: &Canvas) -> Option<(usize, usize, Size)> {
    let labels = canvas.regions.as_ref()?.get(..canvas.rows * canvas.columns)?;
    // The margin may be a region too. Then it holds a corner, and more cells than a row.
    let is_large =
        |label: &Option<usize>| labels.iter().filter(|&it| it == label).count() > canvas.columns;
    let corners = [0, labels.len().checked_sub(1)?].map(|corner| labels[corner]);
    let mut margins = corners.into_iter().filter(|label| label.is_some() && is_large(label));
    let is_whole =
        |size: &Size| labels.iter().flatten().collect::<BTreeSet<_>>().len() == size.side() + 1;
    margins
        .find_map(|margin| {
            square_within(canvas, labels, margin).filter(|square| is_whole(&square.2))
        })
        .or_else(|| square_within(canvas, labels, None))
}

/// The top, the left and the size of the square that the regions fill, if they fill one.
fn square_within(
    canvas: &Canvas,
    labels: &[Option<usize>],
    margin: Option<usize>,
) -> Option<(usize, usize, Size)> {
    let is_filled = |&number: &usize| labels[number].is_some() && labels[number] != margin;
    let filled: Vec<usize> = (0..labels.len()).filter(is_filled).collect();
    let size = Size::new(filled.len().isqrt()).filter(|size| size.cells() == filled.len())?;
    let (top, left) = (filled[0] / canvas.columns, filled[0] % canvas.columns);
    let is_within = |number: &usize| {
        number / canvas.columns < top + size.side()
            && (left..left + size.side()).contains(&(number % canvas.columns))
    };
    filled.iter().all(is_within).then_some((top, left, size))
}
