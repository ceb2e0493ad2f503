//! A person's check of a puzzle that was read from a page.

use samedoku_solver::sudoku::solve::{Solutions, solve};

use crate::origin::{Origin, PictureReading};
use crate::record::Record;

const BREAKS_RULES: &str = "The digits as read break Sudoku’s rules.";
const NO_SOLUTION: &str = "The puzzle as read has no solution.";
const SEVERAL_SOLUTIONS: &str = "The puzzle as read has several solutions.";
const FLAWS: [&str; 3] = [BREAKS_RULES, NO_SOLUTION, SEVERAL_SOLUTIONS];

impl Record {
    /// Warns if the givens break the rules or have not one solution, and takes back an earlier
    /// warning of that kind.
    pub fn flag_flaws(&mut self) {
        self.retain_warnings(|warning| !FLAWS.contains(&warning));
        let Some(givens) = self.puzzle().givens_grid() else { return };
        match solve(&givens) {
            _ if !givens.obeys_rules() => self.warn(BREAKS_RULES),
            Solutions::None => self.warn(NO_SOLUTION),
            Solutions::Several if !self.puzzle().is_variant() => self.warn(SEVERAL_SOLUTIONS),
            Solutions::Several | Solutions::One(_) => {}
        }
    }

    /// Whether it was recognised from pixels, with a doubt or a flaw that nobody has looked at.
    pub fn needs_a_look(&self) -> bool {
        let has_flaw = || self.warnings().iter().any(|warning| FLAWS.contains(&warning.as_str()));
        let is_doubtful = |picture: &PictureReading| !picture.doubts.is_empty() || has_flaw();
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
        if self.origin().page().is_some() {
            self.flag_flaws();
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
