//! One comparison of two puzzles: the findings, their proofs and how rare they are.
//!
//! [`Verdict`] is the strict answer, and [`Examination`] works out the whole [`Comparison`] in
//! slices. Each test gives [`Evidence`], which the one rule in [`Scope`] turns into a [`Finding`].
//! A search among many puzzles runs the tests of [`classic::Pair`] itself.
//! `docs/algorithms/findings.md` gives the reasons, and how often the rule errs.
//!
//! ```
//! use samedoku_solver::Random;
//! use samedoku_solver::sudoku::{Grid, solve::random_solution};
//! use samedoku_compare::{Examination, FindingKind, Mode, Stage};
//! use samedoku_puzzle::{Both, Puzzle};
//! let solved = random_solution(&mut Random::new(1));
//! let puzzles = Both::new(solved, solved.transposed()).map(Puzzle::from);
//! let comparison = Examination::new(&puzzles, Mode::Whole).run_to(Stage::Sampling);
//! assert_eq!(comparison.findings[0].kind, FindingKind::Similar);
//! ```
#![warn(missing_docs)]

pub mod by_clues;
pub mod classic;
pub mod dates;
pub mod solutions;
pub mod variant;
pub mod words;

mod comparison;
mod evidence;
mod examination;
mod explanations;
mod finding;
mod rule;
mod stock;
mod verdict;
mod well_known;

pub use comparison::{Closest, Comparison, Histogram, Measure, Note, Stage};
pub use evidence::{Evidence, FindingKind, Likeness, Strangers};
pub use examination::Examination;
pub use finding::{Finding, excuse, findings};
pub use rule::{FALSE_SHARE, Judgement, Scope, Strength, WORTH_A_LOOK};
pub use stock::Stock;
pub use verdict::{Mode, Obstacle, Verdict};
pub use well_known::WellKnown;
