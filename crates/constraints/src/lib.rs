//! Solves any puzzle whose rules are understood, and counts its solutions up to two.
//!
//! Each kind of clue states its [`Meaning`](samedoku_puzzle::Meaning) as conditions. Those become a
//! network of *checks*, each of which strikes out the digits that it leaves no room for. Where they
//! are stuck, the search guesses. [`Solving`] does that in slices, within a [`Budget`], and gives an
//! [`Answer`]. `docs/algorithms/constraints.md` has the reasons.
//!
//! ```
//! use samedoku_constraints::{Answer, Budget, Solving};
//! use samedoku_puzzle::{Parts, Puzzle, Size};
//! let givens = vec![1, 2, 0, 0, 0, 0, 0, 2, 2, 0, 4, 0, 0, 3, 0, 0];
//! let puzzle = Puzzle::new(Parts { givens, ..Parts::new(Size::new(4).unwrap()) }).unwrap();
//! let answer = Solving::new(&puzzle, Budget::AMPLE).finish().answer();
//! assert_eq!(answer, Answer::One(vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]));
//! ```
#![warn(missing_docs)]

mod answer;
mod blame;
mod board;
mod cell_set;
mod checks;
mod estimate;
mod leftovers;
mod network;
mod search;
mod solving;

pub use answer::{Answer, WhyUnknown};
pub use estimate::estimate_solutions;
pub use solving::{Budget, Solving};
