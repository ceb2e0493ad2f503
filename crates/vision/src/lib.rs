//! From PDFs and pictures to records, with their doubts.
#![warn(missing_docs)]

pub mod picture;

mod document;
mod grids;
mod order;
mod pdf;
mod svg;
mod tiff;

pub use document::{pixels, read, read_cropped, read_pixels, read_with, read_within, takes};
