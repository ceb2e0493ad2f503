//! Cuts a grid, or its cells, out of a picture.

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, RgbImage};

use super::cell::{Cell, SIDE};
use super::lattice::Lattice;
use super::point::Point;
use super::pyramid::Pyramid;
use super::sampling::{Points, mixed, rounded};

/// The pixels of a cut-out to a cell.
const CUT_OUT_PITCH: usize = 40;
const CUT_OUT_QUALITY: u8 = 70;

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
    level.sample((0..SIDE).map(|row| row_of_cell(lattice, cell, row, zoom)), SIDE, &mut greys);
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
    let (mut points, side) = (Points::with_capacity(SIDE * SIDE), SIDE - 2 * margin);
    for row in margin..SIDE - margin {
        let (start, step) = row_of_cell(lattice, cell, row, zoom);
        points.walk(start + step * margin as f32, step, side);
    }
    let (mut inner, mut colours) = ([[0; 3]; SIDE * SIDE], [[0; 3]; SIDE * SIDE]);
    points.colours(picture, &mut inner[..side * side]);
    for (row, inner) in (margin..SIDE - margin).zip(inner.chunks(side)) {
        colours[row * SIDE + margin..][..side].copy_from_slice(inner);
    }
    colours
}

/// A square lattice at so many pixels to a cell, and with so many around it, row by row.
pub fn square(picture: &RgbImage, lattice: &Lattice, pitch: usize, margin: usize) -> Vec<[u8; 3]> {
    let width = lattice.rows * pitch + 2 * margin;
    let in_cells = |pixel: usize| (pixel as f32 + 0.5 - margin as f32) / pitch as f32;
    // Within one cell, and on from the outer ones, a row of pixels is straight.
    let inner = (1..lattice.rows).map(|line| margin + line * pitch);
    let bends = Vec::from_iter([0].into_iter().chain(inner).chain([width]));
    // Several samples for each pixel keep the thin lines of a large picture whole.
    let samples = (lattice.cell_side() / (1.5 * pitch as f32)).ceil().clamp(1.0, 4.0) as u16;
    let (across, down) = lattice.steps();
    let (mut colours, mut further) = (vec![[0; 3]; width * width], vec![[0; 3]; width]);
    let mut points = Points::with_capacity(width);
    for (y, row) in colours.chunks_exact_mut(width).enumerate() {
        for sample in 0..samples {
            let part = ((f32::from(sample) + 0.5) / f32::from(samples) - 0.5) / pitch as f32;
            points.clear();
            for &[first, end] in bends.array_windows() {
                let [start, last] = [first, end - 1].map(|x| lattice.at(in_cells(x), in_cells(y)));
                let step = (last - start) / (end - 1 - first) as f32;
                points.walk(start + (across + down) * part, step, end - first);
            }
            if sample == 0 {
                points.colours(picture, row);
            } else {
                points.colours(picture, &mut further);
                blend(row, &further, 256 / (sample + 1));
            }
        }
    }
    colours
}

/// Mixes other colours in, with a weight out of 256.
pub fn blend(colours: &mut [[u8; 3]], others: &[[u8; 3]], weight: u16) {
    for (level, &other) in colours.as_flattened_mut().iter_mut().zip(others.as_flattened()) {
        *level = rounded(mixed((*level).into(), other.into(), weight)) as u8;
    }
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
