//! One file for each kind of question.

pub mod similarity;
