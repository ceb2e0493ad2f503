//! The library in the browser: its storage in IndexedDB, and a job for each thing that is asked of it.
//!
//! The first worker changes the library and tallies the matches. It and up to three others each
//! take a shard of a search at a chosen distance, and keep that shard's puzzles in memory. A long
//! check starts helpers of its own.

mod cases;
mod collections;
mod complaining;
mod database;
mod download;
mod helping;
mod importing;
mod indexed;
mod peeking;
mod receiving;
mod reply;
mod reporter;
mod restoring;
mod searching;
mod watching;

pub use cases::{Acceptance, CheckNews, Patterns, RunCheck, SyncCase};
pub use collections::{Browse, Change, CountOverlaps, Review};
pub use complaining::{PrepareComplaint, Prepared};
pub use download::{Download, OfferedFile, local_date};
pub use helping::Help;
pub use importing::{FileStamp, Import, Imported, Target};
pub use peeking::{FirstPuzzle, Peek};
pub use reply::{Contents, Reply};
pub use reporter::CallOff;
pub use searching::{ResultsPage, ShardWork, UpdateTally};
pub use watching::Watch;
