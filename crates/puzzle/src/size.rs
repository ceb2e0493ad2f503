use std::fmt;

use serde::{Deserialize, Serialize};

/// The side of a square grid, from 4 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Size(u8);

impl Size {
    /// 9×9.
    pub const CLASSIC: Self = Self(9);

    /// The side of the largest.
    pub const LARGEST_SIDE: usize = 16;

    /// The size with this side, if Samedoku reads it.
    pub fn new(side: usize) -> Option<Self> {
        (4..=Self::LARGEST_SIDE).contains(&side).then_some(Self(side as u8))
    }

    /// The cells in a row, which is also the greatest digit.
    pub fn side(self) -> usize {
        self.0.into()
    }

    /// The side in half cells: the lattice coordinate of the right and bottom frame.
    pub fn span(self) -> i8 {
        2 * self.0 as i8
    }

    /// The cells in the grid.
    pub fn cells(self) -> usize {
        self.side() * self.side()
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.side()
    }
}

impl TryFrom<usize> for Size {
    type Error = &'static str;

    fn try_from(side: usize) -> Result<Self, Self::Error> {
        Self::new(side).ok_or("not a side from 4 to 16")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{0}×{0}", self.0)
    }
}
