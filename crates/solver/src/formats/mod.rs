//! Reading and writing 9×9 puzzles.
//!
//! [`read`] takes whatever a setter pastes or opens, and finds its format from its content.
//! [`Reader`] does the same for input that comes in chunks.
//!
//! ```
//! let text = format!("Monday\n4{}\n", ".".repeat(80));
//! let reading = samedoku_solver::formats::read(text.as_bytes()).unwrap();
//! assert_eq!(reading.puzzles[0].givens.at(0, 0), 4);
//! assert_eq!(reading.puzzles[0].line, 2);
//! ```

pub mod own_link;

mod details;
mod reader;

pub use details::Details;
pub use reader::{Puzzle, Reader, Reading, read, read_for_comparison};
pub use samedoku_formats::{Cause, ReadError, limits, write};
