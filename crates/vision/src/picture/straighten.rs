//! Cuts a grid, or its cells, out of a picture.

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, RgbImage};

use super::cell::{Cell, SIDE};
use super::lattice::Lattice;
use super::point::Point;
use super::pyramid::Pyramid;
use super::sampling::{Channels, Walk};

/// The pixels of a cut-out to a cell.
const CUT_OUT_PITCH: usize = 40;
const CUT_OUT_QUALITY: u8 = 70;
/// A lattice is as good as straight over this part of a cell.
const RUNS_A_CELL: usize = 4;

/// Where a row of a cell's pixels starts in the picture, if the cell is enlarged by `zoom`, and the
/// step along it.
fn row_of_cell(lattice: &Lattice, cell: usize, row: usize, zoom: f32) -> (Point, Point) {
    let along = |cell: usize, pixel: usize| {
        cell as f32 + 0.5 + ((pixel as f32 + 0.5) / SIDE as f32 - 0.5) / zoom
    };
    let y = along(cell / lattice.columns, row);
    let [first, last] = [0, SIDE - 1].map(|x| lattice.at(along(cell % lattice.columns, x), y));
    (first, (last - first) / (SIDE - 1) as f32)
}

/// A cell in grey.
pub fn cell(pyramid: &Pyramid, lattice: &Lattice, cell: usize, zoom: f32) -> Cell {
    let (level, mut greys) = (pyramid.for_cells(lattice.cell_side() / zoom), [0.0; SIDE * SIDE]);
    for (row, greys) in greys.chunks_exact_mut(SIDE).enumerate() {
        let (start, step) = row_of_cell(lattice, cell, row, zoom);
        level.sample(start, step, greys);
    }
    Cell::new(greys)
}

/// Every cell, row by row.
pub fn cells(pyramid: &Pyramid, lattice: &Lattice, zoom: f32) -> Vec<Cell> {
    (0..lattice.columns * lattice.rows).map(|index| cell(pyramid, lattice, index, zoom)).collect()
}

/// The colours of a cell's pixels, row by row. Those within `margin` of its edge are left black.
pub fn colours(
    picture: &RgbImage,
    lattice: &Lattice,
    cell: usize,
    margin: usize,
    zoom: f32,
) -> [[u8; 3]; SIDE * SIDE] {
    let mut colours = [[0; 3]; SIDE * SIDE];
    for row in margin..SIDE - margin {
        let (start, step) = row_of_cell(lattice, cell, row, zoom);
        let mut walk = Walk::new(start + step * margin as f32, step, size(picture));
        let inner = &mut colours[row * SIDE..][margin..SIDE - margin];
        inner.iter_mut().for_each(|colour| *colour = walk.colour(picture));
    }
    colours
}

/// A square lattice at so many pixels to a cell, and with so many around it, row by row. Both are
/// multiples of a quarter of a cell.
pub fn square(picture: &RgbImage, lattice: &Lattice, pitch: usize, margin: usize) -> Vec<[u8; 3]> {
    let (width, run) = (lattice.rows * pitch + 2 * margin, pitch / RUNS_A_CELL);
    let in_cells = |pixel: usize| (pixel as f32 + 0.5 - margin as f32) / pitch as f32;
    // Several samples for each pixel keep the thin lines of a large picture whole.
    let samples = (lattice.cell_side() / (1.5 * pitch as f32)).ceil().clamp(1.0, 4.0) as u32;
    let (across, down) = lattice.steps();
    let mut colours = vec![[0; 3]; width * width];
    for (y, row) in colours.chunks_exact_mut(width).enumerate() {
        let mut start = lattice.at(in_cells(0), in_cells(y));
        for (index, colours) in (1..).zip(row.chunks_mut(run)) {
            let end = lattice.at(in_cells(index * run), in_cells(y));
            for sample in 0..samples {
                let part = ((sample as f32 + 0.5) / samples as f32 - 0.5) / pitch as f32;
                let step = (end - start) / run as f32;
                let mut walk = Walk::new(start + (across + down) * part, step, size(picture));
                if sample == 0 {
                    colours.iter_mut().for_each(|colour| *colour = walk.colour(picture));
                    continue;
                }
                let weight = 256 / (sample + 1);
                for colour in colours.iter_mut() {
                    *colour =
                        Channels::from(*colour).towards(walk.colour(picture).into(), weight).into();
                }
            }
            start = end;
        }
    }
    colours
}

fn size(picture: &RgbImage) -> [usize; 2] {
    [picture.width() as usize, picture.height() as usize]
}

/// A 9×9 grid as a square JPEG file.
pub fn cut_out(picture: &RgbImage, lattice: &Lattice) -> Vec<u8> {
    jpeg(&square(picture, lattice, CUT_OUT_PITCH, 0))
}

/// The file of a square cut-out. One in grey takes a third of the time to encode.
pub fn jpeg(square: &[[u8; 3]]) -> Vec<u8> {
    let (mut file, side) = (Vec::new(), square.len().isqrt() as u32);
    let mut encoder = JpegEncoder::new_with_quality(&mut file, CUT_OUT_QUALITY);
    let encoded = if square.iter().all(|[red, green, blue]| red == green && green == blue) {
        let greys: Vec<u8> = square.iter().map(|colour| colour[0]).collect();
        encoder.encode(&greys, side, side, ExtendedColorType::L8)
    } else {
        encoder.encode(square.as_flattened(), side, side, ExtendedColorType::Rgb8)
    };
    encoded.map(|()| file).unwrap_or_default()
}
