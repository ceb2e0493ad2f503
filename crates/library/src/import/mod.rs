//! From the batches of the import driver to collections, with an account of what was read.

mod intake;
mod leftover;

pub use intake::Intake;
pub use leftover::{Leftover, read_paste};
