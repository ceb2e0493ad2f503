//! From the batches of the import driver to collections, with an account of what was read.

mod intake;
mod leftover;
mod shortening;

pub use intake::Intake;
pub use leftover::leftover;
