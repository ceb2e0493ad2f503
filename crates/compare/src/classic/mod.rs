//! The tests for 9×9 givens, and how rare their results are.
//!
//! ```
//! use samedoku_solver::Random;
//! use samedoku_solver::sudoku::solve::random_solution;
//! use samedoku_compare::classic::{Pair, Profile};
//! use samedoku_compare::{FindingKind, Scope};
//! use samedoku_puzzle::Both;
//! let solved = random_solution(&mut Random::new(1));
//! let profiles = Both::new(solved, solved.with(0, 0).transposed()).map(Profile::new);
//! let found = Pair::new(profiles.as_ref()).findings(Scope::of_search(2_000));
//! assert_eq!(found[0].kind, FindingKind::NearCopy);
//! ```

mod bounds;
mod overlaps;
mod pair;
mod pattern;
mod profile;
mod rarity;
mod sampling;
mod tail;
mod work;

pub use overlaps::Overlaps;
pub(crate) use overlaps::choose;
pub use pair::Pair;
pub use pattern::Pattern;
pub use profile::{Profile, cyclic_solution, is_stock_solution};
pub(crate) use work::ClassicWork;
