//! Reads a PDF page from its text and lines where its pixels bear them out, and otherwise from those.
//!
//! `docs/algorithms/pdf.md` explains how.

mod annotations;
mod cells;
mod content;
mod cut_outs;
mod damage;
mod fields;
mod file;
mod front_matter;
mod glyphs;
mod links;
mod numbering;
mod page;
mod probe;
mod recorder;
mod tables;
mod text;
mod titles;
mod upright;

pub use file::read;
