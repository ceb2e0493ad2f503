//! The one engine: many puzzles against many. It knows no storage, thread or clock.
//!
//! A [`Pass`] holds the puzzles that are looked for, made ready for some filters. A [`Sweep`] takes
//! it through one [`Part`] of a list in short steps, so any thread or worker can sweep any part, and
//! hands what it finds to a [`Sink`]. The sink decides what the search is:
//!
//! | Sink | Keeps | For |
//! |---|---|---|
//! | A `Vec` of [`Match`]es | Every pair | `search`, `audit` |
//! | That of [`families`] | Their unions | `dedupe`, overlaps |
//! | [`check::Candidates`] | The best originals of each suspect | [`check`] |
//!
//! ```
//! use samedoku_puzzle::{Parts, Puzzle, Size};
//! use samedoku_search::{Criteria, List, Pairing, Pass};
//!
//! let small = Puzzle::new(Parts::new(Size::new(6).unwrap())).unwrap();
//! let stored = List::from_iter([Puzzle::default(), small.clone().with_given(0, 1)]);
//! let sought = List::from_iter([small.with_given(35, 4)]);
//! let pass = Pass::of_pairs(sought, 0, Criteria { within: 0, solutions: false }, Pairing::Any);
//! let mut matches = Vec::new();
//! pass.sweep(&stored.part(0)).finish(&mut matches);
//! assert_eq!((matches.len(), matches[0].b), (1, 1));
//! ```
#![warn(missing_docs)]

pub mod check;

mod basis;
mod families;
mod filters;
mod forms;
mod list;
mod part;
mod pass;
mod variant;

pub use basis::Basis;
pub use families::{Families, Family, families, useful_keys};
pub use list::List;
pub use part::{Part, only_solution};
pub use pass::{Match, Pairing, Pass, Sink, Sweep};
pub use samedoku_solver::collection::Criteria;
pub use variant::Variant;
