//! Comparing and searching real variants: what is found, who is accused, and how long it takes.

use std::path::Path;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use samedoku_compare::variant::{Outline, Probe, Reach, clue_count, random_disguise, similarity};
use samedoku_compare::{Examination, Finding, Mode, Stage, by_clues};
use samedoku_formats::write::link_for_sudokupad;
use samedoku_puzzle::{Both, Detail, Disguise, Puzzle};
use samedoku_search::{Basis, Criteria, List, Match, Pairing, Pass};
use samedoku_solver::Random;
use samedoku_testing::variants::{carries, refilled, stored_otherwise, with_changes};

use super::variant_links::{FILES, read, share};
use crate::bench::{Bench, head, least_time};

/// It repeats `fpuzzles`, line for line.
const REDRAWN: &str = "fpuzzles-as-scl";
const SEARCHED: usize = 100_000;

struct Sample {
    file: &'static str,
    line: usize,
    author: String,
    title: String,
    puzzle: Puzzle,
}

impl Sample {
    fn name(&self) -> String {
        format!("{}:{} ({}; {})", self.file, self.line, self.title, self.author)
    }

    fn random(&self) -> Random {
        Random::new(self.line as u64)
    }
}

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let all = samples(bench, |file| file != REDRAWN)?;
    print_formats(&all, &samples(bench, |file| file == REDRAWN)?);
    let all = only_variants(all);
    print_copies(&all);
    print_refills(&all);
    Ok(())
}

pub fn print_accusations(bench: &Bench) -> anyhow::Result<()> {
    let all = only_variants(samples(bench, |file| file != REDRAWN)?);
    print_audit(&all);
    print_strangers(&all);
    Ok(())
}

pub fn print_speed(bench: &Bench) -> anyhow::Result<()> {
    print_times(&only_variants(samples(bench, |file| file != REDRAWN)?));
    Ok(())
}

fn only_variants(mut samples: Vec<Sample>) -> Vec<Sample> {
    samples.retain(|Sample { puzzle, .. }| {
        let has_any = puzzle.given_count() > 0 || !puzzle.clues().is_empty();
        has_any && Basis::of(Both::new(puzzle, puzzle)) == Basis::Clues
    });
    samples
}

fn samples(bench: &Bench, is_wanted: fn(&str) -> bool) -> anyhow::Result<Vec<Sample>> {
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

fn print_refills(all: &[Sample]) {
    let layouts =
        all.par_iter().filter(|it| ["killers", "jigsaws", "diagonals"].contains(&it.file));
    let is_accused =
        |it: &Sample| headline(&pair(&it.puzzle, &refilled(&it.puzzle, &mut it.random()))).copy;
    let accused: Vec<bool> = layouts.map(is_accused).collect();
    let count = accused.iter().filter(|&&is_accused| is_accused).count();
    println!(
        "\nRefills of a killer's, jigsaw's or diagonal's layout called copies: {}",
        share(count, accused.len())
    );
}

fn matches(sought: List, list: &List, within: usize, pairing: Pairing) -> Vec<Match> {
    let (criteria, mut matches) = (Criteria { within, solutions: false }, Vec::new());
    Pass::of_pairs(sought, 0, criteria, pairing).sweep(&list.part(0)).finish(&mut matches);
    matches
}

fn print_audit(all: &[Sample]) {
    let is_audited =
        |it: &&Sample| ["killers", "jigsaws"].contains(&it.file) && it.puzzle.size().side() > 4;
    let audited: Vec<&Sample> = all.iter().filter(is_audited).collect();
    let list: List = audited.iter().map(|sample| sample.puzzle.clone()).collect();
    println!("\nSimilar pairs among the killers and jigsaws above 4×4:\n");
    for found in matches(list.clone(), &list, 0, Pairing::Later) {
        let (one, later) = (audited[found.a], audited[found.b]);
        let Finding { kind, copy, .. } = headline(&pair(&one.puzzle, &later.puzzle));
        println!("- {} {} and {}: {}, copy {copy}", one.file, one.line, later.line, kind.name());
    }
}

/// Every pair goes through the filter, and every 64th is also given the tests of its givens.
fn print_strangers(all: &[Sample]) {
    let is_named = |sample: &&Sample| sample.author.chars().any(char::is_alphabetic);
    let named: Vec<(&Sample, Outline)> =
        all.iter().filter(is_named).map(|it| (it, Outline::of(&it.puzzle))).collect();
    let judged = |(number, (one, _)): (usize, &(&Sample, Outline))| {
        let is_stranger = |(other, _): &&(&Sample, Outline)| {
            other.puzzle.size() == one.puzzle.size()
                && !other.author.eq_ignore_ascii_case(&one.author)
        };
        let (probe, strangers) =
            (Probe::new(&one.puzzle), named[..number].iter().filter(is_stranger));
        let accusation = |(turn, (other, outline)): (usize, &(&Sample, Outline))| {
            let puzzles = pair(&other.puzzle, &one.puzzle);
            let of_clues = probe
                .may_reach(outline, Reach::NearCopy)
                .then(|| by_clues::evidence(&puzzles))
                .flatten();
            let is_judged = of_clues.is_some() || (turn + number) % 64 == 0;
            let finding = is_judged.then(|| by_clues::findings(&puzzles, of_clues).remove(0))?;
            finding.copy.then(|| {
                format!("- {} and {}: {}", other.name(), one.name(), finding.words.headline)
            })
        };
        (
            strangers.clone().count(),
            strangers.enumerate().filter_map(accusation).collect::<Vec<_>>(),
        )
    };
    let (counts, accused): (Vec<usize>, Vec<Vec<String>>) =
        named.par_iter().enumerate().map(judged).unzip();
    let (pairs, accused) = (counts.iter().sum::<usize>(), accused.concat());
    println!(
        "\nOf {pairs} pairs of one size by different authors, {} are called copies:\n",
        accused.len()
    );
    println!("{}\n", accused.join("\n"));
}

/// Each real layout is filled anew, disguised and changed, until there are enough.
fn many(all: &[Sample], count: usize) -> Vec<Puzzle> {
    let mut random = Random::new(1);
    let made = |it: &Sample| changed_copy(&refilled(&it.puzzle, &mut random), &mut random);
    all.iter().cycle().take(count).map(made).collect()
}

/// Writes the puzzles that are searched as links, for the benchmark in the browser.
pub fn write_list(bench: &Bench, path: &Path) -> anyhow::Result<()> {
    let all = only_variants(samples(bench, |file| file != REDRAWN)?);
    let link = |puzzle: Puzzle| link_for_sudokupad(&puzzle.into()) + "\n";
    let links: String = many(&all, SEARCHED).into_par_iter().map(link).collect();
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
