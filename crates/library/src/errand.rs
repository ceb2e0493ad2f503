//! Sharing the deep tests of a check among workers.
//!
//! The originals are cut into stretches, and each worker takes every nth. The check's own worker then
//! takes whatever stretch nobody has reported, so a helper that is slow or lost costs only time.

use std::ops::Range;

use samedoku_puzzle::{Puzzle, Record};
use samedoku_search::Part;
use samedoku_search::check::{Candidates, Depth, KEYS, Phase};
use serde::{Deserialize, Serialize};

use crate::collection::{Collection, Span, spans};
use crate::error::Result;
use crate::library::Library;
use crate::monitor::Monitor;
use crate::shard::Shard;
use crate::storage::Storage;

/// All that a helper needs to know of a check.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Errand {
    pub(crate) suspects: Vec<Puzzle>,
    pub(crate) originals: Vec<Collection>,
    pub(crate) depth: Depth,
}

/// What one stretch has brought up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Swept {
    pub(crate) stretch: usize,
    pub(crate) found: Candidates,
}

/// Another worker on an [`Errand`]. It gives its next report if that has come, and ends when dropped.
pub type Helper = Box<dyn FnMut() -> Option<Swept>>;

/// Some puzzles of one chunk.
pub(crate) struct Stretch<'a> {
    pub span: Span<'a>,
    pub numbers: Range<usize>,
}

pub(crate) fn stretches(originals: &[Collection]) -> Vec<Stretch<'_>> {
    let length = Phase::part_length(originals.iter().map(|it| it.puzzles).sum());
    let of_span = |span: Span<'_>| {
        let end = span.first + span.puzzles();
        (span.first..end).step_by(length).map(move |start| start..end.min(start + length))
    };
    let spans = spans(originals).into_iter();
    spans.flat_map(|span| of_span(span).map(move |numbers| Stretch { span, numbers })).collect()
}

impl<S: Storage> Library<S> {
    /// Sweeps one shard's stretches for another worker's check.
    pub async fn run_errand(
        &self,
        errand: Errand,
        shard: Shard,
        report: &mut dyn FnMut(Swept),
        monitor: &impl Monitor,
    ) -> Result<()> {
        self.work_as(Shard::NOTHING);
        let suspects = Vec::from_iter(errand.suspects.into_iter().map(Record::from));
        let phase = Phase::of_helper(suspects.iter(), errand.depth);
        let stretches = stretches(&errand.originals).into_iter().enumerate();
        for (stretch, Stretch { span, numbers }) in stretches.skip(shard.number).step_by(shard.of) {
            let list = self.list(&span, &KEYS, monitor).await?;
            let solutions = self.solutions_for(&phase, &span, &list, monitor).await?;
            let part = list.part(span.first).narrowed(numbers);
            let part = solutions.iter().fold(part, Part::with_solutions);
            let mut found = phase.sink();
            phase.pass.sweep(&part).finish(&mut found);
            report(Swept { stretch, found });
        }
        Ok(())
    }
}
