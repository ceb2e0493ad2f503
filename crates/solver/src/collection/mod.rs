//! Searching collections of puzzles for copies.
//!
//! A collection is a row of [`Block`]s. A [`Search`] holds the puzzles asked about, and a [`Scan`]
//! takes it through one block in short steps. Scans share nothing, so any thread or worker can
//! run any of them, and dropping one cancels it. No match is missed, and each has its true
//! distance and a transform. `docs/algorithms/search.md` explains the bounds and the index.
//!
//! ```
//! use samedoku_solver::Random;
//! use samedoku_solver::collection::{Block, Criteria, Ranking, Scan, Search};
//! use samedoku_solver::sudoku::{Transform, solve::random_solution};
//!
//! let mut random = Random::new(1);
//! let grids: Vec<_> = (0..40).map(|_| random_solution(&mut random)).collect();
//! let suspect = Transform::random(&mut random).apply(&grids[33].with(5, 0));
//!
//! // Importing: keep each block's bytes. Real blocks hold `Block::SIZE` grids.
//! let to_bytes = |chunk: &[_]| Block::from_iter(chunk.iter().copied()).as_bytes().to_vec();
//! let stored: Vec<Vec<u8>> = grids.chunks(10).map(to_bytes).collect();
//!
//! // Every worker makes the same search, and scans the blocks that it has loaded.
//! let search = Search::new(Criteria { within: 4, solutions: false }, Block::from_iter([suspect]));
//! let mut ranking = Ranking::new(1000);
//! for (number, bytes) in stored.iter().enumerate() {
//!     let block = Block::from_bytes(bytes)?;
//!     let mut scan = Scan::new(&search, &block, number * 10);
//!     while !scan.is_done() {
//!         // Between steps, report matches and `scan.progress()`, and look for a cancel.
//!         ranking.add(scan.step(&search, &block));
//!     }
//! }
//!
//! let found = ranking.best()[0];
//! assert_eq!((ranking.found(), found.a, found.b, found.distance), (1, 0, 33, 1));
//! assert_eq!(found.transform.apply(&suspect).differences(&grids[33]), 1);
//! # Ok::<(), samedoku_solver::collection::Damage>(())
//! ```
//!
//! An audit is one [`Search::audit`] for each block, taken through that block and all later ones.

mod arrangements;
mod block;
mod digits;
mod full_boxes;
mod index;
mod kept;
mod keys;
mod partial_keys;
mod probe;
mod results;
mod scan;
mod search;
mod signature;
mod solution_keys;
mod verify;

pub use block::{Block, Damage};
pub use kept::{KeptProbe, Outline};
pub use keys::KeyKind;
pub use results::{Family, Match, Ranking, audit_pairs, families, shared_solutions_by_chance};
pub use scan::{MatchSink, Scan};
pub use search::{Criteria, Search};
