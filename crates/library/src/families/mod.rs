//! Families: puzzles that are joined by a chain of matches.
//!
//! No pair is ever listed. Disguises of one puzzle meet by their minlex form and digs of one
//! solution by that solution's, and only one puzzle of each form is searched for near copies.
//!
//! ```
//! use samedoku_solver::sudoku::Grid;
//! use samedoku_solver::collection::{Block, Criteria};
//! use samedoku_library::families::FamilyFinder;
//!
//! let (one, two) = (Grid::EMPTY.with(0, 1), Grid::EMPTY.with(0, 1).with(1, 2));
//! let mut finder = FamilyFinder::new(Criteria { within: 0, solutions: false });
//! finder.add(&Block::from_iter([one, two, Grid::EMPTY.with(40, 7)]), []);
//! while !finder.step() {
//!     // Between steps, show `finder.progress()` and look for a cancel.
//! }
//! let families = finder.finish();
//! assert_eq!(families.list()[0].members, [0, 2]);
//! assert!(families.is_repeat(2));
//! ```

mod equals;
mod finder;
mod links;
mod near;
mod variants;

use serde::{Deserialize, Serialize};

pub use self::finder::FamilyFinder;

/// Two or more puzzles that are joined by a chain of matches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Family {
    /// The puzzles' numbers, in rising order.
    pub members: Vec<usize>,
    /// How many different puzzles they are, when disguises of one puzzle count once.
    pub different: usize,
}

/// All the families of some puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Families {
    list: Vec<Family>,
    is_repeat: Vec<bool>,
}

impl Families {
    /// Every family, in the order of their first members.
    pub fn list(&self) -> &[Family] {
        &self.list
    }

    /// As [`Self::list`], by value.
    pub fn into_list(self) -> Vec<Family> {
        self.list
    }

    /// Whether an earlier puzzle is of this one's family.
    pub fn is_repeat(&self, number: usize) -> bool {
        self.is_repeat.get(number) == Some(&true)
    }

    /// The number of puzzles that [`Self::is_repeat`] holds for.
    pub fn repeats(&self) -> usize {
        self.list.iter().map(|family| family.members.len() - 1).sum()
    }
}
