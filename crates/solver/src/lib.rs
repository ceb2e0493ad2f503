//! The thinking behind Samedoku. Every answer brings a proof that a few lines of separate code
//! can check: a transform, a list of moves or a reason.
//!
//! The crate touches no file, clock, thread or browser, so the same code serves the command line
//! and the app's workers.
#![warn(missing_docs)]

pub mod chessman;
pub mod collection;
pub mod formats;
pub mod picture;
pub mod report;
pub mod sudoku;

mod bits;
mod input_error;
mod random;
pub mod wording;

pub use input_error::InputError;
pub use random::Random;
