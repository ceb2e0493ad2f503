//! Collections, cases and their stored formats. It keeps things, and `samedoku_search` matches them.
//!
//! A [`Library`] keeps collections of records in a [`Storage`], cut into [`Chunk`]s. Work that
//! needs no storage holds its records in a [`Corpus`].
//!
//! ```
//! use samedoku_library::{Destination, Library, Memory};
//! use samedoku_puzzle::{Puzzle, Record};
//! # pollster::block_on(async {
//! let library = Library::new(Memory::default(), || 0, 1);
//! let record = Record::from(Puzzle::default().with_given(0, 7));
//! library.add_records(&Destination::New("Mine".into()), [record.clone()]).await?;
//!
//! let collections = library.catalog().await?.collections;
//! assert_eq!(library.locate(&collections, &[0]).await?[0].record, record);
//! # Ok::<(), samedoku_library::Error>(()) }).unwrap();
//! ```
#![warn(missing_docs)]

pub mod backup;
pub mod case;
pub mod export;
pub mod import;
pub mod search;

mod books;
mod cache;
mod casework;
mod catalog;
mod changes;
mod checking;
mod chunk;
mod collection;
mod corpus;
mod errand;
mod error;
mod file_hash;
mod gap;
mod library;
mod listing;
mod locating;
mod migration;
mod monitor;
mod overlap;
mod placed;
mod removal;
mod sample;
mod shard;
mod stamps;
mod storage;
mod stored;
mod summary;
mod table;
mod writer;

pub use books::{Book, Books};
pub use catalog::{Catalog, LastBackup, NAME_CHARACTERS, SavedCase};
pub use changes::Destination;
pub use checking::Follower;
pub use chunk::{Aside, Chunk};
pub use collection::{Bookkeeping, CHUNK_PUZZLES, Collection, Home, Id, Span, Timestamp, spans};
pub use corpus::Corpus;
pub use errand::{Errand, Helper, Swept};
pub use error::{Error, Result};
pub use file_hash::{FileHash, FileHasher};
pub use gap::Gap;
pub use library::Library;
pub use listing::{Listing, Selection};
pub use monitor::{Monitor, Stage, Unwatched};
pub use overlap::Overlap;
pub use placed::{Placed, file_stem};
pub use shard::Shard;
pub use stamps::Stamps;
pub use storage::{Memory, Storage, Values, Write};
pub use stored::VERSION;
pub use summary::Summary;
pub use writer::{CUT_OUT_BUDGET, CollectionWriter};
