//! Reading and writing puzzles.

pub use samedoku_formats::{
    Cause, Details, Puzzle, ReadError, Reader, Reading, limits, own_link, read,
    read_for_comparison, write,
};
