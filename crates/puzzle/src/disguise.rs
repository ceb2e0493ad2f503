use samedoku_classic::Transform;
use serde::{Deserialize, Serialize};

use crate::{Puzzle, Size};

/// A [`Transform`] for a grid of any size, with the same convention and the same JSON.
///
/// Transposes first. Row `i` of the result is then row `rows[i]`, column `j` is column `cols[j]`,
/// and digit `d` becomes `digits[d]`, all counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Disguise {
    transpose: bool,
    rows: Vec<u8>,
    cols: Vec<u8>,
    digits: Vec<u8>,
}

impl Disguise {
    /// Changes nothing.
    pub fn identity(size: Size) -> Self {
        let in_order: Vec<u8> = (1..=size.side() as u8).collect();
        Self { transpose: false, rows: in_order.clone(), cols: in_order.clone(), digits: in_order }
    }

    /// The same as a 9×9 transform, if it is one.
    pub fn as_classic(&self) -> Option<Transform> {
        let nine = |list: &[u8]| <[u8; 9]>::try_from(list).ok();
        Some(Transform {
            transpose: self.transpose,
            rows: nine(&self.rows)?.try_into().ok()?,
            cols: nine(&self.cols)?.try_into().ok()?,
            digits: nine(&self.digits)?.try_into().ok()?,
        })
    }

    /// The disguised puzzle, unless this disguise does not fit it.
    pub fn apply(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        let givens = self.as_classic()?.apply(&puzzle.givens_grid()?);
        Some(if puzzle.is_variant() { Puzzle::with_unread_clues(givens) } else { givens.into() })
    }
}

impl From<Transform> for Disguise {
    fn from(transform: Transform) -> Self {
        Self {
            transpose: transform.transpose,
            rows: <[u8; 9]>::from(transform.rows).to_vec(),
            cols: <[u8; 9]>::from(transform.cols).to_vec(),
            digits: <[u8; 9]>::from(transform.digits).to_vec(),
        }
    }
}
