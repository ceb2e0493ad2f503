//! Reads the puzzle in a lattice of 9×9.

use image::RgbImage;
use samedoku_classic::{CELLS, FEWEST_GIVENS, Grid};

use super::finder::Ruling;
use super::givens::{self, Digit};
use super::lattice::Lattice;
use super::network::OTHER;
use super::pyramid::Pyramid;
use super::reading::GridReading;
use super::rules::{Odds, settle};
use super::sighting::{Sighting, sightings, upright};
use super::straighten;
use super::style::Style;

/// A variant has at least so many cells that surely hold a cage, line or dot.
const FEWEST_DECORATED: usize = 5;
const SURELY_DECORATED: f32 = 3.0;
/// Fewer digits than this make no classic puzzle worth a look.
const FEWEST_DIGITS: usize = 8;

/// One reading of a lattice, which may prove to be no Sudoku.
pub struct Attempt {
    pub lattice: Lattice,
    /// Without its cut-out.
    reading: GridReading,
    /// The cells that hold something other than a digit, or lie outside the picture.
    strays: usize,
    has_boxes: bool,
}

impl Attempt {
    pub fn new(picture: &RgbImage, pyramid: &Pyramid, lattice: &Lattice) -> Self {
        let lattice = upright(pyramid, lattice);
        let sightings = sightings(pyramid, &lattice);
        let ruling = Ruling::of(pyramid, &lattice);
        let is_jigsaw = ruling.is_jigsaw();
        let decorated = sightings.iter().filter(|cell| cell.decorated > SURELY_DECORATED).count();
        let variant = is_jigsaw || decorated >= FEWEST_DECORATED;

        let digits = digits(picture, &lattice, &sightings);
        let mut odds: [Odds; CELLS] = std::array::from_fn(|cell| odds(&sightings[cell]));
        let mut typeset = Vec::new();
        for (digit, handwritten) in digits.iter().zip(givens::handwritten(&digits)) {
            odds[digit.cell] = odds[digit.cell].map(|odds| odds * (1.0 - handwritten));
            odds[digit.cell][0] += handwritten;
            typeset.extend((handwritten < 0.5).then_some(digit));
        }
        let entries = givens::entries(&typeset);
        for &cell in &entries.left_out {
            odds[cell] = std::array::from_fn(|digit| f32::from(digit == 0));
        }
        let settled = settle(&odds, variant);

        let is_stray =
            |(centre, cell): (_, &Sighting)| !pyramid.holds(centre) || cell.class() == OTHER;
        let mut strays: Vec<bool> = lattice.cell_centres().zip(&sightings).map(is_stray).collect();
        // Handwriting may look like anything.
        (0..CELLS).for_each(|cell| strays[cell] &= true);
        let is_doubt =
            |cell: &usize| settled.doubts[*cell] || strays[*cell] || entries.doubts.contains(cell);
        let entered = typeset.iter().filter(|digit| entries.left_out.contains(&digit.cell));
        let reading = GridReading {
            corners: lattice.corners(),
            givens: settled.givens,
            with_entries: entered
                .fold(settled.givens, |grid, digit| grid.with(digit.cell, digit.value)),
            doubts: (0..CELLS).filter(is_doubt).collect(),
            variant,
            solutions: settled.solutions,
            cut_out: Vec::new(),
        };
        let strays = strays.iter().filter(|&&stray| stray).count();
        Self { lattice, reading, strays, has_boxes: is_jigsaw || ruling.has_boxes(0, 0, 3, 3) }
    }

    /// Whether this is a Sudoku, rather than a table, a crossword or a hint grid.
    pub fn is_sudoku(&self) -> bool {
        let GridReading { givens, variant, solutions, .. } = &self.reading;
        let digits = givens.givens();
        let is_orderly = 3 * clashes(givens) <= digits;
        if solutions.unique().is_some() {
            self.strays <= digits / 2
        } else if self.has_boxes {
            self.strays <= 9.min(2 + digits / 3)
                && (*variant || digits >= FEWEST_DIGITS)
                && (is_orderly || self.strays <= 2)
        } else {
            self.strays <= 3 && digits >= FEWEST_GIVENS && is_orderly
        }
    }

    /// Of two attempts at one grid, the one with the lower number is the better. None is below 0.
    pub fn faults(&self) -> usize {
        let is_sound = self.reading.variant || self.reading.solutions.unique().is_some();
        self.reading.doubts.len() + 10 * usize::from(!is_sound)
    }

    pub fn is_full(&self) -> bool {
        self.reading.with_entries.givens() + self.reading.doubts.len() >= CELLS
    }

    pub fn has_entries(&self) -> bool {
        self.reading.with_entries != self.reading.givens
    }

    pub fn finish(self, picture: &RgbImage) -> GridReading {
        GridReading { cut_out: straighten::cut_out(picture, &self.lattice), ..self.reading }
    }
}

fn digits<'a>(picture: &RgbImage, lattice: &Lattice, sightings: &'a [Sighting]) -> Vec<Digit<'a>> {
    let digit = |(cell, sighting): (usize, &'a Sighting)| {
        let value = sighting.digit()?;
        Some(Digit { cell, value, sighting, style: Style::of(picture, lattice, cell, sighting) })
    };
    sightings.iter().enumerate().filter_map(digit).collect()
}

/// Whatever is no digit may be a smudge on an empty cell, or on any digit.
fn odds(sighting: &Sighting) -> Odds {
    let other = sighting.classes[OTHER];
    std::array::from_fn(|digit| {
        sighting.classes[digit] + other * if digit == 0 { 0.1 } else { 0.01 }
    })
}

fn clashes(grid: &Grid) -> usize {
    grid.conflicts().iter().filter(|&&clashes| clashes).count()
}
