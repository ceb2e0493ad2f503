//! What a match amounts to, whatever the two puzzles are.

use samedoku_compare::variant::{Overlay, clue_count};
use samedoku_puzzle::{Both, Disguise, Puzzle, Role};

/// What was compared in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// All of two classics.
    Classics,
    /// All of two variants, or of two puzzles of another size.
    Clues,
    /// The givens of a classic and a variant, which has so many further clues.
    GivensOfVariant(usize),
    /// Their givens, since the clues of one at least were not read.
    GivensAlone,
}

impl Basis {
    /// That of any match between these two.
    pub fn of(puzzles: Both<&Puzzle>) -> Self {
        match puzzles.iter().filter(|puzzle| puzzle.as_classic().is_some()).count() {
            2 => Self::Classics,
            _ if puzzles.iter().any(|puzzle| puzzle.known().lacks_clues()) => Self::GivensAlone,
            0 => Self::Clues,
            _ => Self::GivensOfVariant(
                puzzles.iter().map(|it| clue_count(it) - it.given_count()).sum(),
            ),
        }
    }

    /// A match's distance, with every clue that was read counted in.
    pub fn whole_distance(self, distance: usize) -> usize {
        if let Self::GivensOfVariant(clues) = self { distance + clues } else { distance }
    }

    /// What was compared of the first puzzle, laid on the second by a match's disguise.
    pub fn overlay(self, puzzles: Both<&Puzzle>, disguise: &Disguise) -> Option<Overlay> {
        let compared = if self == Self::Clues { Puzzle::clone } else { Puzzle::givens_only };
        Overlay::new(&puzzles.map(compared), disguise)
    }

    /// The cells of the second puzzle which something that differs touches.
    pub fn edited_cells(self, puzzles: Both<&Puzzle>, disguise: &Disguise) -> Vec<usize> {
        let Some(overlay) = self.overlay(puzzles, disguise) else { return Vec::new() };
        let size = puzzles.suspect.size();
        let touched: Vec<usize> =
            overlay.edits.iter().flat_map(|it| it.item().cells(size)).collect();
        let as_laid =
            |cell| if overlay.moved == Role::Suspect { disguise.source_of(cell) } else { cell };
        (0..size.cells()).filter(|&cell| touched.contains(&as_laid(cell))).collect()
    }
}
