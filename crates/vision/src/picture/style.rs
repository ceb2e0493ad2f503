//! How a digit looks: the colour of its ink, its size and its place.

use image::RgbImage;

use super::cell::{inner, quantile};
use super::lattice::Lattice;
use super::sighting::Sighting;
use super::straighten;

/// The grid's lines reach no further into a cell than this, in pixels.
const MARGIN: usize = 4;
/// Added to each colour, so that noise does not tint very dark paper.
const GLARE: f32 = 20.0;

#[derive(Clone, Copy, Debug)]
pub struct PrintStyle {
    /// The share of the paper's light that the ink takes away, or of its dark that it adds.
    pub strength: f32,
    /// How much more it does so in red, and in blue, than in green. Blur leaves this as it is.
    pub tint: [f32; 2],
    /// In pixels of the cell.
    pub height: f32,
    /// The colour of the cell.
    pub paper: [f32; 3],
}

impl PrintStyle {
    pub fn of(
        picture: &RgbImage,
        lattice: &Lattice,
        cell: usize,
        sighting: &Sighting,
        zoom: f32,
    ) -> Self {
        let colours = straighten::colours(picture, lattice, cell, MARGIN, zoom);
        let colour = |margin, wanted: &dyn Fn(f32) -> bool| {
            let (mut sums, mut count) = ([0; 3], 0);
            for pixel in inner(margin).filter(|&pixel| wanted(sighting.ink[pixel])) {
                sums.iter_mut().zip(colours[pixel]).for_each(|(sum, it)| *sum += u32::from(it));
                count += 1;
            }
            sums.map(|sum| sum as f32 / count.max(1) as f32)
        };
        let peak = sighting.peak();
        let (stroke, paper) =
            (colour(7, &|ink| ink >= 0.8 * peak), colour(MARGIN, &|ink| ink.abs() <= 0.1));
        let light =
            |level: f32| GLARE + if sighting.contrast < 0.0 { level } else { 255.0 - level };
        let [red, green, blue] =
            [0, 1, 2].map(|channel| 1.0 - light(stroke[channel]) / light(paper[channel]));
        let strength = red.max(green).max(blue).max(0.05);
        let tint = [red, blue].map(|channel| (channel - green) / strength);
        Self { strength, tint, height: sighting.height(), paper }
    }

    /// The median of each measure.
    pub fn usual<'a>(styles: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let median = |measure: &dyn Fn(&Self) -> f32| {
            quantile(&mut styles.clone().map(measure).collect::<Vec<_>>(), 0.5)
        };
        Self {
            strength: median(&|style| style.strength),
            tint: [median(&|style| style.tint[0]), median(&|style| style.tint[1])],
            height: median(&|style| style.height),
            paper: [0, 1, 2].map(|channel| median(&|style| style.paper[channel])),
        }
    }

    /// 0 for black or grey.
    pub fn saturation(&self) -> f32 {
        self.tint[0].hypot(self.tint[1])
    }

    pub fn tint_distance(&self, other: &Self) -> f32 {
        // Cameras and JPEG smear a strong colour, more in some digits than in others.
        let leeway = 1.0 + self.saturation().min(other.saturation());
        (self.tint[0] - other.tint[0]).hypot(self.tint[1] - other.tint[1]) / leeway
    }

    /// How unlike two inks are. Blur and thin strokes pale an ink, so its strength counts less.
    pub fn ink_distance(&self, other: &Self) -> f32 {
        self.tint_distance(other).hypot(0.6 * (self.strength / other.strength).ln())
    }

    /// Whether two cells of a screenshot have one colour.
    pub fn has_paper_of(&self, other: &Self) -> bool {
        self.paper.iter().zip(other.paper).all(|(own, other)| (own - other).abs() < 5.0)
    }
}

/// A large digit, printed or not.
#[derive(Clone, Copy)]
pub struct Digit {
    pub cell: usize,
    pub value: u8,
    /// The log odds that it is handwritten, by its shape alone.
    pub handwritten: f32,
    /// Whether it is darker than its paper.
    pub is_dark: bool,
    pub style: PrintStyle,
}

impl Digit {
    pub fn of(cell: usize, sighting: &Sighting, style: PrintStyle) -> Option<Self> {
        let (handwritten, is_dark) = (sighting.handwritten, sighting.contrast < 0.0);
        Some(Self { cell, value: sighting.digit()?, handwritten, is_dark, style })
    }

    pub fn usual_style(digits: &[Self]) -> PrintStyle {
        PrintStyle::usual(digits.iter().map(|digit| &digit.style))
    }
}
