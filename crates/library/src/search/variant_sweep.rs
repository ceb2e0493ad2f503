//! The part of a sweep that finds stored variants, and puzzles of other sizes.

use std::rc::Rc;

use samedoku_solver::collection::{Block, Criteria, Match};
use samedoku_solver::sudoku::Transform;

use super::question::{Question, Subject};
use super::round::Round;
use crate::collection::{Span, spans};
use crate::error::Result;
use crate::library::Library;
use crate::monitor::{Monitor, Stage};
use crate::shard::Shard;
use crate::storage::Storage;
use crate::variants::{Index, Query, has_searchable_givens};

/// A match by clues. [`Resemblance`](crate::variants::Resemblance) gives its disguise.
pub(super) fn match_by_clues(a: usize, b: usize, distance: usize) -> Match {
    Match { a, b, distance, transform: Transform::IDENTITY, same_solution: None }
}

pub(super) struct VariantSweep<'a, S, M> {
    pub library: &'a Library<S>,
    pub monitor: &'a M,
    pub question: &'a Question,
    /// This shard's part of each target.
    pub part: Shard,
}

/// A chunk with variants.
struct Target {
    first: usize,
    index: Rc<Index>,
    /// The givens of those that [have enough](Index::with_givens).
    givens: Block,
}

/// A run of the puzzles that are looked for.
struct Queries {
    first: usize,
    grids: Block,
    index: Rc<Index>,
}

impl<S: Storage, M: Monitor> VariantSweep<'_, S, M> {
    pub async fn run(&self, targets: &[Span<'_>], found: &mut dyn FnMut(Vec<Match>)) -> Result<()> {
        let targets = self.load(targets).await?;
        if targets.is_empty() {
            return Ok(());
        }
        if let Subject::Puzzle(sought) = &self.question.subject {
            let puzzle = sought.record.puzzle();
            let grids = puzzle.givens_grid().filter(|_| has_searchable_givens(puzzle));
            let variant = puzzle.as_classic().is_none().then_some((0, puzzle));
            let index = Rc::new(variant.into_iter().collect());
            let queries = Queries { first: 0, grids: grids.into_iter().collect(), index };
            found(self.look_for(&queries, &targets).await?);
        }
        let sources = spans(self.question.source());
        for (done, span) in sources.iter().enumerate() {
            let grids = self.library.block(span).await?.borrow().clone();
            let index = self.library.variant_index(span, self.monitor).await?;
            found(self.look_for(&Queries { first: span.first, grids, index }, &targets).await?);
            self.monitor.report(Stage::Comparing, (done + 1) as f64 / sources.len() as f64);
        }
        Ok(())
    }

    async fn load(&self, spans: &[Span<'_>]) -> Result<Vec<Target>> {
        let mut targets = Vec::new();
        for span in spans.iter().filter(|span| span.collection.variants > 0) {
            let index = self.library.variant_index(span, self.monitor).await?;
            let block = self.library.block(span).await?;
            let givens =
                index.with_givens().iter().map(|&place| block.borrow().grid(place)).collect();
            targets.push(Target { first: span.first, index, givens });
        }
        Ok(targets)
    }

    async fn look_for(&self, queries: &Queries, targets: &[Target]) -> Result<Vec<Match>> {
        let mut matches = self.by_clues(queries, targets).await?;
        matches.extend(self.by_givens(queries, targets).await?);
        Ok(matches)
    }

    async fn by_clues(&self, queries: &Queries, targets: &[Target]) -> Result<Vec<Match>> {
        let (mut matches, Shard { number: own, of }) = (Vec::new(), self.part);
        for sought in queries.index.entries() {
            let query =
                sought.puzzle().and_then(|it| Query::new(it, self.question.criteria.within));
            let (Some(query), a) = (query, queries.first + sought.number) else { continue };
            let least = if self.question.is_audit() { a + 1 } else { 0 };
            for Target { first, index, .. } in targets {
                let entries = index.entries_from(least.saturating_sub(*first)).iter();
                for entry in entries.filter(|it| it.number % of == own && it.may_match(&query)) {
                    let closest = entry.puzzle().and_then(|puzzle| query.closest(puzzle));
                    matches.extend(
                        closest.map(|it| match_by_clues(a, first + entry.number, it.distance)),
                    );
                    self.monitor.pause().await?;
                }
            }
            self.monitor.pause().await?;
        }
        Ok(matches)
    }

    /// The search of classics passes over stored variants, whose givens are searched here.
    async fn by_givens(&self, queries: &Queries, targets: &[Target]) -> Result<Vec<Match>> {
        let criteria = Criteria { solutions: false, ..self.question.criteria };
        let (round, mut matches) =
            (Round::new(criteria, queries.grids.clone(), 0, false), Vec::new());
        for target in targets.iter().filter(|it| !it.givens.is_empty() && !queries.grids.is_empty())
        {
            let mut scan = round.scan(&target.givens, 0, self.part);
            while !scan.is_done() {
                let step = round.step(&mut scan, &target.givens).into_iter();
                matches.extend(step.filter_map(|found| self.placed(found, queries, target)));
                self.monitor.pause().await?;
            }
        }
        Ok(matches)
    }

    /// A match of givens under the numbers of its puzzles, unless their clues decide or an audit
    /// finds it from its other side.
    fn placed(&self, found: Match, queries: &Queries, target: &Target) -> Option<Match> {
        let place = target.index.with_givens()[found.b];
        let (a, b) = (queries.first + found.a, target.first + place);
        let is_classic = !queries.grids.is_set_aside(found.a);
        let is_variant = queries.index.with_givens().binary_search(&found.a).is_ok();
        let meets = queries.index.has_only_givens(found.a) || target.index.has_only_givens(place);
        if !meets || !(is_classic || is_variant) {
            None
        } else if !self.question.is_audit() || a < b {
            Some(Match { a, b, ..found })
        } else {
            is_classic.then(|| Match { a: b, b: a, transform: found.transform.inverse(), ..found })
        }
    }
}
