//! The backup file: a heading, then checked frames of the catalog, every chunk and every case.

mod as_file;
mod cases;
mod frame;
mod merge;
mod reader;
mod restore;
mod write;

pub use as_file::BackupReader;
pub use frame::is_backup;
pub use reader::{Backup, BackupParser};
