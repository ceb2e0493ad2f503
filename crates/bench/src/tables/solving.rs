//! Grids solved a second on one core, beside tdoku where it is given.

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::ensure;
use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_testing::cases;
use tempfile::NamedTempFile;

use crate::bench::{Bench, head, least_time};
use crate::long_list;

const LISTS: [&str; 4] = ["exchange.txt", "clue17.txt", "top1465.txt", "hardest.txt"];

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    head(&["Grids", "Number", "A second", "Slowest"]);
    let solving = |name: &str, grids: &[Grid]| row(name, grids, solve);
    for list in LISTS {
        solving(list, &bench.scrambled(list, 1)?);
    }
    let mut random = Random::new(1);
    let sparse: Vec<Grid> = (0..100_000).map(|_| sparse_grid(&mut random)).collect();
    solving("Up to 25 random givens that break no rule", &sparse);
    let mut traps = Vec::new();
    for case in cases("solve.tsv") {
        let grid = case[0].parse()?;
        traps.extend((0..100).map(|_| Transform::random(&mut random).apply(&grid)));
    }
    solving("Sparse traps for backtracking (solve.tsv), 100 disguises each", &traps);
    let seeds: Vec<u64> = (0..20_000).collect();
    row("Making a random full grid", &seeds, |&seed| random_solution(&mut Random::new(seed)));
    bench.tdoku.as_deref().map_or(Ok(()), |tdoku| print_beside(bench, tdoku))
}

fn print_beside(bench: &Bench, tdoku: &Path) -> anyhow::Result<()> {
    println!();
    head(&["List", "A second", "tdoku", "Ratio"]);
    for list in LISTS {
        // Long enough for the start of a process not to count.
        let grids: Vec<Grid> = bench.scrambled(list, 1)?.into_iter().cycle().take(20_000).collect();
        let file = NamedTempFile::new()?;
        long_list::write(file.path(), grids.iter().copied())?;
        let (mut ours, mut theirs) = (Duration::MAX, Duration::MAX);
        for _ in 0..3 {
            ours = ours.min(least_time(1, || {
                grids.iter().filter_map(|grid| solve(grid).unique()).count()
            }));
            let start = Instant::now();
            let status =
                Command::new(tdoku).stdin(file.reopen()?).stdout(Stdio::null()).status()?;
            ensure!(status.success(), "{} failed", tdoku.display());
            theirs = theirs.min(start.elapsed());
        }
        let [ours, theirs] = [ours, theirs].map(|time| grids.len() as f64 / time.as_secs_f64());
        println!("| {list} | {ours:.0} | {theirs:.0} | {:.2}× |", ours / theirs);
    }
    Ok(())
}

fn row<T, R>(name: &str, inputs: &[T], work: impl Fn(&T) -> R) {
    let total = least_time(2, || inputs.iter().for_each(|input| drop(black_box(work(input)))));
    let rate = inputs.len() as f64 / total.as_secs_f64();
    // Only a would-be record is timed again, to see that it was no disturbance.
    let slowest = inputs.iter().fold(Duration::ZERO, |slowest, input| {
        let time = |runs| least_time(runs, || work(input));
        if time(1) > slowest { slowest.max(time(3)) } else { slowest }
    });
    println!("| {name} | {} | {rate:.0} | {slowest:.1?} |", inputs.len());
}

fn sparse_grid(random: &mut Random) -> Grid {
    (0..10 + random.below(16)).fold(Grid::EMPTY, |grid, _| {
        let fuller = grid.with(random.below(81), random.below(9) as u8 + 1);
        if fuller.obeys_rules() { fuller } else { grid }
    })
}
