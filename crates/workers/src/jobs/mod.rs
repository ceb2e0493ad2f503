//! One file for each kind of question.

pub mod chessman_moves;
pub mod chessman_states;
pub mod chessman_text;
pub mod chessman_verdict;
pub mod count_solutions;
pub mod dates;
pub mod examine;
pub mod export;
pub mod open;
pub mod report;
pub mod verdict;
