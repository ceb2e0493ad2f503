//! One shard's share of a search at a chosen distance.

use samedoku_puzzle::Puzzle;
use samedoku_search::{Criteria, List, Match, Pairing, Pass};
use samedoku_solver::collection::KeyKind;
use samedoku_solver::sudoku::solve::solve;

use super::question::{Question, Subject};
use crate::collection::{CHUNK_PUZZLES, Span, spans};
use crate::error::Result;
use crate::library::Library;
use crate::monitor::{Monitor, Stage};
use crate::shard::Shard;
use crate::storage::Storage;

/// Every shard builds the same index of queries, so each gets only this fraction of the room.
const INDEX_SHARE: usize = 8;

impl<S: Storage> Library<S> {
    /// Does a shard's share of a search by `criteria`, and hands the matches to `found` as they come.
    pub async fn sweep(
        &self,
        question: &Question,
        criteria: Criteria,
        shard: Shard,
        found: &mut dyn FnMut(Vec<Match>),
        monitor: &impl Monitor,
    ) -> Result<()> {
        self.work_as(shard);
        let (targets, piece) = shard.share(spans(&question.targets));
        let mut run = ShardRun { library: self, monitor, targets, piece, done: 0, total: 0 };
        match &question.subject {
            Subject::Puzzle(sought) => {
                run.for_puzzle(sought.record.puzzle(), criteria, found).await
            }
            _ => run.for_collection(question, criteria, found).await,
        }
    }
}

struct ShardRun<'a, S, M> {
    library: &'a Library<S>,
    monitor: &'a M,
    /// Those that are still to be swept.
    targets: Vec<Span<'a>>,
    /// This shard's piece of each.
    piece: Shard,
    /// Counted in sweeps of one chunk of queries through one chunk of targets.
    done: usize,
    total: usize,
}

impl<S: Storage, M: Monitor> ShardRun<'_, S, M> {
    /// Near copies come first, so that they do not wait for a new collection to be solved.
    async fn for_puzzle(
        &mut self,
        puzzle: &Puzzle,
        criteria: Criteria,
        found: &mut dyn FnMut(Vec<Match>),
    ) -> Result<()> {
        let pass =
            |criteria| Pass::of_pairs(List::from_iter([puzzle.clone()]), 0, criteria, Pairing::Any);
        self.total = self.targets.len();
        self.take(&pass(Criteria { solutions: false, ..criteria }), &[], 1, found).await?;
        if criteria.solutions
            && puzzle.givens_grid().is_some_and(|it| solve(&it).unique().is_some())
        {
            self.library.fill_own_keys(&self.targets, KeyKind::Solution, self.monitor).await?;
            self.done = 0;
            let further = &mut |mut matches: Vec<Match>| {
                matches.retain(|found| found.distance > criteria.within);
                found(matches);
            };
            self.take(&pass(criteria), &[KeyKind::Solution], 1, further).await?;
        }
        Ok(())
    }

    async fn for_collection(
        &mut self,
        question: &Question,
        criteria: Criteria,
        found: &mut dyn FnMut(Vec<Match>),
    ) -> Result<()> {
        let (source, sources) = (&question.source()[0], spans(question.source()));
        let keys: Vec<KeyKind> = criteria.useful_keys(source.puzzles).collect();
        for &kind in &keys {
            let all = [&sources[..], &self.targets].concat();
            self.library.fill_own_keys(&all, kind, self.monitor).await?;
        }
        let has_many_variants = source.variants > List::MOST_VARIANTS_SOUGHT;
        let most = if has_many_variants { 1 } else { criteria.most_queries() / INDEX_SHARE };
        let rounds = sources.chunks(most.div_ceil(CHUNK_PUZZLES));
        let pairing = if question.is_audit() { Pairing::Later } else { Pairing::Any };
        let is_reached =
            |round: &[Span], span: &Span| pairing == Pairing::Any || span.first >= round[0].first;
        for round in rounds.clone() {
            self.total +=
                self.targets.iter().filter(|it| is_reached(round, it)).count() * round.len();
        }
        for round in rounds {
            let mut sought = List::default();
            for span in round {
                sought.append(&self.library.list(span, &keys, self.monitor).await?.part(0));
            }
            self.targets.retain(|span| is_reached(round, span));
            let pass = Pass::of_pairs(sought, round[0].first, criteria, pairing);
            self.take(&pass, &keys, round.len(), found).await?;
        }
        Ok(())
    }

    /// Takes a pass, which looks for so many `chunks`, through the targets.
    async fn take(
        &mut self,
        pass: &Pass<Vec<Match>>,
        keys: &[KeyKind],
        chunks: usize,
        found: &mut dyn FnMut(Vec<Match>),
    ) -> Result<()> {
        let mut unreported = Vec::new();
        for span in &self.targets {
            let list = self.library.list(span, keys, self.monitor).await?;
            let part = list.part(span.first).piece(self.piece.number, self.piece.of);
            let mut sweep = pass.sweep(&part);
            while !sweep.step(&mut unreported) {
                if self.monitor.pause().await? {
                    found(std::mem::take(&mut unreported));
                    let done = self.done as f64 + chunks as f64 * sweep.progress();
                    self.monitor.report(Stage::Comparing, done / self.total as f64);
                }
            }
            self.done += chunks;
        }
        found(unreported);
        Ok(())
    }
}
