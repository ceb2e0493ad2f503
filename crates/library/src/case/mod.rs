//! A case: one book, or several, checked against some originals, with what the user made of each match.
//!
//! It holds every puzzle that it speaks of, so it reopens as it was, whatever has become of its
//! collections. [`Library::check_book`](crate::Library::check_book) makes one.

mod bibliography;
mod book_details;
mod entry;
mod judging;
mod marks;
mod model;
mod order;
mod overview;
mod received;
mod staleness;

pub use bibliography::{Bibliography, CitedBook, inert};
pub use entry::{CaseFinding, Dates, Decision, Entry, Standing};
pub use judging::judge;
pub(crate) use judging::judge_each;
pub use model::{
    Case, CaseSummary, Change, CheckOrder, CheckOutcome, CheckedCollection, Claim, Slot,
    written_date,
};
pub use order::{Pattern, RunningOrder, one_disguise};
pub use overview::Overview;
pub use received::{Rebuttal, Received};
