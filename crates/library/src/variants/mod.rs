//! Searching variants and other sizes. `docs/variants.md` explains the filters.
//!
//! Two puzzles whose clues were read meet in an [`Index`], by those clues. A classic meets a variant
//! by their givens, in the search of 9×9 grids. [`Resemblance`] says what either match amounts to.
//!
//! ```
//! use samedoku_library::variants::{Index, Query};
//! use samedoku_puzzle::{Parts, Puzzle, Size};
//! let small = Puzzle::new(Parts::new(Size::new(6).unwrap())).unwrap();
//! let index: Index = [(7, &small.clone().with_given(0, 1))].into_iter().collect();
//! let query = Query::new(small.with_given(35, 4), 0).unwrap();
//! assert_eq!(index.matches(&query).next().unwrap().0, 7);
//! ```

mod index;
mod query;
mod resemblance;

pub use index::{Index, IndexedPuzzle};
pub use query::{Query, has_searchable_clues};
pub use resemblance::{Basis, Resemblance, has_searchable_givens, meet_by_givens};
