//! Exact distance beside gsf's `sudoku -C`, searches with a limit, and the slowest pairs known.

use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use samedoku_solver::Random;
use samedoku_solver::sudoku::chance::{Baseline, SAMPLES, filled_at_random};
use samedoku_solver::sudoku::distance::{Search, distance, within};
use samedoku_solver::sudoku::solve::random_solution;
use samedoku_solver::sudoku::{CELLS, Grid, Transform};
use samedoku_solver::wording::grouped;
use samedoku_testing::cases;

use crate::bench::{Bench, head, least_time};
use crate::touch_up::touched_up;

type TwoGrids = (Grid, Grid);

const PAIRS: usize = 200;

/// A baseline is 200 distances, so only the first pairs get one.
const BASELINES: usize = 2;

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let random = &mut Random::new(1);
    let exchange = bench.scrambled("exchange.txt", 1)?;
    let clue17 = bench.scrambled("clue17.txt", 2)?;
    let solutions = bench.scrambled("solutions.txt", 3)?;
    let mut from = |list: &[Grid], partner: &dyn Fn(&Grid, &mut Random) -> Grid| -> Vec<TwoGrids> {
        let pair = |_| {
            let grid = list[random.below(list.len())];
            (grid, Transform::random(random).apply(&partner(&grid, random)))
        };
        (0..PAIRS).map(pair).collect()
    };
    let any = |list: &[Grid], random: &mut Random| list[random.below(list.len())];
    let half_full: Vec<Grid> = solutions.iter().zip(0..).map(half_of).collect();
    // Each with the number of pairs that gsf gets.
    let kinds = [
        ("Unrelated puzzles (exchange)", 10, from(&exchange, &|_, random| any(&exchange, random))),
        ("Unrelated puzzles (clue17)", 3, from(&clue17, &|_, random| any(&clue17, random))),
        ("Unrelated, on one layout", 3, from(&exchange, &filled_at_random)),
        ("Copies with 4 edits", 3, from(&exchange, &|grid, random| touched_up(grid, 4, random))),
        ("Half-full grids", 1, from(&half_full, &|_, random| any(&half_full, random))),
        ("A puzzle and a full grid", 1, from(&exchange, &|_, random| random_solution(random))),
        ("Full grids", 2, from(&solutions, &|_, random| any(&solutions, random))),
    ];

    println!(
        "Mean time for a pair, on one core, over {PAIRS} scrambled pairs; for the baseline, over {BASELINES}.\n"
    );
    head(&["Pairs", "Distance", "Within 4?", "Within 8?", "Whole baseline"]);
    for (name, _, pairs) in &kinds {
        let limited = |limit| shown(mean_time(pairs, |p, q| within(p, q, limit)));
        let (exact, baseline) =
            (mean_time(pairs, distance), mean_time(&pairs[..BASELINES], baseline));
        let times = [shown(exact), limited(4), limited(8), shown(baseline)];
        println!("| {name} | {} |", times.join(" | "));
    }

    if let Some(gsf) = &bench.gsf {
        print_beside(gsf, &kinds)?;
    }
    print_hard_pairs()
}

fn print_beside(gsf: &Path, kinds: &[(&str, usize, Vec<TwoGrids>)]) -> anyhow::Result<()> {
    println!("\nBoth programs on the first few of those pairs. All their distances agree.\n");
    head(&["Pairs", "Number", "gsf", "Samedoku", "Ratio"]);
    for (name, number, pairs) in kinds {
        let pairs = &pairs[..*number];
        let mut theirs = Duration::ZERO;
        for (p, q) in pairs {
            let (time, answer) = run_gsf(gsf, p, q)?;
            ensure!(answer == distance(p, q).distance, "gsf says {answer} for {p} and {q}");
            theirs += time / *number as u32;
        }
        let ours = mean_time(pairs, distance);
        let ratio = grouped(theirs.div_duration_f64(ours) as usize);
        println!("| {name} | {number} | {} | {} | {ratio}× |", shown(theirs), shown(ours));
    }
    Ok(())
}

fn print_hard_pairs() -> anyhow::Result<()> {
    println!("\nLawless and symmetric grids, with the slowest pairs found.\n");
    head(&["Pair", "Distance", "Time", "Longest slice"]);
    for case in cases("distance-hard.tsv") {
        let (p, q) = (case[0].parse()?, case[1].parse()?);
        let slice = (0..3).map(|_| longest_slice(&p, &q)).min().unwrap_or_default();
        let time = mean_time(&[(p, q)], distance);
        println!("| {} | {} | {} | {} |", case[3], case[2], shown(time), shown(slice));
    }
    Ok(())
}

fn longest_slice(p: &Grid, q: &Grid) -> Duration {
    let (mut search, mut over, mut longest) = (Search::new(p, q), false, Duration::ZERO);
    while !over {
        longest = longest.max(least_time(1, || over = search.advance(Search::SLICE)));
    }
    longest
}

/// About half of a grid's cells, chosen at random.
fn half_of((grid, seed): (&Grid, u64)) -> Grid {
    let mut random = Random::new(seed);
    (0..CELLS).filter(|_| random.below(2) == 0).fold(*grid, |grid, cell| grid.with(cell, 0))
}

fn baseline(original: &Grid, suspect: &Grid) -> usize {
    let baseline = Baseline::new(original, suspect);
    (0..SAMPLES).map(|index| baseline.sample(index)).sum()
}

/// Each run takes all the pairs in turn, so that the processor cannot learn one pair's branches.
fn mean_time<T>(pairs: &[TwoGrids], work: impl Fn(&Grid, &Grid) -> T) -> Duration {
    let mut least = vec![Duration::MAX; pairs.len()];
    for _ in 0..3 {
        for ((p, q), least) in pairs.iter().zip(&mut least) {
            *least = least_time(1, || work(p, q)).min(*least);
        }
    }
    least.iter().sum::<Duration>() / pairs.len() as u32
}

/// gsf's time for one pair, and its distance.
fn run_gsf(program: &Path, p: &Grid, q: &Grid) -> anyhow::Result<(Duration, usize)> {
    let mut file = tempfile::NamedTempFile::new()?;
    writeln!(file, "{p}\n{q}")?;
    let start = Instant::now();
    let output = Command::new(program).arg("-C").arg(file.path()).output();
    let time = start.elapsed();
    let output = output.with_context(|| format!("cannot run {}", program.display()))?;
    ensure!(output.status.success(), "gsf failed on {p} and {q}");
    let text = String::from_utf8_lossy(&output.stdout);
    let answer = text.lines().find_map(|line| line.strip_prefix("distance ")?.parse().ok());
    Ok((time, answer.with_context(|| format!("gsf gave no distance: {text}"))?))
}

fn shown(time: Duration) -> String {
    let digits = if time.as_nanos().max(1).ilog10().is_multiple_of(3) { 1 } else { 0 };
    let text = format!("{time:.digits$?}");
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(0));
    format!("{number} {unit}")
}
