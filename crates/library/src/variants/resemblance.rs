//! What a match amounts to, whatever the two puzzles are.

use samedoku_compare::by_clues;
use samedoku_compare::variant::{Overlay, clue_count};
use samedoku_puzzle::{Both, Disguise, Puzzle, Role};
use samedoku_solver::collection::Match;
use samedoku_solver::sudoku::FEWEST_GIVENS;

use super::query::has_searchable_clues;

/// Whether it has 9×9 givens that could be a puzzle by themselves.
pub fn has_searchable_givens(puzzle: &Puzzle) -> bool {
    puzzle.givens_grid().is_some_and(|grid| grid.givens() >= FEWEST_GIVENS)
}

/// Whether a match of these two puzzles' givens is worth listing. Where the clues of both are known,
/// those decide; and the few givens of a variant say nothing.
pub fn meet_by_givens(puzzles: Both<&Puzzle>) -> bool {
    puzzles.iter().all(|puzzle| puzzle.as_classic().is_some() || has_searchable_givens(puzzle))
        && !puzzles.iter().all(|puzzle| has_searchable_clues(puzzle))
}

/// What was compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// Two classics, or puzzles of which only the givens are known.
    Givens,
    /// Two variants, or puzzles of another size, with all their clues.
    Clues,
    /// A classic and a variant, found by their givens, which are this far apart.
    GivensOfVariant(usize),
}

/// The proof of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resemblance {
    /// What was compared.
    pub basis: Basis,
    /// It counts all clues that were read.
    pub distance: usize,
    /// Takes the puzzle that was looked for to the one that was found.
    pub disguise: Disguise,
}

impl Resemblance {
    /// Of a match between the puzzle that was looked for, as the original, and the one found.
    ///
    /// A [`Match`] has no room for a disguise of another size, so that of a match by clues is found
    /// again here.
    pub fn of(puzzles: Both<&Puzzle>, found: &Match) -> Self {
        let (distance, disguise) = (found.distance, found.transform.into());
        if puzzles.iter().all(|puzzle| has_searchable_clues(puzzle)) {
            let closest = by_clues::within(&puzzles.map(Puzzle::clone), distance.max(1));
            let identity = || Disguise::identity(puzzles.original.size());
            let disguise = closest.map_or_else(identity, |closest| closest.disguise);
            return Self { basis: Basis::Clues, distance, disguise };
        }
        let is_unread = puzzles.iter().any(|puzzle| puzzle.has_unread_clues());
        if is_unread || !puzzles.iter().any(|puzzle| puzzle.is_variant()) {
            return Self { basis: Basis::Givens, distance, disguise };
        }
        let others: usize = puzzles.iter().map(|it| clue_count(it) - it.given_count()).sum();
        Self { basis: Basis::GivensOfVariant(distance), distance: distance + others, disguise }
    }

    /// The two puzzles laid on one another, where their clues were compared.
    pub fn overlay(&self, puzzles: Both<&Puzzle>) -> Option<Overlay> {
        let overlay = || Overlay::new(&puzzles.map(Puzzle::clone), &self.disguise);
        (self.basis == Basis::Clues).then(overlay)?
    }

    /// The cells of the puzzle that was found which something that differs touches.
    pub fn edited_cells(&self, puzzles: Both<&Puzzle>) -> Vec<usize> {
        let of_givens = || Overlay::new(&puzzles.map(Puzzle::givens_only), &self.disguise);
        let Some(overlay) = self.overlay(puzzles).or_else(of_givens) else { return Vec::new() };
        let size = puzzles.suspect.size();
        let touched: Vec<usize> =
            overlay.edits.iter().flat_map(|it| it.item().cells(size)).collect();
        let as_laid = |cell| {
            if overlay.moved == Role::Suspect { self.disguise.source_of(cell) } else { cell }
        };
        (0..size.cells()).filter(|&cell| touched.contains(&as_laid(cell))).collect()
    }
}
