//! The library in the browser: its storage in IndexedDB, and the Library page's requests.
//!
//! The first worker changes the library and tallies the matches. It and up to three others each
//! take a shard of a search, and keep that shard's puzzles in memory.

mod cases;
mod database;
mod download;
mod importing;
mod indexed;
mod protocol;
mod reporter;
mod requests;
mod searching;
mod watching;

pub use download::local_date;
pub use protocol::{
    CaseReply, CaseRequest, Change, Contents, FileStamp, Imported, Peek, Reply, Request, Target,
    Undertaking,
};
