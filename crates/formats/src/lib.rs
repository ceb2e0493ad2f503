//! Reading and writing puzzles.
//!
//! [`import`] takes whatever a setter pastes or opens, finds its format from its content, and gives
//! records. [`mod@write`] and [`own_link`] stand apart from the readers, so that a page can use them
//! without carrying every format.
//!
//! ```
//! use samedoku_formats::import::{self, Options};
//! let text = format!("Monday\n4{}\n", ".".repeat(80));
//! let batch = import::read(None, text.as_bytes(), &Options::default());
//! assert_eq!(batch.records[0].puzzle().givens()[0], 4);
//! assert_eq!(batch.records[0].title(), Some("Monday"));
//! ```

pub mod drawn;
pub mod encoding;
pub mod import;
pub mod imprint;
pub mod limits;
pub mod own_link;
pub mod pages;
pub mod readers;
pub mod write;

mod answers;
mod batch;
mod cause;
mod cells;
mod codecs;
mod containers;
mod crop;
mod details;
mod documents;
mod file_kind;
mod found;
mod known;
mod link;
mod markup;
mod other_sizes;
mod region_maps;
mod sheets;
mod text;
mod tree;
mod variants;
mod volume;
mod word_list;

pub use cause::{Cause, ReadError};
