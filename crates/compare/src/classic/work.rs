//! All tests of a lone pair, exactly and in slices.

use samedoku_puzzle::Both;
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::distance::{KeptSearch, Search, distance};
use samedoku_solver::sudoku::minlex::minlex;
use samedoku_solver::sudoku::solve::Solutions;

use super::pair::Pair;
use super::profile::Profile;
use super::sampling::Sampling;
use crate::comparison::{Closest, Comparison, Stage};
use crate::evidence::FindingKind;
use crate::finding::{Finding, findings};
use crate::rule::Scope;

/// The classic side of an [`Examination`](crate::Examination).
pub struct ClassicWork {
    profiles: Both<Profile>,
    closest: Search,
    kept: KeptSearch,
    sampling: Sampling,
}

impl ClassicWork {
    pub fn new(grids: Both<Grid>, comparison: &mut Comparison) -> Self {
        let profiles = grids.map(Profile::new);
        let unique = Pair::new(profiles.as_ref()).solutions();
        comparison.same_solution = unique.map(|it| minlex(&it.original) == minlex(&it.suspect));
        let work = Self {
            closest: Search::new(&grids.original, &grids.suspect),
            kept: KeptSearch::new(&grids.original, &grids.suspect),
            sampling: Sampling::new(profiles.as_ref()),
            profiles,
        };
        work.record_closest(comparison);
        work
    }

    pub fn advance(&mut self, comparison: &mut Comparison) {
        match comparison.stage {
            Stage::Measuring => {
                if self.closest.advance(Search::SLICE) {
                    comparison.stage = Stage::Testing;
                }
                self.record_closest(comparison);
            }
            Stage::Testing => {
                if self.kept.advance(Search::SLICE) {
                    self.conclude(comparison);
                    comparison.stage = Stage::Sampling;
                }
            }
            Stage::Sampling | Stage::Finished => {
                if self.sampling.advance(comparison) {
                    comparison.stage = Stage::Finished;
                }
            }
        }
    }

    pub fn distance_sample(&self, index: usize) -> usize {
        self.sampling.distance(index)
    }

    /// A similar pair keeps its verdict's disguise, which is the simplest.
    fn record_closest(&self, comparison: &mut Comparison) {
        if !comparison.verdict.is_similar() {
            let best = self.closest.best();
            comparison.closest =
                Some(Closest { distance: best.distance, disguise: best.transform.into() });
        }
    }

    fn conclude(&self, comparison: &mut Comparison) {
        let pair = Pair::new(self.profiles.as_ref());
        let kept = self.kept.best();
        let givens = self.profiles.as_ref().map(|profile| profile.givens().givens());
        // Solved grids obey the rules, so their distance takes a few milliseconds at most.
        let solutions = pair.solutions().map(|it| distance(&it.original, &it.suspect));
        comparison.kept = Some([kept.kept, givens.original.min(givens.suspect)]);
        comparison.notes.extend(pair.notes());
        let evidence = [
            pair.weigh_distance(self.closest.best()),
            Some(pair.weigh_kept(kept)),
            solutions.map(|closest| pair.weigh_solutions(closest)),
        ];
        comparison.findings = findings(evidence.into_iter().flatten(), Scope::Pair);
        if let Some((FindingKind::TooFewGivens, _)) = comparison.verdict.settled {
            comparison.findings = vec![Finding::too_few_givens(comparison.verdict.givens_only)];
        } else if comparison.findings[0].kind == FindingKind::None {
            let has_none = |it: &Profile| it.solutions() == Solutions::None;
            comparison.findings[0].words.allow_for_slips(self.profiles.as_ref().map(has_none));
        }
    }
}
