//! Grids and evidence as SVG, for the app and for reports.
//!
//! Every picture is drawn in the current text colour and scales to its container. What stands out
//! has the class `mark`, for a style sheet to colour, and a shape of its own, for print.

mod grid;
mod histogram;
mod wiring;

pub use grid::{grid_svg, numbered_grid_svg, overlay_svg};
pub use histogram::histogram_svg;
pub use wiring::{order_svg, relabelling_svg};
