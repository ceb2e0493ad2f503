//! From PDFs and pictures to records, with their doubts.
#![warn(missing_docs)]

pub mod picture;

mod document;
mod grids;
mod order;
mod pdf;

pub use document::{read, read_pixels, read_within};
