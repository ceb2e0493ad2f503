//! A look at a table whose lines are known, to check what a PDF says of it.

use image::RgbImage;
use image::imageops::crop_imm;

use super::cell::Pixels;
use super::grid::Attempt;
use super::lattice::Lattice;
use super::network::{CLASSES, Network, OTHER, probabilities};
use super::point::Point;
use super::pyramid::Pyramid;
use super::sighting::{sightings, zoom_for_small_print};

/// The odds from which a class counts as seen.
const SURE: f32 = 0.9;

pub struct Glance {
    /// Row by row.
    pub cells: Vec<Seen>,
    /// Whether it is a 9×9 grid that shows the clues or regions of a variant.
    pub is_variant: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// Or only small print.
    Nothing,
    Digit(u8),
    /// Something that is surely no digit.
    Other,
    Unsure,
}

impl Seen {
    fn of(classes: &[f32; CLASSES]) -> Self {
        match classes.iter().position(|&odds| odds >= SURE) {
            Some(0) => Self::Nothing,
            Some(OTHER) => Self::Other,
            Some(digit) => Self::Digit(digit as u8),
            None => Self::Unsure,
        }
    }
}

/// The digit from 1 to 9 that a cell's ink surely shows.
pub fn digit_of(ink: &Pixels) -> Option<u8> {
    let seen = Seen::of(&probabilities(&Network::trained().run(ink)));
    if let Seen::Digit(digit) = seen { Some(digit) } else { None }
}

/// What stands between these borders of columns and rows, of which there are two or more each.
pub fn glance(picture: &RgbImage, columns: &[f32], rows: &[f32]) -> Option<Glance> {
    let span = |borders: &[f32]| {
        let margin = borders[1] - borders[0];
        let start = (borders[0] - margin) as u32;
        (start, (borders[borders.len() - 1] + margin - start as f32) as u32)
    };
    let ((left, width), (top, height)) = (span(columns), span(rows));
    let table = crop_imm(picture, left, top, width, height).to_image();
    let pyramid = Pyramid::of(&table)?;
    let node = |x: usize, y: usize| Point::new(columns[x] - left as f32, rows[y] - top as f32);
    let lattice = Lattice::new(columns.len() - 1, rows.len() - 1, node);
    let zoom = zoom_for_small_print(&pyramid, &lattice).unwrap_or(1.0);
    Some(Glance {
        cells: sightings(&pyramid, &lattice, zoom).iter().map(|it| Seen::of(&it.classes)).collect(),
        is_variant: lattice.rows == 9 && Attempt::new(&table, &pyramid, &lattice).is_variant(),
    })
}
