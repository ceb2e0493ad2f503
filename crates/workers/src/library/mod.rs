//! The Library page's work: keeping collections, and searching them.
//!
//! One worker, the *keeper*, changes the library and ranks the matches. It and up to three others
//! each take a [`Seat`] in a search, and keep that seat's share of the puzzles in memory.
//! Only `tasks` touches the browser.

mod card;
mod csv;
mod intake;
mod matching;
mod protocol;
mod sample;
mod stored;
mod tasks;

pub use card::Card;
pub use intake::Summary;
pub use matching::question::{Query, Question, Seat, Subject};
pub use matching::results::{Ending, Results, Row};
pub use protocol::{Destination, Listing, Reply, Request, Selection, Shelf, Stage};
pub use stored::catalog::{Collection, CollectionId, NAME_CHARACTERS};
