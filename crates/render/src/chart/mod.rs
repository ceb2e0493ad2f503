//! Small SVG charts of the evidence, for the page and for reports.
//!
//! Each is drawn in the current text colour and scales to its container. What stands out has the
//! class `mark`, for a style sheet to colour, and a shape of its own, for print.

mod histogram;
mod order;
mod wiring;

pub use histogram::histogram;
pub use order::running_orders;
pub use wiring::{digit_wiring, line_wiring};
