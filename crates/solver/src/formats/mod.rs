//! Reading and writing puzzles.

pub mod own_link;

pub use samedoku_formats::{
    Cause, Details, Puzzle, ReadError, Reader, Reading, limits, read, read_for_comparison, write,
};
