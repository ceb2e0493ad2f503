//! Evidence as self-contained HTML, which needs no script or network and prints on A4 or Letter.

pub mod html;

mod comparison;
mod stages;

pub use comparison::{comparison_section, evidence_report};
