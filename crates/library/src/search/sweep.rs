//! One shard's share of a search of stored collections.

use samedoku_solver::collection::{Block, Criteria, KeyKind, Match};
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::solve::solve;

use super::question::{Question, Subject};
use super::round::Round;
use super::variant_sweep::VariantSweep;
use crate::collection::{CHUNK_PUZZLES, Span, spans};
use crate::error::Result;
use crate::library::Library;
use crate::monitor::{Monitor, Stage};
use crate::shard::Shard;
use crate::storage::Storage;

/// Every shard builds the same index of queries, so each gets only this fraction of the room.
const INDEX_SHARE: usize = 8;

impl<S: Storage> Library<S> {
    /// Does a shard's share of a search, and hands the matches to `found` as they come.
    pub async fn sweep(
        &self,
        question: &Question,
        shard: Shard,
        found: &mut dyn FnMut(Vec<Match>),
        monitor: &impl Monitor,
    ) -> Result<()> {
        self.work_as(shard);
        let (mut targets, part) = shard.share(spans(&question.targets));
        VariantSweep { library: self, monitor, question, part }.run(&targets, found).await?;
        targets.retain(|span| span.collection.searched() > span.collection.variants);
        if targets.is_empty() {
            return Ok(());
        }
        let mut sweep =
            GridSweep { library: self, monitor, found, targets, part, done: 0, total: 0 };
        match &question.subject {
            Subject::Puzzle(sought) => match sought.record.puzzle().givens_grid() {
                Some(grid) => sweep.for_grid(grid, question.criteria).await,
                None => Ok(()),
            },
            _ => sweep.for_collection(question).await,
        }
    }
}

/// The part of a sweep that finds stored classics.
struct GridSweep<'a, S, M> {
    library: &'a Library<S>,
    monitor: &'a M,
    found: &'a mut dyn FnMut(Vec<Match>),
    targets: Vec<Span<'a>>,
    /// This shard's part of each target.
    part: Shard,
    /// Counted in scans of one chunk of queries through one chunk of targets.
    done: usize,
    total: usize,
}

/// A round, and how it is taken through the targets.
struct PlannedRound {
    round: Round,
    keys: Vec<KeyKind>,
    /// How many chunks of queries it has.
    weight: usize,
    /// Closer matches are already known.
    least_distance: usize,
}

impl<S: Storage, M: Monitor> GridSweep<'_, S, M> {
    /// Near copies come first, so that they do not wait for a new collection to be solved.
    async fn for_grid(&mut self, grid: Grid, criteria: Criteria) -> Result<()> {
        let planned = |solutions, least_distance| {
            let criteria = Criteria { solutions, ..criteria };
            let round = Round::new(criteria, Block::from_iter([grid]), 0, false);
            PlannedRound {
                round,
                keys: criteria.useful_keys(1).collect(),
                weight: 1,
                least_distance,
            }
        };
        self.total = self.targets.len();
        self.scan(&planned(false, 0)).await?;
        if criteria.solutions && solve(&grid).unique().is_some() {
            self.library.fill_own_keys(&self.targets, KeyKind::Solution, self.monitor).await?;
            self.done = 0;
            self.scan(&planned(true, criteria.within + 1)).await?;
        }
        Ok(())
    }

    async fn for_collection(&mut self, question: &Question) -> Result<()> {
        let (criteria, sources) = (question.criteria, spans(question.source()));
        let keys: Vec<KeyKind> = criteria.useful_keys(question.queries()).collect();
        for &kind in &keys {
            let all = [&sources[..], &self.targets].concat();
            self.library.fill_own_keys(&all, kind, self.monitor).await?;
        }
        let runs = sources.chunks((criteria.most_queries() / INDEX_SHARE).div_ceil(CHUNK_PUZZLES));
        for run in runs.clone() {
            let is_reached = |span: &&Span| !question.is_audit() || span.first >= run[0].first;
            self.total += self.targets.iter().filter(is_reached).count() * run.len();
        }
        for run in runs {
            let mut queries = Block::default();
            for span in run {
                let block = self.library.keyed_block(span, &keys, self.monitor).await?;
                queries.append(&block.borrow(), 0..span.puzzles());
            }
            let round = Round::new(criteria, queries, run[0].first, question.is_audit());
            self.scan(&PlannedRound {
                round,
                keys: keys.clone(),
                weight: run.len(),
                least_distance: 0,
            })
            .await?;
        }
        Ok(())
    }

    async fn scan(
        &mut self,
        PlannedRound { round, keys, weight, least_distance }: &PlannedRound,
    ) -> Result<()> {
        let mut unreported = Vec::new();
        for span in self.targets.iter().filter(|span| span.first >= round.first_target()) {
            let block = self.library.keyed_block(span, keys, self.monitor).await?;
            let mut scan = round.scan(&block.borrow(), span.first, self.part);
            while !scan.is_done() {
                let matches = round.step(&mut scan, &block.borrow()).into_iter();
                unreported.extend(matches.filter(|found| found.distance >= *least_distance));
                if self.monitor.pause().await? {
                    (self.found)(std::mem::take(&mut unreported));
                    let done = self.done as f64 + *weight as f64 * f64::from(scan.progress());
                    self.monitor.report(Stage::Comparing, done / self.total as f64);
                }
            }
            self.done += weight;
        }
        (self.found)(unreported);
        Ok(())
    }
}
