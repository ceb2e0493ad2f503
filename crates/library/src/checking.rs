//! Taking a check through stored originals.

use std::collections::BTreeSet;
use std::ops::Range;

use samedoku_puzzle::Role;
use samedoku_search::check::{Check, Effort, KEYS, Originals, Phase};
use samedoku_search::{List, Part};

use crate::case::Case;
use crate::collection::{Collection, Timestamp};
use crate::errand::{Errand, Helper, Stretch, Swept, stretches};
use crate::error::{Error, Result};
use crate::gap::Gap;
use crate::library::Library;
use crate::monitor::{Monitor, Stage, Unwatched};
use crate::placed::Placed;
use crate::storage::Storage;

/// The most puzzles of a book, all of which a case holds and its map draws.
const MOST_SUSPECTS: usize = 20_000;

/// The least time between two showings of a check under way, each of which redraws it.
const SHOWING_MS: Timestamp = 1500;

/// Less work than this is over before a helper has started.
const SECONDS_WORTH_HELP: f64 = 0.5;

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

    /// Starts other workers on [`Library::run_errand`]. Of n helpers, each has one of n + 1 shards,
    /// and none has the first.
    fn start_helpers(&self, _errand: &Errand) -> Vec<Helper> {
        Vec::new()
    }
}

impl Follower for Unwatched {}

/// A check under way.
struct CheckRun<'a, S, M, Show> {
    library: &'a Library<S>,
    monitor: &'a M,
    show: Show,
    check: Check,
    suspects: &'a [Placed],
    /// When the deeper tests began, and when the check was last shown.
    deep_since: Timestamp,
    shown_at: Timestamp,
    has_news: bool,
}

impl<S: Storage> Library<S> {
    /// The puzzles of a collection, unless they are too many to check.
    pub(crate) async fn suspects(&self, book: &Collection) -> Result<Vec<Placed>> {
        if book.puzzles > MOST_SUSPECTS {
            return Err(Error::TooManySuspects(MOST_SUSPECTS));
        }
        self.locate(std::slice::from_ref(book), &Vec::from_iter(0..book.puzzles)).await
    }

    /// Gives some suspects every test. `show` sees the check now and then while it goes on.
    pub(crate) async fn check(
        &self,
        suspects: &[Placed],
        originals: &[Collection],
        show: impl AsyncFnMut(&Check) -> Result<()>,
        monitor: &(impl Monitor + Follower),
    ) -> Result<Check> {
        let mut check = Check::new(self.described(originals, monitor).await?, Effort::Full);
        let mut book = List::default();
        for (done, Placed { record, .. }) in suspects.iter().enumerate() {
            check.add_suspect(record);
            let mut one = List::from_iter([record.puzzle().clone()]);
            KEYS.into_iter().for_each(|kind| _ = one.grids.fill_keys(kind, 1));
            book.append(&one.part(0));
            monitor.advance(Stage::Loading, done as f64 / suspects.len() as f64).await?;
        }
        let (deep_since, shown_at, has_news) = Default::default();
        let mut run = CheckRun {
            library: self,
            monitor,
            show,
            check,
            suspects,
            deep_since,
            shown_at,
            has_news,
        };
        while let Some(phase) = run.check.next_phase() {
            let is_through = match phase.among {
                Role::Original => run.sweep_stored(&phase, originals).await?,
                Role::Suspect => run.sweep_book(&phase, &book).await?,
            };
            run.prove().await?;
            if !is_through {
                break;
            }
        }
        Ok(run.check)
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
}

impl<S, M, Show> CheckRun<'_, S, M, Show>
where
    S: Storage,
    M: Monitor + Follower,
    Show: AsyncFnMut(&Check) -> Result<()>,
{
    /// Says whether the phase reached its end, as do the other sweeps.
    async fn sweep_stored(&mut self, phase: &Phase, originals: &[Collection]) -> Result<bool> {
        let all: usize = originals.iter().map(|collection| collection.puzzles).sum();
        let mut helpers = Vec::new();
        if phase.is_deep() {
            if phase.pass.seconds_for(all) > SECONDS_WORTH_HELP {
                helpers = self.monitor.start_helpers(&self.errand(originals));
            }
            self.show().await?;
            self.deep_since = self.library.now();
        }
        let (stretches, workers) = (stretches(originals), helpers.len() + 1);
        let mut left = BTreeSet::from_iter(0..stretches.len());
        let mut own = (0..stretches.len()).step_by(workers);
        // The helpers go forwards, so their last stretches are the least likely to be done twice.
        while let Some(next) = own.next().or_else(|| left.last().copied()) {
            let Stretch { span, numbers } = &stretches[next];
            let list = self.library.list(span, &KEYS, self.monitor).await?;
            let solutions = self.library.solutions_for(phase, span, &list, self.monitor).await?;
            let part = list.part(span.first).narrowed(numbers.clone());
            let part = solutions.iter().fold(part, Part::with_solutions);
            let to_do: usize = left.iter().map(|&stretch| stretches[stretch].numbers.len()).sum();
            let share = |puzzles: usize| 1.0 - puzzles as f64 / all as f64;
            let is_through = self.sweep(phase, &part, share(to_do)..share(to_do - numbers.len()));
            let is_through = is_through.await?;
            left.remove(&next);
            for Swept { stretch, found } in helpers.iter_mut().flat_map(std::iter::from_fn) {
                self.check.add(found);
                left.remove(&stretch);
            }
            if !is_through {
                return Ok(false);
            }
            let to_do = left.iter().map(|&stretch| stretches[stretch].numbers.len()).sum();
            self.catch_up(phase, share(to_do)).await?;
        }
        Ok(true)
    }

    fn errand(&self, originals: &[Collection]) -> Errand {
        let suspects = self.suspects.iter().map(|it| it.record.puzzle().clone()).collect();
        Errand { suspects, originals: originals.into(), depth: self.check.depth() }
    }

    async fn sweep_book(&mut self, phase: &Phase, book: &List) -> Result<bool> {
        let length = Phase::part_length(book.len());
        let share = |puzzles: usize| (puzzles as f64 / book.len() as f64).min(1.0);
        for start in (0..book.len()).step_by(length) {
            let part = book.part(0).narrowed(start..start + length);
            if !self.sweep(phase, &part, share(start)..share(start + length)).await? {
                return Ok(false);
            }
            self.catch_up(phase, share(start + length)).await?;
        }
        Ok(true)
    }

    /// Sweeps a part, which takes the phase from one share of its puzzles to another.
    async fn sweep(&mut self, phase: &Phase, part: &Part<'_>, shares: Range<f64>) -> Result<bool> {
        let (mut sweep, mut found) = (phase.pass.sweep(part), phase.sink());
        let mut is_through = false;
        while !(is_through || phase.is_deep() && self.monitor.has_enough()) {
            is_through = sweep.step(&mut found);
            let done =
                phase.progress(shares.start + sweep.progress() * (shares.end - shares.start));
            match (phase.is_deep(), phase.among) {
                (true, _) => self.monitor.advance(Stage::Comparing, done).await?,
                (false, Role::Original) => self.monitor.advance(Stage::Solving, done).await?,
                (false, Role::Suspect) => _ = self.monitor.pause().await?,
            }
        }
        self.check.add(found);
        Ok(is_through)
    }

    /// In a deep phase, proves and tells what this share of its puzzles has brought up.
    async fn catch_up(&mut self, phase: &Phase, share: f64) -> Result<()> {
        if phase.is_deep() {
            self.prove().await?;
            self.tell(phase.progress(share)).await?;
        }
        Ok(())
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
        (self.show)(&self.check).await?;
        (self.shown_at, self.has_news) = (self.library.now(), false);
        Ok(())
    }
}
