//! One drawing of a puzzle, for pages and reports, and the reports themselves.
#![warn(missing_docs)]

pub mod drawing;
pub mod picture;
