//! The one model. A [`Puzzle`] is what a solver sees, and a [`Record`] adds what is known about it.
//! Every reader gives records, and everything above works on them.
//!
//! A variant has [`Clue`]s, which lie on the half-cell lattice of [`Point`]s. A clue's [`Figure`] is
//! what is compared, and its [`ClueKind`] gives its words, its look, its reversed form and its
//! [`Meaning`].
#![warn(missing_docs)]

mod clue;
mod details;
mod disguise;
mod encoding;
mod figure;
mod flaw;
mod kinds;
mod known;
mod meaning;
mod origin;
mod ownership;
mod parts;
mod point;
mod puzzle;
mod record;
mod regions;
mod review;
mod role;
mod rules;
mod seams;
mod size;
mod sketch;
mod style;
mod value;

pub use clue::Clue;
pub use details::{Detail, Details};
pub use disguise::Disguise;
pub use encoding::DecodeError;
pub use figure::{Class, Figure, FigurePlace};
pub use flaw::Flaw;
pub use kinds::ClueKind;
pub use kinds::spec::{Bulb, Look};
pub use known::Known;
pub use meaning::{Automaton, Condition, Meaning};
pub use origin::{Origin, PictureReading, is_pdf_name};
pub use ownership::Ownership;
pub use parts::{Parts, PuzzleError};
pub use point::Point;
pub use puzzle::{Puzzle, cells_line};
pub use record::{Record, Warning};
pub use regions::Regions;
pub use review::Misgiving;
pub use role::{Both, Role};
pub use rules::{Rule, Rules};
pub use seams::Seams;
pub use size::Size;
pub use style::{Colour, Style};
pub use value::Value;
