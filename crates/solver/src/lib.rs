//! The kernels of both questions: [`sudoku`] and [`collection`] for 9×9 grids, and [`chessman`].
//!
//! Every answer brings a proof that a few lines of separate code can check: a transform, a list of
//! moves or a reason. The crate touches no file, clock, thread or browser. As the lowest crate, it
//! also holds the few helpers that all the others share: [`Random`], [`InputError`], [`bits`] and
//! [`wording`].
#![warn(missing_docs)]

pub mod bits;
pub mod chessman;
pub mod collection;
pub mod sudoku;
pub mod wording;

mod input_error;
mod random;

pub use input_error::InputError;
pub use random::Random;
