//! Whether one strip of chessmen can be turned into another.
//!
//! The board is one row of cells, counted from 1, with no right end. [`Rule`] lists the moves.
//! Only the [`Counts`] of chessmen in the four lanes decide the answer; a YES is proved by a
//! [`Solution`] and a NO by a [`Reason`].
//!
//! ```
//! use samedoku_solver::chessman::{Judge, Strip, solve};
//!
//! let start: Strip = "...**.........................".parse()?;
//! let target: Strip = ".....*........................".parse()?;
//! assert!(Judge::default().verdict(start.counts(), target.counts()).is_ok());
//! assert!(Judge::default().verdict(target.counts(), start.counts()).is_err());
//!
//! let solution = solve(start.into(), target).unwrap();
//! assert_eq!(solution.moves[0].to_string(), "Rule 3: 4 → 6, capturing 5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod board;
mod counts;
mod estimate;
mod judge;
mod layout;
mod leap;
mod link;
mod picture;
mod reach;
mod read;
mod reason;
mod rules;
mod search;
mod slides;
mod strip;

pub use board::Board;
pub use counts::{Counts, LANES, lane_of};
pub use judge::Judge;
pub use layout::Place;
pub use link::LinkError;
pub use picture::{Picture, Scene};
pub use reach::Reach;
pub use read::{Case, Cause, ReadError, Reading, read, read_cases};
pub use reason::Reason;
pub use rules::{Move, Rule};
pub use search::{Solution, construct, solve};
pub use strip::Strip;
