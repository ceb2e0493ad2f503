//! The one model. A [`Puzzle`] is what a solver sees, and a [`Record`] adds what is known about it.
//! Every reader gives records, and everything above works on them.
#![warn(missing_docs)]

mod details;
mod disguise;
mod origin;
mod puzzle;
mod record;
mod role;
mod size;

pub use details::{Detail, Details};
pub use disguise::Disguise;
pub use origin::{Origin, PictureReading};
pub use puzzle::Puzzle;
pub use record::{Record, Warning};
pub use role::{Both, Role};
pub use size::Size;
