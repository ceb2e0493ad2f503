//! Evidence as self-contained HTML, which needs no script or network and prints on A4 or Letter.
//!
//! [`comparison`] is the report on one pair. The dossier and the search report reuse its parts.

mod comparison;
mod document;
mod finding;
mod proof;
mod record;

pub use comparison::{comparison, evidence_report};
pub(crate) use document::styles;
pub use document::{document, user_text};
pub(crate) use finding::notes;
pub(crate) use proof::legend;
pub(crate) use record::{as_published, picture_reading};
