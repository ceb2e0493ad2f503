//! Cuts a grid, or its cells, out of a picture.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

use super::cell::{Cell, SIDE};
use super::lattice::Lattice;
use super::point::Point;
use super::pyramid::{Pyramid, neighbours};

const CUT_OUT_SIDE: u32 = 360;
const CUT_OUT_QUALITY: u8 = 70;

/// Where a pixel of a cell lies in the picture, if the cell is enlarged by `zoom`.
#[inline]
pub fn place(lattice: &Lattice, cell: usize, pixel: usize, zoom: f32) -> Point {
    let along = |cell: usize, pixel: usize| {
        cell as f32 + 0.5 + ((pixel as f32 + 0.5) / SIDE as f32 - 0.5) / zoom
    };
    let (column, row) = (cell % lattice.columns, cell / lattice.columns);
    lattice.at(along(column, pixel % SIDE), along(row, pixel / SIDE))
}

/// A cell in grey.
pub fn cell(pyramid: &Pyramid, lattice: &Lattice, cell: usize, zoom: f32) -> Cell {
    let level = pyramid.for_cells(lattice.cell_side() / zoom);
    Cell::new(std::array::from_fn(|pixel| level.at(place(lattice, cell, pixel, zoom))))
}

/// Every cell, row by row.
pub fn cells(pyramid: &Pyramid, lattice: &Lattice, zoom: f32) -> Vec<Cell> {
    (0..lattice.columns * lattice.rows).map(|index| cell(pyramid, lattice, index, zoom)).collect()
}

/// The mean colour at some points.
pub fn colour(picture: &RgbImage, points: impl Iterator<Item = Point>) -> [f32; 3] {
    let colours = picture.as_raw().as_chunks::<3>().0;
    let (mut sums, mut count) = ([0.0; 3], 0.0f32);
    for point in points {
        for (pixel, weight) in
            neighbours(point, picture.width() as usize, picture.height() as usize)
        {
            for (sum, level) in sums.iter_mut().zip(colours[pixel]) {
                *sum += weight * f32::from(level);
            }
        }
        count += 1.0;
    }
    sums.map(|sum| sum / count.max(1.0))
}

/// A 9×9 grid as a square JPEG file.
pub fn cut_out(picture: &RgbImage, lattice: &Lattice) -> Vec<u8> {
    let pixel = 9.0 / CUT_OUT_SIDE as f32;
    // Several samples for each pixel keep the thin lines of a large picture whole.
    let samples: u32 = if lattice.cell_side() * pixel > 1.5 { 2 } else { 1 };
    let along =
        |whole: u32, part: u32| (whole as f32 + (part as f32 + 0.5) / samples as f32) * pixel;
    let square = RgbImage::from_fn(CUT_OUT_SIDE, CUT_OUT_SIDE, |x, y| {
        let point = |sample| lattice.at(along(x, sample % samples), along(y, sample / samples));
        Rgb(colour(picture, (0..samples * samples).map(point)).map(|level| (level + 0.5) as u8))
    });
    let mut file = Vec::new();
    let encoded = JpegEncoder::new_with_quality(&mut file, CUT_OUT_QUALITY).encode_image(&square);
    encoded.map(|()| file).unwrap_or_default()
}
