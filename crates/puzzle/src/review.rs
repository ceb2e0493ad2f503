//! A person's check of a puzzle that was read from a page.

use samedoku_solver::sudoku::solve::solve;

use crate::flaw::Flaw;
use crate::origin::{Origin, PictureReading};
use crate::record::Record;

impl Record {
    /// What is wrong with givens that were read from a page, and so may be misread.
    #[inline]
    pub fn flaw(&self) -> Option<Flaw> {
        let givens = self.origin().page().and_then(|_| self.puzzle().givens_grid())?;
        let flaw = Flaw::of(&givens, solve(&givens))?;
        (flaw != Flaw::SeveralSolutions || !self.puzzle().is_variant()).then_some(flaw)
    }

    /// Whether it was recognised from pixels, with a doubt or a flaw that nobody has looked at.
    pub fn needs_a_look(&self) -> bool {
        let is_doubtful = |it: &PictureReading| !it.doubts.is_empty() || self.flaw().is_some();
        self.origin().picture().is_some_and(|picture| !picture.checked && is_doubtful(picture))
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

    /// Notes that a person has compared every cell with the picture.
    pub fn mark_checked(&mut self) {
        if let Some(picture) = self.picture_mut() {
            picture.doubts.clear();
            picture.checked = true;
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
