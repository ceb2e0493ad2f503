//! The stable API of Samedoku: a thin face over the crates that do the work.
//!
//! Every answer brings a proof that a few lines of separate code can check: a transform, a list of
//! moves or a reason. The crate touches no file, clock, thread or browser.
#![warn(missing_docs)]
#![allow(deprecated, reason = "the released items that are deprecated use one another")]

pub mod chessman;
pub mod formats;
pub mod picture;
pub mod report;
pub mod sudoku;

pub use samedoku_classic::{InputError, Random, collection, wording};
