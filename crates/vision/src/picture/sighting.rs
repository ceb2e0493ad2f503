//! What the network sees in each cell of a lattice, and which way up the lattice is.

use super::cell::{Cell, Pixels, Print};
use super::lattice::Lattice;
use super::network::{CLASSES, DECORATED, HANDWRITTEN, Network, OTHER, probabilities};
use super::pyramid::Pyramid;
use super::straighten;

/// So many of the inkiest cells are read at each turn.
const TRIAL_CELLS: usize = 20;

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
    fn of(cell: &Cell, print: Print) -> Self {
        let ink = cell.ink(print);
        let outputs = Network::trained().run(&ink);
        let (handwritten, decorated) = (outputs[HANDWRITTEN], outputs[DECORATED]);
        let (contrast, classes) = (cell.contrast(print), probabilities(&outputs));
        Self { ink, contrast, classes, handwritten, decorated }
    }

    pub fn class(&self) -> usize {
        (0..CLASSES).max_by(|&a, &b| self.classes[a].total_cmp(&self.classes[b])).unwrap_or(0)
    }

    pub fn digit(&self) -> Option<u8> {
        Some(self.class()).filter(|class| (1..OTHER).contains(class)).map(|digit| digit as u8)
    }
}

/// Every cell, row by row.
pub fn sightings(pyramid: &Pyramid, lattice: &Lattice) -> Vec<Sighting> {
    let cells = straighten::cells(pyramid, lattice);
    let print = Print::of(&cells);
    cells.iter().map(|cell| Sighting::of(cell, print)).collect()
}

/// The lattice at the turn at which its digits look most like digits.
pub fn upright(pyramid: &Pyramid, lattice: &Lattice) -> Lattice {
    let legibility = |lattice: &Lattice| {
        let mut cells = straighten::cells(pyramid, lattice);
        let print = Print::of(&cells);
        cells.sort_by(|a, b| b.contrast(print).abs().total_cmp(&a.contrast(print).abs()));
        let sightings =
            cells.iter().take(TRIAL_CELLS).map(|cell| Sighting::of(cell, print).classes);
        let surest = |classes: &[f32]| classes.iter().copied().fold(0.0, f32::max);
        sightings.map(|classes| surest(&classes[1..OTHER]) - classes[OTHER]).sum::<f32>()
    };
    // Most pictures are upright, so another turn must be clearly better.
    let mut best = (legibility(lattice) + 1.0, lattice.clone());
    let mut turned = lattice.clone();
    for _ in 1..4 {
        if best.0 >= TRIAL_CELLS as f32 {
            break;
        }
        turned = turned.turned();
        let score = legibility(&turned);
        if score > best.0 {
            best = (score, turned.clone());
        }
    }
    best.1
}
