//! Runs a check on all cores, and makes a case of it.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use jiff::ZonedDateTime;
use rayon::prelude::*;
use samedoku_library::case::{Case, Entry, Standing, judge, written_date};
use samedoku_library::{Gap, Placed};
use samedoku_puzzle::{Both, Role};
use samedoku_search::check::{Candidates, Check, Phase, Searched};
use samedoku_solver::wording::{counted, time_left};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::merging::PartOfLine;
use super::{Checked, Cited, Content, Line};
use crate::matching::{Loaded, ProgressMeter};
use crate::outcome::tell;

/// Enough parts between two looks at the findings that no thread waits long for the last one.
const PARTS_PER_THREAD: usize = 4;
/// A search of more pairs takes seconds, so its copies are told as they are found.
const MANY_PAIRS: usize = 2_000_000;
const TELLING_PAUSE: Duration = Duration::from_secs(5);

/// Runs `check`, which has no suspects yet. Ctrl-C ends its deeper tests and keeps their findings.
pub fn run(mut check: Check, loaded: &Both<Loaded>, is_part: bool) -> anyhow::Result<Checked> {
    let suspects = &loaded.suspect.corpus;
    (0..suspects.len()).for_each(|number| check.add_suspect(&suspects.record(number)));
    let mut deep = None;
    while let Some(phase) = check.next_phase() {
        if !phase.is_deep() {
            look_up(&mut check, &phase, &loaded[phase.among]);
            continue;
        }
        let deep = match &mut deep {
            Some(deep) => deep,
            None => deep.insert(DeepSearch::begin(&check, loaded)?),
        };
        if !deep.take(&mut check, &phase) {
            break;
        }
    }
    drop(deep);
    Ok(checked(&check, loaded, is_part))
}

fn look_up(check: &mut Check, phase: &Phase, loaded: &Loaded) {
    let progress = ProgressMeter::bar("Looking up");
    for wave in waves(loaded) {
        sweep(phase, loaded, &wave, &progress, &AtomicBool::new(false))
            .for_each(|it| check.add(it));
    }
    prove(check);
}

/// The deep phases, with what has been told of them.
struct DeepSearch<'a> {
    loaded: &'a Both<Loaded>,
    progress: ProgressMeter,
    is_stopped: Arc<AtomicBool>,
    began: Instant,
    /// Missing where the search is too short for telling.
    told_at: Option<Instant>,
    told: HashSet<usize>,
}

impl<'a> DeepSearch<'a> {
    fn begin(check: &Check, loaded: &'a Both<Loaded>) -> anyhow::Result<Self> {
        let is_stopped = Arc::<AtomicBool>::default();
        // In this order, so that a second Ctrl-C ends the program.
        flag::register_conditional_default(SIGINT, is_stopped.clone())?;
        flag::register(SIGINT, is_stopped.clone())?;
        let (progress, began) = (ProgressMeter::bar("Comparing"), Instant::now());
        let mut search =
            Self { loaded, progress, is_stopped, began, told_at: None, told: HashSet::new() };
        if loaded.original.corpus.len().saturating_mul(loaded.suspect.corpus.len()) > MANY_PAIRS {
            search.tell(
                check,
                "The deeper tests begin. Ctrl-C stops them, and keeps what they found.",
            );
        }
        Ok(search)
    }

    /// Takes one phase, and says whether it reached its end.
    fn take(&mut self, check: &mut Check, phase: &Phase) -> bool {
        let loaded = &self.loaded[phase.among];
        for wave in waves(loaded) {
            sweep(phase, loaded, &wave, &self.progress, &self.is_stopped)
                .for_each(|it| check.add(it));
            prove(check);
            if self.is_stopped.load(Ordering::Relaxed) {
                return false;
            }
            let swept =
                wave.last().map_or(0, |last| last + Phase::part_length(loaded.corpus.len()));
            let done = phase.progress(swept as f64 / loaded.corpus.len() as f64);
            if done < 1.0 && self.told_at.is_some_and(|told_at| told_at.elapsed() > TELLING_PAUSE) {
                let seconds = self.began.elapsed().as_secs_f64() * (1.0 - done) / done;
                self.tell(check, &format!("{}.", time_left(seconds as u64)));
            }
        }
        true
    }

    /// Tells the copies that are new, their total, and then `outlook`.
    fn tell(&mut self, check: &Check, outlook: &str) {
        let entries = entries(check, &check.results(), self.loaded);
        let copies = entries.iter().enumerate().filter(|(_, it)| it.standing() == Standing::Copy);
        self.progress.suspend(|| {
            for (number, entry) in copies.clone().filter(|&(number, _)| self.told.insert(number)) {
                let Some(found) = &entry.found else { continue };
                let suspect = self.loaded.suspect.place(number);
                let original = self.loaded.original.place_of(&found.original);
                tell(format_args!("found: {suspect} {} {original}", found.finding.kind.name()));
            }
            tell(format_args!("{} so far. {outlook}", counted(copies.count(), "copy", "copies")));
        });
        self.told_at = Some(Instant::now());
    }
}

/// The first number of each part, in groups that the threads share.
fn waves(loaded: &Loaded) -> Vec<Vec<usize>> {
    let starts =
        Vec::from_iter((0..loaded.corpus.len()).step_by(Phase::part_length(loaded.corpus.len())));
    starts.chunks(PARTS_PER_THREAD * rayon::current_num_threads()).map(Vec::from).collect()
}

fn sweep(
    phase: &Phase,
    loaded: &Loaded,
    starts: &[usize],
    progress: &ProgressMeter,
    is_stopped: &AtomicBool,
) -> impl Iterator<Item = Candidates> + use<> {
    let sweep_from = |&number: &usize| {
        let all = loaded.corpus.len();
        let part = loaded.part_with(number).narrowed(number..number + Phase::part_length(all));
        let weight = phase.progress(part.numbers().len() as f64 / all as f64) - phase.progress(0.0);
        let (mut sweep, mut found, mut shown) = (phase.pass.sweep(&part), phase.sink(), 0.0);
        while !is_stopped.load(Ordering::Relaxed) && !sweep.step(&mut found) {
            progress.add((sweep.progress() - shown) * weight);
            shown = sweep.progress();
        }
        found
    };
    starts.par_iter().with_max_len(1).map(sweep_from).collect::<Vec<_>>().into_iter()
}

fn prove(check: &mut Check) {
    let unproven = check.take_unproven();
    let proven: Vec<_> = unproven.par_iter().map(|pairs| check.prove(pairs)).collect();
    proven.into_iter().for_each(|proven| check.settle(proven));
}

fn entries(check: &Check, results: &[Searched], loaded: &Both<Loaded>) -> Vec<Entry> {
    let placed = |role: Role| move |number| loaded[role].placed(number);
    judge(results, check.coverage().whole, placed(Role::Suspect), placed(Role::Original))
}

/// What the check has found. The case's names and its claim are left to the caller.
fn checked(check: &Check, loaded: &Both<Loaded>, is_part: bool) -> Checked {
    let (results, now) = (check.results(), ZonedDateTime::now());
    let mut case = Case::new(check.coverage(), entries(check, &results, loaded));
    case.checked_on = written_date(now.timestamp().as_millisecond() as u64, now.offset().seconds());
    loaded.suspect.skips.iter().for_each(|(after, skip)| Gap::note(&mut case.gaps, *after, skip));

    let cite = |placed: &Placed| Cited::of_puzzle(&loaded.original.place_of(placed));
    let of_skips = loaded.suspect.skips.iter().map(|(after, skip)| {
        let why = Content::Skipped(skip.fault());
        (*after, Cited::of_skip(skip), why, None)
    });
    let of_entries = results.iter().enumerate().map(|(number, searched)| {
        let suspect = Cited::of_puzzle(&loaded.suspect.place(number));
        (number, suspect, Content::of_entry(&case, number, cite), Some(searched))
    });
    let mut all: Vec<_> = of_skips.chain(of_entries).collect();
    all.sort_by_key(|line| line.0);
    let line =
        |(position, (_, suspect, content, searched)): (usize, (usize, Cited, Content, _))| {
            let part = is_part.then(|| {
                PartOfLine::new(
                    position,
                    &suspect,
                    &content,
                    searched,
                    case.coverage,
                    &loaded.original,
                )
            });
            Line { suspect, content, part }
        };
    let lines = all.into_iter().enumerate().map(line).collect();
    Checked { case, lines }
}
