//! Collections, searches, cases and their stored formats. There is no browser in it.
#![warn(missing_docs)]

pub mod check;
pub mod families;
