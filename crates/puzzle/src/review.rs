//! A person's check of a puzzle that was read from a page.

use samedoku_solver::sudoku::solve::solve;

use crate::flaw::Flaw;
use crate::origin::{Origin, PictureReading};
use crate::puzzle::Puzzle;
use crate::record::Record;

/// What the rules say against a variant as it was read from pixels. Solving one takes too long to
/// do again, so its record keeps the sentence until a person has checked it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misgiving {
    /// Its cages cover the grid, and their sums have the wrong total.
    SumsDisagree,
    /// It has no solution by the usual meaning of its clues.
    NoSolution,
    /// The rules do not settle it, so they would not show a misreading.
    Unconfirmed,
}

impl Misgiving {
    const ALL: [Self; 3] = [Self::SumsDisagree, Self::NoSolution, Self::Unconfirmed];

    /// As a warning. Stored records are known by these very words, so they must not change.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::SumsDisagree => "The sums as read do not add up to those of a full grid.",
            Self::NoSolution => {
                "By the usual meaning of its clues, the puzzle as read has no solution."
            }
            Self::Unconfirmed => {
                "The rules alone do not confirm this reading, so compare it with the picture."
            }
        }
    }
}

impl Record {
    /// What is wrong with givens that were read from a page, and so may be misread.
    #[inline]
    pub fn flaw(&self) -> Option<Flaw> {
        let givens = self.origin().page().and_then(|_| self.puzzle().givens_grid())?;
        let flaw = Flaw::of(&givens, solve(&givens))?;
        let puzzle = self.puzzle();
        let applies = flaw != Flaw::SeveralSolutions && puzzle.regions().are_usual();
        (applies || !puzzle.is_variant()).then_some(flaw)
    }

    /// Whether it was recognised from pixels, cannot be right as it stands, and nobody has looked.
    pub fn seems_misread(&self) -> bool {
        let is_unsound = || {
            self.flaw().is_some()
                || self.has(Misgiving::SumsDisagree)
                || self.has(Misgiving::NoSolution)
        };
        self.origin().picture().is_some_and(|picture| !picture.checked && is_unsound())
    }

    fn has(&self, misgiving: Misgiving) -> bool {
        self.reader_warnings().iter().any(|warning| warning == misgiving.sentence())
    }

    /// Whether it was recognised from pixels, with a doubt or a flaw that nobody has looked at.
    pub fn needs_a_look(&self) -> bool {
        let is_doubtful =
            |it: &PictureReading| !it.doubts.is_empty() || self.has(Misgiving::Unconfirmed);
        self.origin().picture().is_some_and(|picture| !picture.checked && is_doubtful(picture))
            || self.seems_misread()
    }

    /// Puts a person's digit in a cell, or 0 for empty. That settles any doubt about the cell.
    pub fn set_given(&mut self, cell: usize, digit: u8) {
        let is_change = self.puzzle().givens().get(cell) != Some(&digit);
        self.set_puzzle(self.puzzle().clone().with_given(cell, digit));
        if let Some(picture) = self.picture_mut() {
            picture.doubts.retain(|&doubt| doubt != cell);
            picture.checked &= !is_change;
        }
    }

    /// Takes the puzzle as a person has drawn it. That settles the doubts where it differs.
    pub fn redraw(&mut self, puzzle: Puzzle) {
        let (former, size) = (self.puzzle().clone(), puzzle.size());
        let lacking = |one: &Puzzle, other: &Puzzle| -> Vec<usize> {
            let changed = one.clues().iter().filter(|clue| !other.clues().contains(clue));
            let cells =
                changed.flat_map(|clue| clue.all_points()).flat_map(|it| it.touching_cells());
            cells.filter_map(|cell| cell.cell(size)).collect()
        };
        let changed = [lacking(&former, &puzzle), lacking(&puzzle, &former)].concat();
        if let Some(picture) = self.picture_mut().filter(|_| former != puzzle) {
            picture.checked = false;
            picture.doubts.retain(|&cell| {
                former.size() == size
                    && former.givens().get(cell) == puzzle.givens().get(cell)
                    && !changed.contains(&cell)
            });
        }
        self.set_puzzle(puzzle);
    }

    /// Notes that a person has compared every cell with the picture.
    pub fn mark_checked(&mut self) {
        if let Some(picture) = self.picture_mut() {
            picture.doubts.clear();
            picture.checked = true;
            Misgiving::ALL.into_iter().for_each(|it| self.drop_warning(it.sentence()));
        }
    }

    fn picture_mut(&mut self) -> Option<&mut PictureReading> {
        if let Origin::Page { picture, .. } = self.origin_mut() {
            picture.as_deref_mut()
        } else {
            None
        }
    }
}
