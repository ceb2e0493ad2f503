//! The stored forms of a library, as docs/stored-data.md describes them.
//!
//! They are in users' browsers and backups: a change to any of them needs a new [`VERSION`], and
//! a way to open the old ones.

pub mod backup;
pub mod catalog;
pub mod chunk;

/// The version of the database and of backups.
pub const VERSION: u32 = 1;
