//! One file for each kind of question.

pub mod examine;
pub mod open;
pub mod report;
pub mod verdict;
