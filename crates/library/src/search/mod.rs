//! Searching by distance and by solution: from a [`Question`] to its [`Results`] in words.
//!
//! Each shard sweeps its share of the collections in [`Round`]s, and all matches meet in one
//! [`Tally`]. An audit that floods the tally is done again by families, which lists no more than a
//! few matches of each.

mod crowds;
mod question;
mod results;
mod round;
mod sweep;
mod tally;
mod variant_sweep;
mod words;

pub use question::{Question, Sought, Subject};
pub use results::{Results, Row};
pub use round::Round;
pub use tally::{Ending, Tally};
