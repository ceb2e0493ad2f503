//! Searching stored collections: from a [`Question`] to its [`Results`] in words.
//!
//! A search runs every test of a check, unless it is for a chosen distance. Then each shard sweeps
//! its share of the collections, and all matches meet in one [`Tally`]. An audit that floods the
//! tally is done again by families, which lists no more than a few matches of each.

mod crowds;
mod every_test;
mod question;
mod results;
mod row;
mod sweep;
mod tally;
mod words;

pub use question::{Question, Sought, Subject};
pub use results::Results;
pub use row::Row;
pub use tally::{Ending, Tally};
