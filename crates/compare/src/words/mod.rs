//! What the page, the report and the dossier say, so that they cannot disagree.

mod clues;
mod findings;
mod givens;
mod odds;

pub use clues::clues;
pub(crate) use clues::{left_out, why_not_similar};
pub(crate) use findings::why_strangers_match;
pub use findings::{Words, shared};
pub(crate) use givens::why_givens_differ;
pub use odds::one_in;
