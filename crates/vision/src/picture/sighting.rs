//! What the network sees in each cell of a lattice, and which way up the lattice is.

use samedoku_solver::sudoku::FEWEST_GIVENS;

use super::cell::{Cell, Pixels, Print, SIDE, inner, quantile};
use super::lattice::Lattice;
use super::network::{CLASSES, DECORATED, HANDWRITTEN, Network, OTHER, probabilities};
use super::pyramid::Pyramid;
use super::straighten;

/// So many of the inkiest cells are read at each turn.
const TRIAL_CELLS: usize = 20;
/// A cell that is read with less confidence gets a second look.
const SURE: f32 = 0.999;
/// The height of the digits that the network reads best, in pixels.
pub const BEST_HEIGHT: f32 = 19.0;
/// Digits up to this height are small enough to pass for pencil marks.
const SMALL_PRINT: f32 = 11.0;
/// Enlarged further, a digit a little off its cell's middle would be cut.
const MOST_ZOOM: f32 = 2.4;

pub struct Sighting {
    pub ink: Pixels,
    /// Ink less paper, in grey levels.
    pub contrast: f32,
    pub classes: [f32; CLASSES],
    /// The log odds that the digit is handwritten, by its shape alone.
    pub handwritten: f32,
    /// The log odds of a cage, line or dot.
    pub decorated: f32,
}

impl Sighting {
    pub fn of(cell: &Cell, print: Print) -> Self {
        let ink = cell.ink(print);
        let outputs = Network::trained().run(&ink);
        let (handwritten, decorated) = (outputs[HANDWRITTEN], outputs[DECORATED]);
        let (contrast, classes) = (cell.contrast(print), probabilities(&outputs));
        Self { ink, contrast, classes, handwritten, decorated }
    }

    /// Weighs in another view of the same cell, by the geometric mean.
    fn merge(&mut self, other: &Self) {
        let both: [f32; CLASSES] = std::array::from_fn(|class| {
            (self.classes[class].max(1e-12).ln() + other.classes[class].max(1e-12).ln()) / 2.0
        });
        self.classes = probabilities(&both);
    }

    /// The darkest ink near the middle.
    pub fn peak(&self) -> f32 {
        peak(&self.ink)
    }

    /// The most rows of pixels in a run that hold ink near the middle.
    pub fn height(&self) -> f32 {
        height(&self.ink)
    }

    pub fn class(&self) -> usize {
        (0..CLASSES).max_by(|&a, &b| self.classes[a].total_cmp(&self.classes[b])).unwrap_or(0)
    }

    /// The likeliest digit, unless the cell is empty.
    pub fn digit(&self) -> Option<u8> {
        let likeliest = (1..OTHER).max_by(|&a, &b| self.classes[a].total_cmp(&self.classes[b]))?;
        (self.class() != 0).then_some(likeliest as u8)
    }
}

/// Every cell, row by row. Those that are hard to read get a second look, at the best size.
pub fn sightings(pyramid: &Pyramid, lattice: &Lattice, zoom: f32) -> Vec<Sighting> {
    let cells = straighten::cells(pyramid, lattice, zoom);
    let print = Print::of(&cells);
    let first = cells.iter().map(|cell| Sighting::of(cell, print)).collect();
    with_second_looks(first, pyramid, lattice, zoom, print)
}

fn with_second_looks(
    mut sightings: Vec<Sighting>,
    pyramid: &Pyramid,
    lattice: &Lattice,
    zoom: f32,
    print: Print,
) -> Vec<Sighting> {
    let digits = sightings.iter().filter(|cell| cell.digit().is_some());
    let height = quantile(&mut digits.map(Sighting::height).collect::<Vec<_>>(), 0.5);
    let zoom = zoom * (BEST_HEIGHT / height.max(1.0)).clamp(0.9, 1.4);
    for (cell, sighting) in sightings.iter_mut().enumerate() {
        // Enlarged, a pencil mark would pass for a digit.
        if sighting.class() != 0 && sighting.classes[sighting.class()] < SURE {
            sighting.merge(&Sighting::of(&straighten::cell(pyramid, lattice, cell, zoom), print));
        }
    }
    sightings
}

/// How much to enlarge the cells of a grid in which even the inkiest marks are small.
pub fn zoom_for_small_print(pyramid: &Pyramid, lattice: &Lattice) -> Option<f32> {
    let cells = straighten::cells(pyramid, lattice, 1.0);
    let print = Print::of(&cells);
    let heights =
        inkiest(&cells, print, FEWEST_GIVENS).into_iter().map(|it| height(&cells[it].ink(print)));
    let height = quantile(&mut heights.collect::<Vec<_>>(), 0.5);
    (height <= SMALL_PRINT).then(|| (BEST_HEIGHT / height).min(MOST_ZOOM))
}

/// The places of so many cells that have the most ink.
fn inkiest(cells: &[Cell], print: Print, count: usize) -> Vec<usize> {
    let (mut places, ink) =
        (Vec::from_iter(0..cells.len()), |it: usize| cells[it].contrast(print).abs());
    places.sort_by(|&one, &other| ink(other).total_cmp(&ink(one)));
    places.truncate(count);
    places
}

fn peak(ink: &Pixels) -> f32 {
    quantile(&mut inner(7).map(|pixel| ink[pixel]).collect::<Vec<_>>(), 0.975)
}

fn height(ink: &Pixels) -> f32 {
    let faintest = 0.4 * peak(ink);
    let is_inked = |row: &[f32; SIDE]| row[8..SIDE - 8].iter().any(|&ink| ink > faintest);
    let runs = ink.as_chunks().0[2..SIDE - 2].split(|row| !is_inked(row));
    runs.map(<[_]>::len).max().unwrap_or(0) as f32
}

/// The lattice at the turn at which its digits look most like digits, and its [`sightings`].
pub fn upright(pyramid: &Pyramid, lattice: &Lattice, zoom: f32) -> (Lattice, Vec<Sighting>) {
    let cells = straighten::cells(pyramid, lattice, zoom);
    let print = Print::of(&cells);
    let first = Vec::from_iter(cells.iter().map(|cell| Sighting::of(cell, print)));
    let trial = inkiest(&cells, print, TRIAL_CELLS);
    let doubt = |Sighting { classes, .. }: &Sighting| {
        1.0 + classes[OTHER] - classes[1..OTHER].iter().copied().fold(0.0, f32::max)
    };
    // Most pictures are upright, so another turn must be clearly better.
    let mut least = trial.iter().map(|&it| doubt(&first[it])).sum::<f32>() - 1.0;
    let mut trial = Vec::from_iter(trial.iter().map(|&it| cells[it].clone()));
    let (mut turned, mut best) = (lattice.clone(), None);
    for _ in 1..4 {
        if least <= 0.0 {
            break;
        }
        turned = turned.turned();
        trial = trial.iter().map(Cell::turned).collect();
        let total = trial.iter().try_fold(0.0, |sum, cell| {
            Some(sum + doubt(&Sighting::of(cell, print))).filter(|&sum| sum < least)
        });
        if let Some(total) = total {
            (least, best) = (total, Some(turned.clone()));
        }
    }
    match best {
        Some(turned) => (turned.clone(), sightings(pyramid, &turned, zoom)),
        None => (lattice.clone(), with_second_looks(first, pyramid, lattice, zoom, print)),
    }
}
