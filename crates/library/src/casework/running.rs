//! Checking a stored book against stored originals.

use std::collections::BTreeMap;
use std::slice::from_ref;

use samedoku_puzzle::{Both, Role};

use crate::case::{Case, CheckOrder, CheckOutcome, judge, written_date};
use crate::check::{Check, Effort, Originals, Part, Pass};
use crate::collection::{Collection, Timestamp, spans};
use crate::error::{Error, Result};
use crate::gap::Gap;
use crate::library::Library;
use crate::monitor::{Monitor, Stage, Unwatched};
use crate::placed::Placed;
use crate::storage::Storage;

/// The most puzzles of a book, all of which a case holds and its map draws.
const MOST_SUSPECTS: usize = 20_000;

/// The least time between two showings of a case under way, each of which redraws it.
const SHOWING_MS: Timestamp = 1500;

/// Whoever follows the deeper tests of a check.
pub trait Follower {
    /// Is shown the case as it would be if the check stopped now.
    fn show(&self, _so_far: &Case) {}

    /// Hears how long the rest will take, at the pace so far.
    fn expect(&self, _seconds: u64) {}

    /// Whether the check is to end here, and keep what it has found.
    fn has_enough(&self) -> bool {
        false
    }
}

impl Follower for Unwatched {}

/// A check under way.
struct Run<'a, S, M> {
    library: &'a Library<S>,
    monitor: &'a M,
    check: Check,
    collections: Both<Vec<Collection>>,
    suspects: Vec<Placed>,
    /// The originals that have been traced, by their numbers.
    located: BTreeMap<usize, Placed>,
    case: Case,
    /// When the deeper tests began, and when the case was last shown.
    deep_since: Timestamp,
    shown_at: Timestamp,
    has_news: bool,
}

impl<S: Storage> Library<S> {
    /// Runs a check, and saves it as a case. Nothing is saved of a check that is cancelled.
    pub async fn check_book(
        &self,
        order: &CheckOrder,
        monitor: &(impl Monitor + Follower),
    ) -> Result<CheckOutcome> {
        let mut run = self.begin_run(order, monitor).await?;
        while let Some(pass) = run.check.next_pass() {
            if pass.is_deep() && pass.among() == Role::Original {
                run.show().await?;
                run.deep_since = self.now();
            }
            if !run.sweep(&pass).await? {
                break;
            }
        }
        run.judge().await?;
        if order.case.is_some() {
            return self.replace_earlier_run(&run.case).await;
        }
        self.keep_new_case(&run.case).await?;
        Ok(CheckOutcome { case: run.case, lapsed: 0 })
    }

    async fn begin_run<'a, M: Monitor>(
        &'a self,
        order: &CheckOrder,
        monitor: &'a M,
    ) -> Result<Run<'a, S, M>> {
        let mut originals = self.catalog().await?.collections;
        let book = originals
            .extract_if(.., |listed| listed.id == order.book)
            .next()
            .ok_or(Error::Changed)?;
        originals.retain(|listed| order.originals.contains(&listed.id));
        if originals.is_empty() {
            return Err(Error::Changed);
        }
        if book.puzzles > MOST_SUSPECTS {
            return Err(Error::TooManySuspects(MOST_SUSPECTS));
        }
        let suspects = self.locate(from_ref(&book), &Vec::from_iter(0..book.puzzles)).await?;
        let mut check = Check::new(self.described(&originals, monitor).await?, Effort::Full);
        for (done, suspect) in suspects.iter().enumerate() {
            check.add_suspect(&suspect.record);
            monitor.advance(Stage::Loading, done as f64 / suspects.len() as f64).await?;
        }
        let case = Case {
            id: order.case.unwrap_or_else(|| self.fresh_id()),
            name: book.name.clone(),
            checked_on: written_date(self.now(), (self.utc_offset)()),
            book: (&book).into(),
            originals: originals.iter().map(Into::into).collect(),
            gaps: book.gaps.clone(),
            ..Case::new(check.coverage(), Vec::new())
        };
        Ok(Run {
            library: self,
            monitor,
            check,
            collections: Both::new(originals, vec![book]),
            suspects,
            located: BTreeMap::new(),
            case,
            deep_since: 0,
            shown_at: 0,
            has_news: false,
        })
    }

    async fn described(
        &self,
        collections: &[Collection],
        monitor: &impl Monitor,
    ) -> Result<Originals> {
        let mut originals = Originals::default();
        for collection in collections {
            let mut files = Vec::new();
            for span in collection.spans() {
                for file in self.chunk(&span).await?.files() {
                    match files.last_mut() {
                        Some((last, puzzles)) if Option::as_ref(last) == file => *puzzles += 1,
                        _ => files.push((file.cloned(), 1)),
                    }
                }
                monitor.pause().await?;
            }
            let lengths = files.into_iter().map(|(_, puzzles)| puzzles);
            originals.add_collection(collection.ownership, lengths);
            originals.add_skipped(Gap::count(&collection.gaps));
        }
        Ok(originals)
    }

    /// The user may be marking the earlier run until the last moment.
    async fn replace_earlier_run(&self, run: &Case) -> Result<CheckOutcome> {
        let mut lapsed = 0;
        let replaced = self.revise_case(run.id, |case| {
            let earlier = std::mem::replace(case, run.clone());
            case.keep_marks_of(&earlier);
            lapsed = case.lapsed_decisions(&earlier);
        });
        let case = replaced.await?;
        Ok(CheckOutcome { case, lapsed })
    }
}

impl<S: Storage, M: Monitor + Follower> Run<'_, S, M> {
    /// Takes one pass, and says whether it reached its end.
    async fn sweep(&mut self, pass: &Pass) -> Result<bool> {
        let collections = self.collections[pass.among()].clone();
        let all: usize = collections.iter().map(|collection| collection.puzzles).sum();
        let length = Part::length_for(all);
        for span in spans(&collections) {
            let has_variants = span.collection.variants > 0;
            let chunk = if has_variants { Some(self.library.chunk(&span).await?) } else { None };
            let block = self.library.keyed_block(&span, &Part::KEYS, self.monitor).await?;
            for start in (0..span.puzzles()).step_by(length) {
                let places = start..span.puzzles().min(start + length);
                let variants = chunk.iter().flat_map(|chunk| chunk.variants());
                let part = Part::new(span.first, &block.borrow(), places.clone(), variants);
                let mut sweep = pass.sweep(&part);
                while !sweep.step() {
                    let done = (span.first + start) as f64 + sweep.progress() * places.len() as f64;
                    self.advance(pass, done / all as f64).await?;
                    if pass.is_deep() && self.monitor.has_enough() {
                        self.check.add(sweep.stop());
                        return self.prove().await.map(|()| false);
                    }
                }
                self.check.add(sweep.finish());
                if pass.is_deep() {
                    self.prove().await?;
                    self.tell(pass.progress((span.first + places.end) as f64 / all as f64)).await?;
                }
            }
        }
        self.prove().await.map(|()| true)
    }

    async fn advance(&self, pass: &Pass, share: f64) -> Result<()> {
        match (pass.is_deep(), pass.among()) {
            (true, _) => self.monitor.advance(Stage::Comparing, pass.progress(share)).await,
            (false, Role::Original) => self.monitor.advance(Stage::Solving, share).await,
            (false, Role::Suspect) => self.monitor.pause().await.map(drop),
        }
    }

    async fn prove(&mut self) -> Result<()> {
        for pairs in self.check.take_unproven() {
            self.check.settle(self.check.prove(&pairs));
            self.has_news = true;
            self.monitor.pause().await?;
        }
        Ok(())
    }

    /// Only whole parts show the pace, since their filters differ much in theirs.
    async fn tell(&mut self, done: f64) -> Result<()> {
        let now = self.library.now();
        let seconds = now.saturating_sub(self.deep_since) as f64 / 1000.0;
        self.monitor.expect((seconds * (1.0 - done) / done).ceil() as u64);
        if self.has_news && now.abs_diff(self.shown_at) >= SHOWING_MS {
            self.show().await?;
        }
        Ok(())
    }

    async fn show(&mut self) -> Result<()> {
        self.judge().await?;
        self.monitor.show(&self.case);
        (self.shown_at, self.has_news) = (self.library.now(), false);
        Ok(())
    }

    /// Brings the case up to what has been found.
    async fn judge(&mut self) -> Result<()> {
        let results = self.check.results();
        let traced = results.iter().flat_map(|result| &result.traces).map(|trace| trace.original);
        let mut new: Vec<usize> = traced.filter(|it| !self.located.contains_key(it)).collect();
        new.sort_unstable();
        new.dedup();
        let located = self.library.locate(&self.collections.original, &new).await?;
        self.located.extend(new.into_iter().zip(located));
        self.case.coverage = self.check.coverage();
        self.case.entries = judge(
            &results,
            self.case.coverage.whole,
            |number| self.suspects[number].clone(),
            |number| self.located[&number].clone(),
        );
        Ok(())
    }
}
