//! One comparison of two puzzles: the findings, their proofs and how rare they are.
#![warn(missing_docs)]

pub mod chance;
pub mod solutions;
