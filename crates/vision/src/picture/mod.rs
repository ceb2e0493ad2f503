//! Reads Sudoku grids from pixels. `docs/algorithms/pictures.md` explains how.

// These are public for the trainer alone.
#[doc(hidden)]
pub mod cell;
#[doc(hidden)]
pub mod network;
#[doc(hidden)]
pub mod variant;

mod choice;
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
mod sampling;
mod sighting;
mod straighten;
mod style;
mod survey;

pub use decode::{MOST_PIXELS, PictureError, decode, is_picture, opaque};
pub use image::RgbImage;
pub use reading::{Corners, GridReading, GridsOfPicture, Remark, VariantReading};

pub(crate) use glance::{Glance, Seen, digit_of, glance};
pub(crate) use sighting::BEST_HEIGHT;
pub(crate) use variant::{Claim, Verdict, read_table};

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

/// As [`read_within`], if the corners hold a variant or a grid of another size.
pub fn read_variant_within(picture: &RgbImage, corners: Corners) -> Option<VariantReading> {
    let pyramid = Pyramid::of(picture)?;
    let given = Lattice::between(corners)?.levelled();
    let cut = |side: usize| {
        let in_ninths = |at: usize| 9.0 * at as f32 / side as f32;
        let even = Lattice::new(side, side, |x, y| given.at(in_ninths(x), in_ninths(y)));
        finder::snapped(&pyramid, &finder::snapped(&pyramid, &even))
    };
    // The lines of a coarser lattice are all drawn too, so the finest that fits is the grid's.
    let is_drawn = |it: &Lattice| it.is_even() && finder::Ruling::of(&pyramid, it).is_whole();
    let lattice = (4..=16).rev().map(cut).find(is_drawn).unwrap_or_else(|| cut(9));
    let mut classic = (lattice.rows == 9).then(|| Attempt::new(picture, &pyramid, &lattice));
    match choice::variant(picture, &pyramid, &lattice, classic.as_mut()) {
        Verdict::Sudoku(reading) => Some(reading),
        _ => None,
    }
}
