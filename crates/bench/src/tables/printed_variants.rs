//! How many variants in PDFs, pictures and scans are read as their labels say.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use hayro::RenderCache;
use hayro::hayro_syntax::Pdf;
use samedoku_puzzle::{Puzzle, Record};
use samedoku_solver::Random;

use super::variant_checks::traced;
use super::variant_links::share;
use super::variants;
use crate::bench::{Bench, head};
use crate::printed::{is_flagged, is_right, linked, read};
use crate::scanner::scan;

/// Every fourth file, in the order of `expected.tsv`, plays no part in tuning.
pub const ASIDE: usize = 4;
/// Of a longer book, only the first so many pages with puzzles are scanned.
const MOST_PAGES: usize = 5;
const HAND_SET: &str = "Hand-set variants";

struct Sample {
    file: String,
    kind: String,
    puzzles: Vec<Puzzle>,
    is_aside: bool,
}

#[derive(Default)]
struct Tally {
    puzzles: usize,
    right: usize,
    right_with_doubts: usize,
    wrong: usize,
    wrong_unflagged: usize,
    time: Duration,
}

/// By the name of a group of files, and whether they were kept aside.
type Tallies = BTreeMap<(&'static str, bool), Tally>;

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let (mut tallies, mut misread) = (Tallies::new(), Vec::new());
    for sample in samples(bench)? {
        let tally = tallies.entry((sample.group(), sample.is_aside)).or_default();
        if !tally.add(sample.bytes(bench)?, &sample.puzzles) {
            misread.push(sample.file);
        }
    }
    print_tallies(tallies, &misread);
    Ok(())
}

pub fn print_scans(bench: &Bench) -> anyhow::Result<()> {
    let (mut tallies, mut misread, mut random) = (Tallies::new(), Vec::new(), Random::new(1));
    for sample in samples(bench)?.iter().filter(|it| it.file.ends_with(".pdf")) {
        let bytes = sample.bytes(bench)?;
        // The labels do not say on which page a puzzle stands, so the PDF reader does.
        let mut pages: BTreeMap<usize, Vec<Puzzle>> = BTreeMap::new();
        for record in read(bytes.clone()) {
            let label = sample.puzzles.iter().find(|label| is_right(record.puzzle(), label));
            pages.entry(record.origin().page().unwrap_or(1)).or_default().extend(label.cloned());
        }
        let pdf =
            Pdf::new(bytes).map_err(|error| anyhow!("cannot open {}: {error:?}", sample.file))?;
        for (page, puzzles) in pages.iter().filter(|it| !it.1.is_empty()).take(MOST_PAGES) {
            let scanned = scan(&pdf.pages()[page - 1], &RenderCache::default(), &mut random)?;
            if !tallies.entry((sample.group(), sample.is_aside)).or_default().add(scanned, puzzles)
            {
                misread.push(format!("{}, page {page}", sample.file));
            }
        }
    }
    print_tallies(tallies, &misread);
    Ok(())
}

/// Checks what is read of the hand-set variants, as one book, against all real links.
pub fn print_traced(bench: &Bench) -> anyhow::Result<()> {
    let mut samples = samples(bench)?;
    samples.retain(|sample| sample.group() == HAND_SET);
    let links = variants::samples(bench, |_| true)?;
    let mut originals: Vec<Puzzle> = links.into_iter().map(|it| it.puzzle).collect();
    let (mut book, mut sources) = (Vec::new(), Vec::new());
    for (number, sample) in samples.iter().enumerate() {
        // Some screenshots show a puzzle that the lists lack.
        let is_new = |label: &&Puzzle| !originals.contains(label);
        originals.extend(Vec::from_iter(sample.puzzles.iter().filter(is_new).cloned()));
        book.extend(read(sample.bytes(bench)?).iter().map(|record| record.puzzle().clone()));
        sources.resize(book.len(), number);
    }
    let is_own = |suspect: usize, original: usize| {
        samples[sources[suspect]].puzzles.iter().any(|it| is_right(&originals[original], it))
    };
    let traced = traced(&originals, &book, is_own);
    let (mut counts, mut missed) = ([[0; 2]; 2], Vec::new());
    for (number, sample) in samples.iter().enumerate() {
        let own = sources.iter().zip(&traced).filter(|&(&from, &is)| from == number && is).count();
        let [found, all] = &mut counts[usize::from(sample.is_aside)];
        *found += own.min(sample.puzzles.len());
        *all += sample.puzzles.len();
        missed.extend((own < sample.puzzles.len()).then_some(&sample.file));
    }
    head(&["Hand-set variants", "Originals", "Traced"]);
    for (role, [found, all]) in ["Used in tuning", "Kept aside"].into_iter().zip(counts) {
        println!("| {role} | {} | {} |", originals.len(), share(found, all));
    }
    println!("\nNot traced: {missed:?}");
    Ok(())
}

/// The files that have labels.
fn samples(bench: &Bench) -> anyhow::Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for (number, line) in bench.text("../printed/expected.tsv")?.lines().enumerate().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let [file, kind, links] = *fields.first_chunk().context("a label is short")?;
        if links != "?" {
            let puzzles = if links == "-" { Vec::new() } else { linked(links) };
            let is_aside = number.is_multiple_of(ASIDE);
            samples.push(Sample { file: file.into(), kind: kind.into(), puzzles, is_aside });
        }
    }
    Ok(samples)
}

impl Sample {
    fn bytes(&self, bench: &Bench) -> std::io::Result<Vec<u8>> {
        std::fs::read(bench.data.join("../printed").join(&self.file))
    }

    fn group(&self) -> &'static str {
        let is_size = |word: &str| word.starts_with(|it: char| it.is_ascii_digit());
        let mut words =
            self.kind.split([' ', ',']).filter(|word| !word.is_empty() && !is_size(word));
        let is_hand_set = self.file.contains("hand-set")
            || words.clone().any(|word| {
                !["killer", "jigsaw", "classic", "and", "four", "with", "solution"].contains(&word)
            });
        if self.puzzles.is_empty() {
            "Other puzzles"
        } else if self.kind.contains("samurai") || self.kind.contains("overlapping") {
            "Overlapping grids"
        } else if is_hand_set {
            HAND_SET
        } else if self.file.ends_with(".pdf") {
            "Killers, jigsaws and sizes in PDFs"
        } else if words.any(|word| word == "killer") {
            "Killer screenshots"
        } else {
            "Jigsaws and sizes in pictures"
        }
    }
}

impl Tally {
    /// Reads a file, and tells whether it gave these puzzles and nothing else.
    fn add(&mut self, file: Vec<u8>, puzzles: &[Puzzle]) -> bool {
        let start = Instant::now();
        let records = read(file);
        self.time += start.elapsed();
        let is_labelled = |record: &&Record| puzzles.iter().any(|it| is_right(record.puzzle(), it));
        let (right, wrong): (Vec<&Record>, Vec<&Record>) = records.iter().partition(is_labelled);
        let has_doubts =
            |record: &&&Record| record.origin().picture().is_some_and(|it| !it.doubts.is_empty());
        self.puzzles += puzzles.len();
        self.right += right.len();
        self.right_with_doubts += right.iter().filter(has_doubts).count();
        self.wrong += wrong.len();
        self.wrong_unflagged += wrong.iter().filter(|record| !is_flagged(record)).count();
        right.len() == puzzles.len() && wrong.is_empty()
    }
}

fn print_tallies(tallies: Tallies, misread: &[String]) {
    head(&[
        "Files",
        "Right",
        "Right, with doubts",
        "Wrong",
        "Wrong, with no doubt or warning",
        "Time a puzzle",
    ]);
    for ((group, is_aside), tally) in tallies {
        let Tally { puzzles, right, right_with_doubts, wrong, wrong_unflagged, time } = tally;
        let role = if is_aside { "kept aside" } else { "used in tuning" };
        let time = time
            .checked_div(puzzles as u32)
            .map_or("–".into(), |it| format!("{} ms", it.as_millis()));
        println!(
            "| {group}, {role} | {right} of {puzzles} | {right_with_doubts} | {wrong} | {wrong_unflagged} | {time} |"
        );
    }
    println!("\nMisread: {misread:?}");
}
