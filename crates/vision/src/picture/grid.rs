//! Reads the puzzle in a lattice of 9×9.

use image::RgbImage;
use samedoku_classic::solve::Solutions;
use samedoku_classic::{CELLS, FEWEST_GIVENS, Grid};

use super::finder::Ruling;
use super::givens::Givens;
use super::lattice::Lattice;
use super::network::OTHER;
use super::pyramid::Pyramid;
use super::reading::GridReading;
use super::rules::settle;
use super::sighting::{Sighting, sightings, upright, zoom_for_small_print};
use super::straighten;
use super::style::PrintStyle;

/// A grid is plainly a variant if so many cells hold a cage, line or dot at these log odds. A crease
/// can pass for a shorter line.
const PLAINLY_DECORATED: (usize, f32) = (6, 3.0);
/// Less will do if its givens leave several solutions, as those of most variants do.
const LIKELY_DECORATED: (usize, f32) = (3, 0.0);
/// Fewer digits than this make no classic puzzle worth a look.
const FEWEST_DIGITS: usize = 8;
/// To lack a single solution is as bad as so many doubts, and then to lack lines is as bad again.
const FLAW_IN_DOUBTS: usize = 20;
/// A ruled grid has this share of its lines.
const RULED: f32 = 0.8;

/// One reading of a lattice, which may prove to be no Sudoku.
pub struct Attempt {
    pub lattice: Lattice,
    /// Without its cut-out.
    reading: GridReading,
    /// The cells that hold something other than a digit, or lie outside the picture.
    strays: usize,
    /// Whether nearly all its lines are drawn.
    is_ruled: bool,
    has_boxes: bool,
}

impl Attempt {
    pub fn new(picture: &RgbImage, pyramid: &Pyramid, lattice: &Lattice) -> Self {
        let plain = Self::enlarged(picture, pyramid, lattice, 1.0);
        let may_be_small_print = plain.is_ruled && (plain.faults() > 0 || !plain.is_puzzle());
        let zoom = may_be_small_print.then(|| zoom_for_small_print(pyramid, lattice)).flatten();
        // Enlarged, pencil marks pass for digits, but they make no puzzle.
        let enlarged = zoom.map(|zoom| Self::enlarged(picture, pyramid, lattice, zoom));
        let is_better =
            |it: &Self| it.is_puzzle() && (!plain.is_puzzle() || it.faults() < plain.faults());
        enlarged.filter(is_better).unwrap_or(plain)
    }

    fn enlarged(picture: &RgbImage, pyramid: &Pyramid, lattice: &Lattice, zoom: f32) -> Self {
        let lattice = upright(pyramid, lattice, zoom);
        let sightings = sightings(pyramid, &lattice, zoom);
        let ruling = Ruling::of(pyramid, &lattice);
        let style = |(cell, sighting)| PrintStyle::of(picture, &lattice, cell, sighting, zoom);
        let givens =
            Givens::of(&sightings, &sightings.iter().enumerate().map(style).collect::<Vec<_>>());
        let is_decorated = |(cells, odds): (usize, f32)| {
            sightings.iter().filter(|cell| cell.decorated > odds).count() >= cells
        };
        let settled = settle(&givens.odds, is_decorated(PLAINLY_DECORATED));
        let is_jigsaw = settled.solutions.unique().is_none() && ruling.is_jigsaw();
        let variant = is_jigsaw
            || is_decorated(PLAINLY_DECORATED)
            || settled.solutions == Solutions::Several && is_decorated(LIKELY_DECORATED);

        let is_stray =
            |(centre, cell): (_, &Sighting)| !pyramid.holds(centre) || cell.class() == OTHER;
        let strays: Vec<bool> = lattice.cell_centres().zip(&sightings).map(is_stray).collect();
        let is_doubt =
            |cell: &usize| settled.doubts[*cell] || strays[*cell] || givens.doubts.contains(cell);
        let entered = givens.entries.iter();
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
        Self {
            lattice,
            reading,
            strays,
            is_ruled: ruling.drawn_share(0, 0) >= RULED,
            has_boxes: is_jigsaw || ruling.has_boxes(0, 0, 3, 3),
        }
    }

    /// Whether this is a Sudoku, rather than a table, a crossword or a hint grid. The less its
    /// lines say so, the more its digits must.
    pub fn is_sudoku(&self) -> bool {
        let GridReading { givens, variant, .. } = &self.reading;
        let (digits, clashes) = (givens.givens(), clashes(givens));
        let is_orderly = 3 * clashes <= digits;
        if self.is_puzzle() {
            self.strays <= digits / 2
        } else if self.is_ruled && self.has_boxes {
            let most_strays = if is_orderly { 9.min(2 + digits / 3) } else { 2 };
            self.strays <= most_strays && (*variant || digits >= FEWEST_DIGITS)
        } else if self.is_ruled {
            self.strays <= 3 && digits >= FEWEST_GIVENS && is_orderly
        } else {
            self.strays == 0 && digits >= FEWEST_GIVENS && clashes <= 3
        }
    }

    /// Whether its givens have one solution by the classic rules.
    pub fn is_puzzle(&self) -> bool {
        self.reading.solutions.unique().is_some()
    }

    fn is_sound(&self) -> bool {
        self.is_puzzle() || self.reading.variant && self.reading.givens.obeys_rules()
    }

    /// Of two attempts at one grid, the one with fewer is the better.
    pub fn faults(&self) -> usize {
        if self.is_sound() {
            return self.reading.doubts.len();
        }
        // Few doubts say nothing for an unsound reading: a wrong lattice may miss the hard cells.
        FLAW_IN_DOUBTS * (1 + usize::from(!self.is_ruled))
    }

    /// Whether it is an answer rather than a puzzle. Answers are printed small, and read badly.
    pub fn is_full(&self) -> bool {
        let cells = self.reading.with_entries.cells();
        (0..CELLS).filter(|cell| cells[*cell] == 0 && !self.reading.doubts.contains(cell)).count()
            <= 3
    }

    /// The better of two attempts at one place, or the first of two as good. Where both are sound
    /// and nearly agree, the cells in which they differ are doubts.
    pub fn better(self, other: Self) -> Self {
        let (mut best, worse) =
            if other.faults() < self.faults() { (other, self) } else { (self, other) };
        let (own, others) = (best.reading.givens, worse.reading.givens);
        if worse.is_sound() && own.differences(&others) <= 3 {
            let differs = |cell: &usize| {
                own.cells()[*cell] != others.cells()[*cell] && !worse.reading.doubts.contains(cell)
            };
            best.reading.doubts = (0..CELLS)
                .filter(|cell| best.reading.doubts.contains(cell) || differs(cell))
                .collect();
        }
        best
    }

    pub fn finish(self, picture: &RgbImage) -> GridReading {
        GridReading { cut_out: straighten::cut_out(picture, &self.lattice), ..self.reading }
    }
}

fn clashes(grid: &Grid) -> usize {
    grid.conflicts().iter().filter(|&&clashes| clashes).count()
}
