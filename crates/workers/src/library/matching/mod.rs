//! A search, from its question to its results in words.

pub mod question;
pub mod report;
pub mod results;
pub mod tally;
