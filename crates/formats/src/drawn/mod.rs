//! From what an editor stores to a puzzle's clues.
//!
//! A reader puts named clues and raw drawings on a [`Sheet`], which makes the same clues of them
//! whichever format they came in.

mod areas;
mod frame;
mod ink;
mod lines;
mod marks;
mod sheet;
mod symbols;

pub use areas::{enclosed, regions_within};
pub use frame::{Canvas, GridFrame};
pub use ink::{Position, Shape, Stroke, colour, hundredths};
pub use sheet::{Sheet, letter_digit};
pub use symbols::sign;
