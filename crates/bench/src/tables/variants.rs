//! Comparing and searching real variants: what is found, and how long it takes.

use std::path::Path;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use samedoku_compare::variant::{clue_count, random_disguise, similarity};
use samedoku_compare::{Examination, Finding, Mode, Stage};
use samedoku_formats::write::link_for_sudokupad;
use samedoku_puzzle::{Both, Detail, Disguise, Puzzle};
use samedoku_search::{Basis, Criteria, List, Match, Pairing, Pass};
use samedoku_solver::Random;
use samedoku_testing::variants::{carries, refilled, stored_otherwise, with_changes};

use super::variant_links::{FILES, read, share};
use crate::bench::{Bench, head, least_time};

/// It repeats `fpuzzles`, line for line.
const REDRAWN: &str = "fpuzzles-as-scl";
pub const SEARCHED: usize = 100_000;

pub struct Sample {
    pub file: &'static str,
    pub line: usize,
    pub author: String,
    title: String,
    pub puzzle: Puzzle,
}

impl Sample {
    pub fn name(&self) -> String {
        format!("{}:{} ({}; {})", self.file, self.line, self.title, self.author)
    }

    pub fn random(&self) -> Random {
        Random::new(self.line as u64)
    }
}

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let all = samples(bench, |file| file != REDRAWN)?;
    print_formats(&all, &samples(bench, |file| file == REDRAWN)?);
    print_copies(&only_variants(all));
    Ok(())
}

/// Every real variant once.
pub fn real_variants(bench: &Bench) -> anyhow::Result<Vec<Sample>> {
    Ok(only_variants(samples(bench, |file| file != REDRAWN)?))
}

pub fn print_speed(bench: &Bench) -> anyhow::Result<()> {
    print_times(&real_variants(bench)?);
    Ok(())
}

fn only_variants(mut samples: Vec<Sample>) -> Vec<Sample> {
    samples.retain(|Sample { puzzle, .. }| {
        let has_any = puzzle.given_count() > 0 || !puzzle.clues().is_empty();
        has_any && Basis::of(Both::new(puzzle, puzzle)) == Basis::Clues
    });
    samples
}

pub fn samples(bench: &Bench, is_wanted: fn(&str) -> bool) -> anyhow::Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for file in FILES.into_iter().filter(|file| is_wanted(file)) {
        let text = bench.text(&format!("../variants/{file}.txt"))?;
        samples.extend((1..).zip(text.lines()).filter_map(|(line, link)| {
            let record = read(link).ok()?;
            let [author, title] = [Detail::Author, Detail::Title]
                .map(|detail| record.details().get(detail).unwrap_or_default().to_owned());
            Some(Sample { file, line, author, title, puzzle: record.puzzle().clone() })
        }));
    }
    Ok(samples)
}

fn pair(original: &Puzzle, suspect: &Puzzle) -> Both<Puzzle> {
    Both::new(original.clone(), suspect.clone())
}

fn headline(puzzles: &Both<Puzzle>) -> Finding {
    Examination::new(puzzles, Mode::Whole).run_to(Stage::Sampling).findings.remove(0)
}

fn print_formats(all: &[Sample], redrawn: &[Sample]) {
    let is_similar = |drawn: &&Sample| {
        let stored = all.iter().find(|it| (it.file, it.line) == (FILES[0], drawn.line));
        stored.is_some_and(|stored| similarity(&pair(&stored.puzzle, &drawn.puzzle)).is_some())
    };
    println!(
        "Similar in both formats: {}\n",
        share(redrawn.iter().filter(is_similar).count(), redrawn.len())
    );
}

/// Its 8 turns, its reversal and 4 random disguises, each stored otherwise.
fn is_found_in_every_disguise(sample: &Sample) -> bool {
    let (puzzle, mut random) = (&sample.puzzle, sample.random());
    let any: Vec<Disguise> = (0..4).map(|_| random_disguise(puzzle, &mut random)).collect();
    let reversed = Disguise::reversal(puzzle.size()).apply(puzzle);
    let moved =
        Disguise::symmetries(puzzle.size()).into_iter().chain(any).map(|it| it.apply(puzzle));
    moved.chain(reversed.map(Some)).all(|copy| {
        let copy = copy.map(|copy| stored_otherwise(&copy, &mut random));
        copy.is_some_and(|copy| {
            similarity(&pair(puzzle, &copy)).is_some_and(|it| carries(&it, puzzle, &copy))
        })
    })
}

fn changed_copy(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    let disguised = random_disguise(puzzle, random).apply(puzzle);
    with_changes(disguised.as_ref().unwrap_or(puzzle), 2, random)
}

/// Which copies of one sample were found.
struct Outcome<'a> {
    sample: &'a Sample,
    is_always_similar: bool,
    /// With 2 clues changed. Puzzles with fewer than 12 are not tried.
    is_called_copy: Option<bool>,
}

impl<'a> Outcome<'a> {
    fn of(sample: &'a Sample) -> Self {
        let puzzle = &sample.puzzle;
        let is_called_copy = (clue_count(puzzle) >= 12)
            .then(|| headline(&pair(puzzle, &changed_copy(puzzle, &mut sample.random()))).copy);
        Self { sample, is_always_similar: is_found_in_every_disguise(sample), is_called_copy }
    }
}

fn print_copies(all: &[Sample]) {
    head(&[
        "File",
        "Variants",
        "Similar in every disguise",
        "With 12 clues or more",
        "Copy, with 2 changed",
        "The same, at 9×9 and up",
    ]);
    let outcomes: Vec<Outcome> = all.par_iter().map(Outcome::of).collect();
    for file in FILES.into_iter().filter(|&file| file != REDRAWN).chain(["All"]) {
        let own = || outcomes.iter().filter(|it| file == "All" || file == it.sample.file);
        let copies = |least_side: usize| {
            let large = own().filter(|it| it.sample.puzzle.size().side() >= least_side);
            let tried: Vec<bool> = large.filter_map(|it| it.is_called_copy).collect();
            (tried.len(), share(tried.iter().filter(|&&is_copy| is_copy).count(), tried.len()))
        };
        let count = own().count();
        let similar = share(own().filter(|it| it.is_always_similar).count(), count);
        let ((tried, of_all), (_, of_large)) = (copies(0), copies(9));
        println!("| {file} | {count} | {similar} | {tried} | {of_all} | {of_large} |");
    }
}

fn matches(sought: List, list: &List, within: usize, pairing: Pairing) -> Vec<Match> {
    let (criteria, mut matches) = (Criteria { within, solutions: false }, Vec::new());
    Pass::of_pairs(sought, 0, criteria, pairing).sweep(&list.part(0)).finish(&mut matches);
    matches
}

/// Each real layout is filled anew, disguised and changed, until there are enough.
fn many(all: &[Sample], count: usize) -> Vec<Puzzle> {
    let mut random = Random::new(1);
    let made = |it: &Sample| changed_copy(&refilled(&it.puzzle, &mut random), &mut random);
    all.iter().cycle().take(count).map(made).collect()
}

/// Writes so many of the puzzles that are searched, as links.
pub fn write_list(bench: &Bench, path: &Path, count: usize) -> anyhow::Result<()> {
    let all = real_variants(bench)?;
    let link = |puzzle: Puzzle| link_for_sudokupad(&puzzle.into()) + "\n";
    let links: String = many(&all, count).into_par_iter().map(link).collect();
    Ok(std::fs::write(path, links)?)
}

fn print_times(all: &[Sample]) {
    head(&["Task", "Median", "99th percentile", "Slowest"]);
    let row = |task: &str, mut times: Vec<Duration>| {
        times.sort_unstable();
        let [median, most, all] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
        println!("| {task} | {median:.2?} | {most:.2?} | {all:.2?} |");
    };
    let compared = |suspect: &dyn Fn(usize) -> Puzzle| {
        let pairs = (1..all.len()).map(|number| pair(&all[number].puzzle, &suspect(number)));
        pairs.map(|puzzles| least_time(3, || headline(&puzzles))).collect()
    };
    row(
        "Compare with a changed copy",
        compared(&|it| changed_copy(&all[it].puzzle, &mut all[it].random())),
    );
    row("Compare with the puzzle before", compared(&|number| all[number - 1].puzzle.clone()));

    let puzzles = many(all, SEARCHED);
    let start = Instant::now();
    let list = List::from_iter(puzzles);
    row("Index 100,000 variants", vec![start.elapsed()]);
    let search =
        |it: &Sample| matches(List::from_iter([it.puzzle.clone()]), &list, 4, Pairing::Any);
    let times = all.iter().step_by(32).map(|sample| least_time(2, || search(sample)));
    row("Search them, within 4 clues", times.collect());
}
