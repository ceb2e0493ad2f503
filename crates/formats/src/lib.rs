//! Reading and writing puzzles.
//!
//! [`read`] takes whatever a setter pastes or opens, and finds its format from its content.
//! [`Reader`] does the same for input that comes in chunks. [`mod@write`] and [`own_link`] stand
//! apart from the readers, so that a page can use them without carrying every format.
//!
//! ```
//! let text = format!("Monday\n4{}\n", ".".repeat(80));
//! let reading = samedoku_formats::read(text.as_bytes()).unwrap();
//! assert_eq!(reading.puzzles[0].givens.at(0, 0), 4);
//! assert_eq!(reading.puzzles[0].line, 2);
//! ```

pub mod limits;
pub mod own_link;
pub mod write;

mod cause;
mod codecs;
mod document;
pub mod encoding;
mod known;
mod link;
mod output;
mod puzzle;
mod reader;
mod text;
mod variants;

pub use cause::{Cause, ReadError};
pub use puzzle::{Details, Puzzle, Reading};
pub use reader::Reader;

/// Reads every puzzle of a paste or a file. A solution printed after its puzzle is left out.
///
/// # Errors
/// If the input holds no puzzle at all, or passes a limit.
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_whole(Reader::new(), bytes)
}

/// Like [`read`], but exactly two grids are always two puzzles, even a puzzle and its solution.
///
/// # Errors
/// As for [`read`].
pub fn read_for_comparison(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_whole(Reader::for_comparison(), bytes)
}

fn read_whole(mut reader: Reader, bytes: &[u8]) -> Result<Reading, ReadError> {
    let mut reading = Reading::default();
    reader.feed(bytes, &mut reading)?;
    reader.finish(&mut reading)?;
    Ok(reading)
}
