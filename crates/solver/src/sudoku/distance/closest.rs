use serde::{Deserialize, Serialize};

use crate::sudoku::Transform;

/// How close a disguise of one grid comes to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Closest {
    /// The number of cells in which the disguised first grid differs from the second.
    pub distance: usize,
    /// The disguise.
    pub transform: Transform,
}
