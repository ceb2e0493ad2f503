//! The comparison of a lone pair by its clues, in slices.

use samedoku_constraints::{Answer, Solving};
use samedoku_puzzle::{Both, Class, Puzzle};

use super::judging::{further_evidence, weigh};
use crate::classic::Profile;
use crate::comparison::{Closest, Comparison, Note, Stage};
use crate::evidence::{FindingKind, Likeness};
use crate::finding::findings;
use crate::rule::Scope;
use crate::solutions::Solution;
use crate::variant::{ClosestSearch, Edit, FEWEST_COMMON, Item, Overlay, Shared, clue_count};
use crate::words::Words;

/// The side of an [`Examination`](crate::Examination) for all but two 9×9 grids of givens.
pub struct ClueWork {
    puzzles: Both<Puzzle>,
    search: ClosestSearch,
    /// Missing where the solutions could add nothing.
    solving: Option<Both<Solving>>,
}

impl ClueWork {
    /// There is none for puzzles of different sizes.
    pub fn new(puzzles: Both<Puzzle>, comparison: &mut Comparison) -> Option<Self> {
        let search = match comparison.verdict.proof {
            Ok(_) => ClosestSearch::up_to(&puzzles, 0),
            Err(_) => ClosestSearch::new(&puzzles),
        };
        let unsolved = Some(puzzles.as_ref()).filter(|_| !comparison.verdict.is_similar());
        let solving = unsolved.and_then(|it| it.map(Solution::solving).transpose());
        let work = Self { search: search?, puzzles, solving };
        work.record_closest(comparison);
        Some(work)
    }

    pub fn advance(&mut self, comparison: &mut Comparison) {
        match comparison.stage {
            Stage::Measuring => {
                if comparison.verdict.is_similar() || self.search.advance() {
                    comparison.stage = Stage::Testing;
                }
                self.record_closest(comparison);
            }
            Stage::Testing => {
                let solving = self.solving.as_mut();
                if solving.is_none_or(|it| it.original.advance() && it.suspect.advance()) {
                    self.conclude(comparison);
                    comparison.stage = Stage::Finished;
                }
            }
            Stage::Sampling | Stage::Finished => {}
        }
    }

    fn record_closest(&self, comparison: &mut Comparison) {
        let proof = comparison.verdict.proof.as_ref();
        let disguise = proof.unwrap_or(self.search.disguise()).clone();
        let distance = if proof.is_ok() { 0 } else { self.search.distance() };
        let is_bound = distance > 0 && !self.search.is_exact();
        comparison.clues =
            Overlay::new(&self.puzzles, &disguise).map(|it| it.differences(is_bound));
        comparison.closest = Some(Closest { distance, disguise });
    }

    fn conclude(&self, comparison: &mut Comparison) {
        let disguise = comparison.closest.as_ref().map(|closest| closest.disguise.clone());
        let of_clues = disguise.clone().and_then(|disguise| {
            let overlay = Overlay::new(&self.puzzles, &disguise)?;
            comparison.notes.extend(notes(&overlay));
            weigh(&self.puzzles, &overlay, disguise)
        });
        if comparison.verdict.is_similar() {
            comparison.findings = findings(of_clues, Scope::Pair);
            return;
        }
        let solved = self.solving.as_ref().and_then(|solving| {
            Both::from_fn(|role| Solution::after(&self.puzzles[role], &solving[role])).transpose()
        });
        let solved = solved.as_ref().map(Both::as_ref);
        let further =
            further_evidence(&self.puzzles, solved, disguise.as_ref(), Scope::Pair, Profile::new);
        comparison.same_solution = solved
            .filter(|both| both.iter().all(|solution| solution.can_be_lined_up()))
            .map(|_| further.iter().any(|it| it.likeness == Likeness::SameSolution));
        comparison.findings = findings(of_clues.into_iter().chain(further), Scope::Pair);
        let headline = &mut comparison.findings[0];
        if headline.kind == FindingKind::None {
            let has_few_clues = self.puzzles.iter().all(|it| clue_count(it) < FEWEST_COMMON);
            headline.words = if has_few_clues {
                Words::too_few_clues(FEWEST_COMMON)
            } else {
                Words::none_by_clues(comparison.same_solution)
            };
            if let Some(solving) = &self.solving {
                let has_none = |it: &Solving| matches!(it.answer(), Answer::None);
                headline.words.allow_for_slips(solving.as_ref().map(has_none));
            }
        }
    }
}

/// The facts about two puzzles that are lined up which are no evidence.
pub fn notes(overlay: &Overlay) -> impl Iterator<Item = Note> + use<> {
    let is_layout = |item: &Item| match item {
        Item::Given { .. } => false,
        Item::Region(_) => true,
        Item::Clue(clue) => clue.class() == Class::Cage,
    };
    let moves_layout =
        |edit: &Edit| is_layout(edit.item()) && !matches!(edit, Edit::Changed { .. });
    let items = overlay.common.iter().chain(overlay.edits.iter().map(Edit::item));
    let shares_layout = items.filter(|item| is_layout(item)).count()
        >= overlay.puzzles.suspect.size().side()
        && !overlay.edits.is_empty()
        && !overlay.edits.iter().any(moves_layout);
    let shares_stock =
        !overlay.edits.is_empty() && Shared::of(overlay).common() < overlay.common.len();
    let notes = [(shares_layout, Note::SharedCages), (shares_stock, Note::StockFigures)];
    notes.into_iter().filter_map(|(holds, note)| holds.then_some(note))
}
