//! Variants and other sizes, compared by all that is drawn. `docs/algorithms/clues.md` defines it.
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
mod blocks;
mod boxes;
mod colouring;
mod counts;
mod descent;
mod digs;
mod fit;
mod frames;
mod freedom;
mod gains;
pub(crate) mod hash;
mod hints;
mod layout;
mod outline;
mod overlay;
mod pairing;
mod piece;
mod probe;
mod rarity;
mod reach;
mod search;
mod setting;
mod similarity;
mod small;
mod steps;
mod stock;

pub(crate) use axis::MOST_LINES;
pub use frames::{Action, Frame, frames};
pub use freedom::random_disguise;
pub(crate) use freedom::{joined, reordering};
pub use layout::{fewest_related, layout, layout_images, related};
pub use outline::{Outline, fingerprint};
pub use overlay::{Differences, Edit, Item, Overlay};
pub use piece::clue_count;
pub use probe::Probe;
pub(crate) use rarity::{FEWEST_COMMON, Shared, two_thirds};
pub use reach::Reach;
pub use search::ClosestSearch;
pub(crate) use setting::Setting;
pub use similarity::similarity;
pub use steps::{Move, Step, steps};
