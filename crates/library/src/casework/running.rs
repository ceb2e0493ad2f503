//! Checking a stored book against stored originals.

use crate::case::{Case, CheckOrder, CheckOutcome, Claim, Entry, written_date};
use crate::check::{Check, Extent, Part, Pass};
use crate::collection::{Collection, Span, spans};
use crate::draft::cut_out_mut;
use crate::error::{Error, Result};
use crate::library::Library;
use crate::monitor::{Monitor, Stage};
use crate::placed::Placed;
use crate::storage::Storage;

/// The most puzzles of a book, all of which a case holds and its map draws.
const MOST_SUSPECTS: usize = 20_000;

impl<S: Storage> Library<S> {
    /// Runs a check, and saves it as a case. `so_far` is shown the first matches while the dearer
    /// tests still run. Nothing is saved of a check that is cancelled.
    pub async fn check_book(
        &self,
        order: &CheckOrder,
        so_far: &mut dyn FnMut(&Case),
        monitor: &impl Monitor,
    ) -> Result<CheckOutcome> {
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
        let suspects =
            self.locate(std::slice::from_ref(&book), &Vec::from_iter(0..book.puzzles)).await?;
        let mut check = Check::new(Extent::of(originals.iter().map(|listed| listed.puzzles).sum()));
        for (done, suspect) in suspects.iter().enumerate() {
            check.add_suspect(suspect.record.puzzle().clone());
            monitor.advance(Stage::Loading, done as f64 / suspects.len() as f64).await?;
        }

        let mut case = Case {
            id: order.case.unwrap_or_else(|| self.fresh_id()),
            name: book.name.clone(),
            checked_on: written_date(self.now(), (self.utc_offset)()),
            book: (&book).into(),
            originals: originals.iter().map(Into::into).collect(),
            coverage: check.coverage(),
            entries: Vec::new(),
            claim: Claim::default(),
        };
        while let Some(pass) = check.next_pass() {
            if pass.is_deep() {
                so_far(&case);
            }
            self.run_pass(&mut check, &pass, &spans(&originals), monitor).await?;
            case.entries = self.entries(&check, &suspects, &originals).await?;
            case.coverage = check.coverage();
        }
        if order.case.is_some() {
            return self.replace_earlier_run(&case).await;
        }
        self.keep_new_case(&case).await?;
        Ok(CheckOutcome { case, lapsed: 0 })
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

    async fn run_pass(
        &self,
        check: &mut Check,
        pass: &Pass,
        spans: &[Span<'_>],
        monitor: &impl Monitor,
    ) -> Result<()> {
        let stage = if pass.is_deep() { Stage::Comparing } else { Stage::Solving };
        let originals = check.coverage().originals as f64;
        for span in spans {
            let part = self.part(span, monitor).await?;
            let mut sweep = pass.sweep(&part);
            while !sweep.step() {
                let done = span.first as f64 + sweep.progress() * span.puzzles() as f64;
                monitor.advance(stage, done / originals).await?;
            }
            check.add(sweep.finish());
        }
        for suspect in check.end_pass() {
            check.settle(suspect, check.prove(suspect));
            monitor.pause().await?;
        }
        Ok(())
    }

    async fn part(&self, span: &Span<'_>, monitor: &impl Monitor) -> Result<Part> {
        let chunk = if span.collection.variants > 0 { Some(self.chunk(span).await?) } else { None };
        let block = self.keyed_block(span, &Part::KEYS, monitor).await?;
        let variants = chunk.iter().flat_map(|chunk| chunk.variants());
        Ok(Part::new(span.first, &block.borrow(), 0..span.puzzles(), variants))
    }

    async fn entries(
        &self,
        check: &Check,
        suspects: &[Placed],
        originals: &[Collection],
    ) -> Result<Vec<Entry>> {
        let traced = (0..suspects.len()).filter_map(|number| Some(check.trace(number)?.original));
        let mut located = self.locate(originals, &traced.collect::<Vec<_>>()).await?.into_iter();
        let entry = |(number, suspect): (usize, &Placed)| {
            let traced = check.trace(number).and_then(|trace| Some((trace, located.next()?)));
            let mut suspect = suspect.clone();
            // Only the pictures that are evidence are worth their room.
            if let (None, Some(cut_out)) = (&traced, cut_out_mut(&mut suspect.record)) {
                *cut_out = None;
            }
            Entry::new(suspect, check.flaw(number), traced)
        };
        Ok(suspects.iter().enumerate().map(entry).collect())
    }
}
