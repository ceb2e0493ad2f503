//! From PDFs and pictures to records, with their doubts.
#![warn(missing_docs)]

pub mod picture;
