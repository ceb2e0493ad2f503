//! A grid and its margin, straightened, in colour and in grey.

use image::RgbImage;

use super::flat::{Flat, MARGIN, PITCH, Spot};
use super::lighting;
use crate::picture::cell::quantile;
use crate::picture::lattice::Lattice;
use crate::picture::sampling::{mixed, rounded};
use crate::picture::straighten;

/// Red, green and blue, from 0 to 255.
pub type Tone = [f32; 3];

/// Paper below this grey level is a dark page, with light ink.
const DARK_PAGE: f32 = 120.0;
/// The pixels of a cut-out to a cell, at which small print is still legible.
const CUT_OUT_PITCH: usize = PITCH / 4 * 3;

pub struct View {
    pub side: usize,
    pub lattice: Lattice,
    /// The negative of a dark page.
    pub flat: Flat,
    pub is_dark: bool,
    /// Whether it is of paper, which may have specks and show what is printed on its back.
    pub is_grainy: bool,
    tones: Vec<[u8; 3]>,
    picture_size: [f32; 2],
}

impl View {
    pub fn new(picture: &RgbImage, lattice: Lattice) -> Self {
        let (side, tones) = (lattice.rows, straighten::square(picture, &lattice, PITCH, MARGIN));
        let width = Flat::width(side);
        let inner = tones.chunks(width).skip(MARGIN).take(side * PITCH).step_by(11);
        let inner = inner.flat_map(|row| row[MARGIN..width - MARGIN].iter().step_by(11));
        let mut greys: Vec<f32> = inner.map(|&tone| grey(tone)).collect();
        let is_grainy = 4 * greys.array_windows().filter(|[a, b]| a == b).count() < greys.len();
        let [darkest, paper, lightest] = [0.02, 0.5, 0.98].map(|at| quantile(&mut greys, at));
        let is_dark = paper < DARK_PAGE && lightest - paper > 2.0 * (paper - darkest);
        let mut greys: Vec<f32> = match is_dark {
            true => tones.iter().map(|tone| grey(tone.map(|level| 255 - level))).collect(),
            false => tones.iter().map(|&tone| grey(tone)).collect(),
        };
        lighting::even_out(side, &mut greys);
        let picture_size = [picture.width() as f32, picture.height() as f32];
        Self {
            side,
            lattice,
            flat: Flat::new(side, greys),
            is_dark,
            is_grainy,
            tones,
            picture_size,
        }
    }

    pub fn tone(&self, spot: Spot) -> Tone {
        let width = Flat::width(self.side);
        let [x, y] = spot.map(|at| ((at * PITCH as f32 + MARGIN as f32) as usize).min(width - 1));
        self.tones[y * width + x].map(f32::from)
    }

    /// The grid without its margin, as a JPEG file.
    pub fn cut_out(&self) -> Vec<u8> {
        let (width, side) = (Flat::width(self.side), self.side * CUT_OUT_PITCH);
        // Four pixels become three: each takes some quarters of one, and the rest of the next.
        let source = |at: usize| (MARGIN + at / 3 * 4 + at % 3, 64 * (1 + at as u16 % 3));
        let mut square = Vec::with_capacity(side * side);
        for (row, down) in (0..side).map(source) {
            let mut line = self.tones[row * width..][..width].to_vec();
            straighten::blend(&mut line, &self.tones[(row + 1) * width..], down);
            square.extend((0..side).map(source).map(|(column, right)| {
                let [one, next] = [line[column], line[column + 1]];
                std::array::from_fn(|it| {
                    rounded(mixed(one[it].into(), next[it].into(), right)) as u8
                })
            }));
        }
        straighten::jpeg(&square)
    }

    /// Whether the picture reaches so far.
    pub fn shows(&self, [x, y]: Spot) -> bool {
        let (point, [width, height]) = (self.lattice.at(x, y), self.picture_size);
        (0.0..width).contains(&point.x) && (0.0..height).contains(&point.y)
    }
}

/// A pale colour is as dark as its darkest channel makes it look on white.
fn grey([red, green, blue]: [u8; 3]) -> f32 {
    let darkest = f32::from(red.min(green).min(blue));
    0.18 * f32::from(red) + 0.35 * f32::from(green) + 0.07 * f32::from(blue) + 0.4 * darkest
}

/// The most by which a channel differs.
pub fn difference(one: Tone, other: Tone) -> f32 {
    (0..3).map(|channel| (one[channel] - other[channel]).abs()).fold(0.0, f32::max)
}

/// 0 for a grey.
pub fn chroma([red, green, blue]: Tone) -> f32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// The median of each channel.
pub fn median(tones: &[Tone]) -> Tone {
    [0, 1, 2].map(|at| quantile(&mut tones.iter().map(|tone| tone[at]).collect::<Vec<_>>(), 0.5))
}
