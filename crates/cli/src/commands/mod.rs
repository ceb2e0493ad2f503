//! One file for each command.

pub mod audit;
pub mod chessman;
pub mod compare;
pub mod minlex;
pub mod read;
pub mod search;
