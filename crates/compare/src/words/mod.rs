//! What the page, the report and the dossier say, so that they cannot disagree.

mod facts;
mod findings;
mod odds;

pub use findings::{Words, shared};
pub use odds::one_in;
