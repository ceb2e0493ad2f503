//! Runs a check on all cores, and makes a case of it.

use std::path::PathBuf;

use jiff::ZonedDateTime;
use rayon::prelude::*;
use samedoku_classic::collection::Block;
use samedoku_library::Corpus;
use samedoku_library::case::{Case, CheckedCollection, Claim, Entry, written_date};
use samedoku_library::check::{Candidates, Check, Extent, Part, Pass};
use samedoku_puzzle::Both;

use crate::input::shown;
use crate::matching::{Loaded, ProgressMeter};

/// Enough parts that no thread waits long for the last one.
const PARTS_PER_THREAD: usize = 4;
/// In a smaller part, laying out each suspect would be most of the work.
const SMALLEST_PART: usize = 128;

pub fn run(extent: Extent, loaded: &Both<Loaded>) -> Check {
    let mut check = Check::new(extent);
    let suspects = &loaded.suspect.corpus;
    (0..suspects.len()).for_each(|number| check.add_suspect(suspects.puzzle(number)));
    while let Some(pass) = check.next_pass() {
        check.add(sweep(&pass, &loaded.original.corpus));
        let waiting = check.end_pass();
        let progress = ProgressMeter::bar("Weighing");
        let prove = |&suspect: &usize| {
            progress.add(1.0 / waiting.len() as f64);
            (suspect, check.prove(suspect))
        };
        for (suspect, trace) in waiting.par_iter().map(prove).collect::<Vec<_>>() {
            check.settle(suspect, trace);
        }
    }
    check
}

fn sweep(pass: &Pass, originals: &Corpus) -> Candidates {
    let wanted = originals.len() / (PARTS_PER_THREAD * rayon::current_num_threads());
    let size = wanted.next_power_of_two().clamp(SMALLEST_PART, Block::SIZE);
    let progress = ProgressMeter::bar(if pass.is_deep() { "Comparing" } else { "Looking up" });
    let sweep_from = |number: usize| {
        let (chunk, start) = (&originals.chunks()[number / Block::SIZE], number % Block::SIZE);
        let places = start..chunk.len().min(start + size);
        let weight = places.len() as f64 / originals.len() as f64;
        let part = Part::new(number - start, chunk.block(), places, chunk.variants());
        let (mut sweep, mut shown) = (pass.sweep(&part), 0.0);
        while !sweep.step() {
            progress.add((sweep.progress() - shown) * weight);
            shown = sweep.progress();
        }
        progress.add((1.0 - shown) * weight);
        sweep.finish()
    };
    let merged = |mut all: Candidates, more| {
        all.merge(more);
        all
    };
    let starts = (0..originals.len()).into_par_iter().step_by(size).with_max_len(1);
    starts.map(sweep_from).reduce(Candidates::default, merged)
}

/// What a finished check has found, as the page would hold it.
pub fn case(
    check: &Check,
    loaded: &Both<Loaded>,
    paths: &Both<Vec<PathBuf>>,
    claim: Claim,
) -> Case {
    let entry = |number: usize| {
        let traced =
            check.trace(number).map(|trace| (trace, loaded.original.placed(trace.original)));
        Entry::new(loaded.suspect.placed(number), check.flaw(number), traced)
    };
    let Both { original, suspect } = Both::from_fn(|role| CheckedCollection {
        name: name_of(&paths[role]),
        puzzles: loaded[role].corpus.len(),
        ..CheckedCollection::default()
    });
    let now = ZonedDateTime::now();
    Case {
        id: 0,
        name: if claim.book.is_empty() { suspect.name.clone() } else { claim.book.clone() },
        checked_on: written_date(now.timestamp().as_millisecond() as u64, now.offset().seconds()),
        entries: (0..suspect.puzzles).map(entry).collect(),
        book: suspect,
        originals: vec![original],
        coverage: check.coverage(),
        claim,
    }
}

/// Without their folders, which mean nothing to the dossier's reader.
fn name_of(paths: &[PathBuf]) -> String {
    const MOST_NAMED: usize = 4;
    let name = |path: &PathBuf| {
        shown(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()).to_owned()
    };
    let names: Vec<String> = paths.iter().take(MOST_NAMED).map(name).collect();
    match paths.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}
