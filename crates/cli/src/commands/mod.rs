//! One file for each command.

pub mod audit;
pub mod check;
pub mod chessman;
pub mod compare;
pub mod dedupe;
pub mod minlex;
pub mod read;
pub mod search;
pub mod solve;
pub mod verify;
