//! Evidence as self-contained HTML, which needs no script or network and prints on A4 or Letter.
//!
//! [`comparison`] is the report on one pair. The other functions are its parts, from which longer
//! documents are made.

mod comparison;
mod document;
mod finding;
mod proof;
mod record;

pub use comparison::{comparison, evidence_report};
pub use document::{document, user_text};
pub use finding::{dates, finding, notes};
pub use proof::{edits, legend, lined_up, stages, steps};
pub use record::{details, picture_reading, puzzle};
