//! Reads a PDF page from its text and lines where it has them, and otherwise from its pixels.
//!
//! `docs/algorithms/pdf.md` explains how.

mod cells;
mod content;
mod damage;
mod file;
mod page;
mod probe;
mod recorder;
mod tables;
mod text;
mod titles;
mod upright;

pub use file::read;
