use std::ops::BitOr;

use crate::{Point, Size};

/// The seams between neighbouring rows and columns that a disguise must not part.
///
/// Bit `i` stands for the seam between lines `i` and `i + 1`, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seams {
    /// The bound seams between rows.
    pub rows: u16,
    /// The bound seams between columns.
    pub columns: u16,
}

impl Seams {
    /// No seam.
    pub const NONE: Self = Self { rows: 0, columns: 0 };

    /// Every seam, which leaves the 8 symmetries.
    pub fn all(size: Size) -> Self {
        let all = (1 << (size.side() - 1)) - 1;
        Self { rows: all, columns: all }
    }

    /// The seams on or between these points. A point beyond an end of the grid binds all of the
    /// seams that way, since it speaks of its line in order.
    pub fn spanned_by(points: impl Iterator<Item = Point> + Clone, size: Size) -> Self {
        let along = |coordinate: fn(Point) -> i8| {
            let coordinates = points.clone().map(coordinate);
            let Some((least, most)) = coordinates.clone().min().zip(coordinates.max()) else {
                return 0;
            };
            let is_outside = least <= 0 || most >= size.span();
            let is_bound = |seam: &i8| is_outside || (least..=most).contains(&(2 * seam + 2));
            (0..size.span() / 2 - 1).filter(is_bound).fold(0, |seams, seam| seams | 1 << seam)
        };
        Self { rows: along(|point| point.row), columns: along(|point| point.column) }
    }
}

impl BitOr for Seams {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { rows: self.rows | other.rows, columns: self.columns | other.columns }
    }
}
