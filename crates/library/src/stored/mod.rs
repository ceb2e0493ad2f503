//! The stored forms of a library, as docs/stored-data.md describes them.
//!
//! They are in users' browsers and backups. Each format has structs of its own, which never change
//! once it is released; what is in memory is converted from and to those.

pub(crate) mod checksum;
pub(crate) mod format1;
pub(crate) mod format2;
pub(crate) mod format3;
pub(crate) mod keys;
mod stored_books;

/// The format that is written, in the database and in backups.
pub const VERSION: u32 = 3;
