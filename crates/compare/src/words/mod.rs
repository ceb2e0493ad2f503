//! What the page, the report and the dossier say, so that they cannot disagree.

mod clues;
mod findings;
mod odds;

pub use clues::clues;
pub(crate) use clues::{left_out, why_not_similar};
pub use findings::{Words, shared};
pub use odds::one_in;
