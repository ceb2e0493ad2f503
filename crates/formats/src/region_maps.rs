//! Grids that show which region each cell lies in.

use samedoku_puzzle::{Parts, Puzzle, Regions, Size};

use crate::cells::patches;

/// The regions that these labels show, if they cut a square into equal pieces that are not its lines.
pub fn of_labels<T: PartialEq>(labels: &[T]) -> Option<Regions> {
    let size = Size::new(labels.len().isqrt()).filter(|size| size.cells() == labels.len())?;
    let side = size.side();
    // Nearly all puzzles fail one of these first tests.
    let is_first = |label: &&T| **label == labels[0];
    if !(is_first(&&labels[1]) || is_first(&&labels[side]))
        || labels.iter().filter(is_first).count() % side != 0
    {
        return None;
    }
    let patches = patches(side, |cell| &labels[cell]);
    let patch_of = |cell| patches.iter().position(|patch| patch.contains(&cell));
    (patches.iter().all(|patch| patch.len() == side))
        .then(|| Regions::from_labels(size, patch_of))
        .filter(|regions| *regions != Regions::none(size))
}

/// As [`of_labels`], for a word with a letter or a digit for each cell.
pub fn of_word(word: &str) -> Option<Regions> {
    of_labels(word.as_bytes()).filter(|_| word.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

/// The jigsaw with these regions, if `puzzle` is of their size and has none of its own.
pub fn jigsaw(puzzle: &Puzzle, regions: &Regions) -> Option<Puzzle> {
    let fits = puzzle.size() == regions.size() && puzzle.regions().are_usual();
    fits.then(|| Puzzle::new(Parts { regions: regions.clone(), ..puzzle.to_parts() }).ok())?
}

/// Whether no region holds a given twice.
pub fn are_obeyed(puzzle: &Puzzle) -> bool {
    let regions = puzzle.regions();
    let mut seen = std::collections::HashSet::new();
    let mut givens = puzzle.givens().iter().enumerate().filter(|&(_, &digit)| digit != 0);
    givens.all(|(cell, digit)| seen.insert((regions.of(cell), digit)))
}
