//! Variants and other sizes, compared by all that is drawn. `docs/variants.md` has the definition.
//!
//! [`similarity`] is the strict answer, [`ClosestSearch`] finds the closest disguise, and an [`Overlay`]
//! lists what then differs. A search among many puzzles holds a [`Probe`] against their
//! [`Outline`]s, and compares only the few that pass.
//!
//! ```
//! use samedoku_compare::variant::{ClosestSearch, steps};
//! use samedoku_puzzle::{Both, Clue, ClueKind, Parts, Point, Puzzle, Size};
//! let killer = |cells: [usize; 2], sum| {
//!     let cage = Clue::new(ClueKind::KILLER_CAGE, cells.map(|it| Point::of_cell(it, Size::CLASSIC)));
//!     Puzzle::new(Parts { clues: vec![cage.with_text(sum)], ..Parts::new(Size::CLASSIC) }).unwrap()
//! };
//! let puzzles = Both::new(killer([0, 1], "4"), killer([8, 17], "5"));
//! let search = ClosestSearch::new(&puzzles).unwrap().finish();
//! assert_eq!(search.distance(), 1);
//! assert_eq!(steps(&puzzles.original, search.disguise())[0].instruction, "Turn a quarter clockwise");
//! ```

mod axis;
mod boxes;
mod colouring;
mod descent;
mod digs;
mod fit;
mod frames;
mod freedom;
mod gains;
mod hash;
mod outline;
mod overlay;
mod pairing;
mod piece;
mod probe;
mod rarity;
mod search;
mod similarity;
mod steps;
mod stock;

pub use frames::{Action, Frame, frames};
pub use freedom::random_disguise;
pub use outline::{Outline, fingerprint};
pub use overlay::{Differences, Edit, Item, Overlay};
pub use piece::clue_count;
pub use probe::{Probe, Reach};
pub(crate) use rarity::{FEWEST_COMMON, Shared, two_thirds};
pub use search::ClosestSearch;
pub use similarity::similarity;
pub use steps::{Move, Step, steps};
