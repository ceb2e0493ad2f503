//! A first guess at a lattice, from some of its cells.

use std::collections::BTreeMap;

use crate::picture::lattice::Lattice;
use crate::picture::point::{self, Point};

/// The most cells that a lattice has along a side.
pub const LONGEST: usize = 40;

/// Nine squares of 3×3 are far more likely to be one grid's cells.
const MOST_GRIDS: usize = 8;

/// The middles of some cells, each with its column and row.
pub struct Cluster(pub Vec<([i32; 2], Point)>);

impl Cluster {
    pub fn cells(&self) -> usize {
        self.0.len()
    }

    pub fn centre(&self) -> Point {
        point::mean(self.0.iter().map(|&(_, centre)| centre))
    }

    /// The smallest lattice that covers the cells, unless it is too long or too thin to be of use.
    pub fn lattice(&self) -> Option<Lattice> {
        let [(left, columns), (top, rows)] = self.spans()?;
        let node = |x, y| self.fit(left as f32 + x as f32 - 0.5, top as f32 + y as f32 - 0.5);
        (columns.min(rows) > 1 && columns.max(rows) <= LONGEST)
            .then(|| Lattice::new(columns, rows, node))
    }

    /// Its squares of 3×3, if it may be the boxes of several grids that stand close together.
    pub fn squares_of_boxes(&self) -> Vec<Self> {
        let Some([(left, columns), (top, rows)]) = self.spans() else { return Vec::new() };
        // The gap between two grids may pass for a row of boxes.
        let period =
            |length: usize| [3, 4].into_iter().find(|period| length % period == 3 % period);
        let (Some(across), Some(down)) = (period(columns), period(rows)) else { return Vec::new() };
        if !(2..=MOST_GRIDS).contains(&(columns.div_ceil(across) * rows.div_ceil(down))) {
            return Vec::new();
        }
        let mut squares: BTreeMap<[usize; 2], Vec<_>> = BTreeMap::new();
        for &([x, y], centre) in &self.0 {
            let (column, row) = ((x - left) as usize, (y - top) as usize);
            if column % across < 3 && row % down < 3 {
                squares.entry([column / across, row / down]).or_default().push(([x, y], centre));
            }
        }
        squares.into_values().map(Self).collect()
    }

    /// The first column and the number of columns, and the same of the rows.
    fn spans(&self) -> Option<[(i32, usize); 2]> {
        let span = |axis: usize| {
            let places = || self.0.iter().map(|(place, _)| place[axis]);
            Some((places().min()?, (places().max()? - places().min()?) as usize + 1))
        };
        Some([span(0)?, span(1)?])
    }

    /// The point at a column and row, by the affine map that best fits the cells near it.
    fn fit(&self, column: f32, row: f32) -> Point {
        let weighted = self.0.iter().map(|&([x, y], centre)| {
            let offset = Point::new(x as f32 - column, y as f32 - row);
            ((3.0 + offset.dot(offset)).powi(-2), offset, centre)
        });
        let (mut total, mut mean_offset, mut mean_centre) =
            (0.0, Point::default(), Point::default());
        for (weight, offset, centre) in weighted.clone() {
            total += weight;
            mean_offset = mean_offset.lerp(offset, weight / total);
            mean_centre = mean_centre.lerp(centre, weight / total);
        }
        let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
        let (mut with_x, mut with_y) = (Point::default(), Point::default());
        for (weight, offset, centre) in weighted {
            let (Point { x, y, .. }, centre) =
                (offset - mean_offset, (centre - mean_centre) * weight);
            (xx, xy, yy) = (xx + weight * x * x, xy + weight * x * y, yy + weight * y * y);
            (with_x, with_y) = (with_x + centre * x, with_y + centre * y);
        }
        let (across, down) = (with_x * yy - with_y * xy, with_y * xx - with_x * xy);
        mean_centre - (across * mean_offset.x + down * mean_offset.y) * (1.0 / (xx * yy - xy * xy))
    }
}
