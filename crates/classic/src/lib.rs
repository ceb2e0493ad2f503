//! The 9×9 kernels. Every answer brings a proof that a few lines of separate code can check.
//!
//! The crate touches no file, clock, thread or browser. As the lowest crate, it also holds the few
//! helpers that all the others share: [`Random`], [`InputError`], [`bits`] and [`wording`].
#![warn(missing_docs)]

pub mod bits;
pub mod collection;
pub mod distance;
pub mod minlex;
pub mod replay;
pub mod similarity;
pub mod solve;
pub mod steps;
pub mod wording;

mod grid;
mod input_error;
mod permutation;
mod random;
mod shapes;
mod transform;

pub use grid::{CELLS, FEWEST_GIVENS, Grid, GridError, box_of, units_of};
pub use input_error::InputError;
pub use permutation::{LineOrder, Relabelling, TRIPLE_ORDERS};
pub use random::Random;
pub use transform::Transform;
