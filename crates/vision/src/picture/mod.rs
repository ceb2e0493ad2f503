//! Reads Sudoku grids from pixels. `docs/algorithms/pictures.md` explains how.

// These two are public for the trainer alone.
#[doc(hidden)]
pub mod cell;
#[doc(hidden)]
pub mod network;

mod decode;
mod entries;
mod finder;
mod givens;
mod glance;
mod grid;
mod handwriting;
mod lattice;
mod point;
mod pyramid;
mod reading;
mod rules;
mod sighting;
mod straighten;
mod style;
mod survey;

pub use decode::{MOST_PIXELS, PictureError, decode, is_picture, opaque};
pub use image::RgbImage;
pub use reading::{Corners, GridReading, GridsOfPicture, OtherSize};

pub(crate) use glance::{Glance, Seen, digit_of, glance};
pub(crate) use sighting::BEST_HEIGHT;

use grid::Attempt;
use lattice::Lattice;
use pyramid::Pyramid;

/// Finds and reads every Sudoku in a picture.
///
/// Beside a whole puzzle, a full grid or one that the edge cuts off is left out.
pub fn read(picture: &RgbImage) -> GridsOfPicture {
    Pyramid::of(picture).map(|pyramid| survey::survey(picture, &pyramid)).unwrap_or_default()
}

/// Reads the 9×9 grid between four corners, given in any order, whatever it holds.
///
/// The corners may be a third of a cell off. There is no reading unless they enclose a convex area.
pub fn read_within(picture: &RgbImage, corners: Corners) -> Option<GridReading> {
    let pyramid = Pyramid::of(picture)?;
    let given = Lattice::between(corners)?.levelled();
    let snapped = finder::snapped(&pyramid, &finder::snapped(&pyramid, &given));
    let attempts = [snapped, given].map(|lattice| Attempt::new(picture, &pyramid, &lattice));
    Some(attempts.into_iter().reduce(Attempt::better)?.finish(picture))
}
