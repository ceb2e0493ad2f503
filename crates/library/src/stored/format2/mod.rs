//! Format 2. Its values are still written, each followed by what [format 3](super::format3) adds.

mod case;
mod catalog;
pub(super) mod choice;
mod chunk;
mod placed;
mod shared;

pub use case::{read_case, read_case_summary, write_case, write_case_summary};
pub use catalog::{read_backup_catalog, read_catalog, write_backup_catalog, write_catalog};
pub use chunk::{Packed, read_chunk, read_cut_outs, write_chunk, write_cut_outs};
pub(super) use placed::StoredPlaced;
