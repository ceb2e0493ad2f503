//! The one resumable comparison.

use samedoku_puzzle::{Both, Puzzle};

use crate::comparison::{Comparison, Stage};
use crate::evidence::Likeness;
use crate::finding::{Finding, excuse};
use crate::stock::Stock;
use crate::verdict::{Mode, Verdict};
use crate::words::Words;
use crate::{by_clues, classic};

/// The work on one lone pair, in slices of a few milliseconds.
pub struct Examination {
    comparison: Comparison,
    work: Work,
    stock: Option<Stock>,
}

enum Work {
    Classic(Box<classic::ClassicWork>),
    ByClues(Box<by_clues::ClueWork>),
    /// The sizes differ, so the verdict is all that can be said.
    Nothing,
}

impl Examination {
    /// Gives the verdict, and prepares the rest.
    pub fn new(puzzles: &Both<Puzzle>, mode: Mode) -> Self {
        let mut comparison = Comparison::new(Verdict::of(puzzles, mode));
        let work = match mode.classic_grids(puzzles) {
            Some(grids) => {
                Work::Classic(Box::new(classic::ClassicWork::new(grids, &mut comparison)))
            }
            None => by_clues::ClueWork::new(mode.compared(puzzles), &mut comparison)
                .map_or(Work::Nothing, |work| Work::ByClues(Box::new(work))),
        };
        if matches!(work, Work::Nothing) {
            let words = Words::none_across_sizes();
            comparison.findings.push(Finding { words, ..Finding::none(1.0) });
            comparison.stage = Stage::Finished;
        }
        Self { comparison, work, stock: Stock::well_known(mode.compared(puzzles).as_ref()) }
    }

    /// Does one slice of work. Returns whether all is finished.
    pub fn advance(&mut self) -> bool {
        let was_open = self.comparison.findings.is_empty();
        match &mut self.work {
            Work::Classic(work) => work.advance(&mut self.comparison),
            Work::ByClues(work) => work.advance(&mut self.comparison),
            Work::Nothing => {}
        }
        if was_open && !self.comparison.findings.is_empty() {
            self.qualify_findings();
        }
        self.comparison.stage == Stage::Finished
    }

    /// Allows for what no test of the pair can know: a common source, and what was not read.
    fn qualify_findings(&mut self) {
        let Comparison { findings, verdict, .. } = &mut self.comparison;
        if let Some(stock) = self.stock {
            excuse(findings, stock);
        }
        if verdict.is_partial() && !findings[0].copy {
            *findings = vec![Finding::not_checked(Words::not_checked(verdict.are_read_in_part))];
        } else if let Some(likeness) = findings[0].likeness().filter(|it| it.is_exact()) {
            let words = Words::exact(likeness == Likeness::Identical, verdict.givens_only);
            findings[0].words.headline = words.headline;
        }
    }

    /// What is known so far.
    pub fn comparison(&self) -> &Comparison {
        &self.comparison
    }

    /// Works to the end. `on_threads` gets the work for one sample, by its index, and gives back all
    /// [`SAMPLES`](samedoku_solver::sudoku::chance::SAMPLES) in order.
    pub fn finish(
        mut self,
        on_threads: impl FnOnce(&(dyn Fn(usize) -> usize + Sync)) -> Vec<usize>,
    ) -> Comparison {
        if let Work::Classic(work) = &self.work {
            self.comparison.distance_samples = on_threads(&|index| work.distance_sample(index));
        }
        self.run_to(Stage::Finished)
    }

    /// Works without a pause until `stage` begins.
    pub fn run_to(mut self, stage: Stage) -> Comparison {
        while self.comparison.stage < stage {
            self.advance();
        }
        self.comparison
    }
}
