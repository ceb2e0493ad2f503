//! The model: clues, disguises and the encoding.

mod clues;
mod disguises;
mod encoding;
mod meanings;
mod samples;
