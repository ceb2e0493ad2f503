//! How a digit looks: the colour of its ink, its size and its place.

use image::RgbImage;

use super::cell::{SIDE, inner, quantile};
use super::lattice::Lattice;
use super::sighting::Sighting;
use super::straighten;

/// The grid's lines reach no further into a cell than this, in pixels.
const MARGIN: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The share of the paper's light that the ink takes away, or of its dark that it adds.
    pub strength: f32,
    /// How much more it does so in red, and in blue, than in green. Blur leaves this as it is.
    pub tint: [f32; 2],
    /// In pixels of the cell.
    pub height: f32,
}

impl Style {
    pub fn of(picture: &RgbImage, lattice: &Lattice, cell: usize, sighting: &Sighting) -> Self {
        let ink = &sighting.ink;
        let peak = quantile(&mut inner(7).map(|pixel| ink[pixel]).collect::<Vec<_>>(), 0.975);
        let colour = |margin, wanted: &dyn Fn(f32) -> bool| {
            let pixels = inner(margin).filter(|&pixel| wanted(ink[pixel]));
            let colour = straighten::colour(
                picture,
                pixels.map(|pixel| straighten::place(lattice, cell, pixel)),
            );
            if sighting.contrast < 0.0 { colour } else { colour.map(|level| 255.0 - level) }
        };
        let stroke = colour(7, &|ink| ink >= 0.8 * peak);
        let paper = colour(MARGIN, &|ink| ink.abs() <= 0.1);
        let [red, green, blue] =
            [0, 1, 2].map(|channel| 1.0 - (stroke[channel] + 20.0) / (paper[channel] + 20.0));
        let strength = ((red + green + blue) / 3.0).max(0.05);

        let is_inked =
            |y: &usize| ink[y * SIDE..][8..SIDE - 8].iter().any(|&ink| ink > 0.45 * peak);
        let above = (2..SIDE / 2).rev().take_while(is_inked).count();
        let below = (SIDE / 2..SIDE - 2).take_while(is_inked).count();
        let tint = [red, blue].map(|channel| (channel - green) / strength);
        Self { strength, tint, height: (above + below) as f32 }
    }

    /// The median of each measure.
    pub fn usual(styles: &[Self]) -> Self {
        let median = |measure: fn(&Self) -> f32| {
            quantile(&mut styles.iter().map(measure).collect::<Vec<_>>(), 0.5)
        };
        Self {
            strength: median(|style| style.strength),
            tint: [median(|style| style.tint[0]), median(|style| style.tint[1])],
            height: median(|style| style.height),
        }
    }

    pub fn tint_distance(&self, other: &Self) -> f32 {
        (self.tint[0] - other.tint[0]).hypot(self.tint[1] - other.tint[1])
    }

    /// How unlike two inks are. Blur and thin strokes pale an ink, so its strength counts less.
    pub fn ink_distance(&self, other: &Self) -> f32 {
        self.tint_distance(other).hypot(0.6 * (self.strength / other.strength).ln())
    }

    /// Highest for black on white, as givens mostly are.
    pub fn plainness(&self) -> f32 {
        self.strength - self.tint[0].hypot(self.tint[1])
    }
}
