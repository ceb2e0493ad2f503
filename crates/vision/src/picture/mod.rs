//! Reads Sudoku grids from pixels. `docs/algorithms/pictures.md` explains how.

mod decode;
mod reading;

pub use decode::{MOST_PIXELS, PictureError, decode, is_picture};
pub use image::RgbImage;
pub use reading::{Corners, GridReading, OtherSize, Reading};

/// Finds and reads every Sudoku in a picture.
pub fn read(_picture: &RgbImage) -> Reading {
    Reading::default()
}

/// Reads the 9×9 grid between four corners, given in any order.
///
/// There is no reading if the corners enclose no area.
pub fn read_within(_picture: &RgbImage, _corners: Corners) -> Option<GridReading> {
    None
}
