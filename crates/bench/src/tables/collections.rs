//! `samedoku search` and `audit` from file to file, on all cores.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use rayon::prelude::*;
use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_solver::sudoku::{CELLS, Grid, Transform};
use samedoku_solver::wording::grouped;
use tempfile::TempDir;

use crate::bench::{Bench, head, peak_kilobytes};
use crate::long_list;
use crate::touch_up::touched_up;

const SIZES: [usize; 2] = [100_000, 1_000_000];

/// The name of each piece of work, and its arguments. The files are those that `print` writes.
const WORK: [(&str, &str); 6] = [
    ("Search for 1 puzzle, K = 4", "search one mixed"),
    ("Search for 10,000 puzzles, K = 4", "search book mixed"),
    ("Search for 1 puzzle, K = 4 and by solution", "search --solutions one mixed"),
    ("Audit, K = 0", "audit mixed"),
    ("Audit, K = 2", "audit --within 2 mixed"),
    ("Audit of random puzzles, K = 0 and by solution", "audit --solutions random"),
];

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let mixed: Vec<Grid> = long_list::puzzles(bench)?.take(SIZES[1]).collect();
    // The mixed list has each solution ten times, so listing its pairs would hide the look-up.
    let random: Vec<Grid> = (0..SIZES[1] as u64).into_par_iter().map(random_puzzle).collect();
    let folder = TempDir::new()?;
    let write = |name, grids: &[Grid]| long_list::write(&folder.path().join(name), grids.to_vec());

    write("one", &mixed[..1])?;
    write("book", &suspects(&mixed[..10_000]))?;

    head(&["Reading included", "Puzzles", "Matches", "Time", "Peak memory"]);
    for size in SIZES {
        write("mixed", &mixed[..size])?;
        write("random", &random[..size])?;
        for (name, arguments) in WORK {
            let cells = run(bench, folder.path(), arguments)?;
            println!("| {name} | {} | {cells} |", grouped(size));
        }
    }
    Ok(())
}

/// Each puzzle with two cells edited, in a new disguise.
fn suspects(originals: &[Grid]) -> Vec<Grid> {
    let mut random = Random::new(1);
    let copy = |grid| Transform::random(&mut random).apply(&touched_up(grid, 2, &mut random));
    originals.iter().map(copy).collect()
}

/// A random full grid with about half of its cells emptied, and no other solution.
fn random_puzzle(seed: u64) -> Grid {
    let mut random = Random::new(seed);
    let full = random_solution(&mut random);
    let dug = || (0..50).fold(full, |grid, _| grid.with(random.below(CELLS), 0));
    std::iter::repeat_with(dug).find(|grid| solve(grid).unique().is_some()).unwrap_or(full)
}

/// The table's cells for the matches, the time and the memory of one command.
fn run(bench: &Bench, folder: &Path, arguments: &str) -> anyhow::Result<String> {
    let output = folder.join("matches");
    let mut command = Command::new(std::path::absolute(&bench.samedoku)?);
    command.args(arguments.split(' ')).current_dir(folder);
    command.stdout(File::create(&output)?).stderr(Stdio::null());

    let (start, mut peak) = (Instant::now(), None);
    let mut child = command.spawn().context("cannot run samedoku (see --samedoku)")?;
    while child.try_wait()?.is_none() {
        peak = peak.max(peak_kilobytes(child.id()));
        std::thread::sleep(Duration::from_millis(1));
    }
    let seconds = start.elapsed().as_secs_f64();
    ensure!(child.wait()?.success(), "samedoku {arguments} failed");
    let matches = grouped(fs::read_to_string(output)?.lines().count());
    let memory = peak.map_or("–".into(), |peak| format!("{} MB", peak * 1024 / 1_000_000));
    Ok(format!("{matches} | {seconds:.2} s | {memory}"))
}
