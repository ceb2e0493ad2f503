//! Drawings and reports, through the public API.

mod clues;
mod report;
