//! Format 2, which is read and written.

mod case;
mod catalog;
mod choice;
mod chunk;
mod placed;
mod shared;

pub use case::{read_case, read_case_summary, write_case, write_case_summary};
pub use catalog::{read_backup_catalog, read_catalog, write_backup_catalog, write_catalog};
pub use chunk::{Packed, read_chunk, read_cut_outs, write_chunk, write_cut_outs};
