//! Working a dossier out again. It trusts only the two puzzles in each link, and the number of originals.
//!
//! A [`StatedDossier`] is what the file says, and each of its [`StatedExhibit`]s can be verified.

mod checking;
mod page;
mod showing;
mod stated;

pub use checking::Fault;
pub use stated::{MOST_BYTES, START_BYTES, StatedDossier, StatedExhibit, is_dossier};
