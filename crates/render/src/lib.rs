//! One drawing of a puzzle, for pages and reports, and the reports themselves.
#![warn(missing_docs)]

pub mod chart;
pub mod complaint;
pub mod cut_out;
pub mod dossier;
pub mod drawing;
pub mod letter;
pub mod line_up;
pub mod overlay;
pub mod reply;
pub mod report;
pub mod search_report;
pub mod verify;
