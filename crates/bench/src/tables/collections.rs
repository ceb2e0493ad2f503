//! `samedoku search` and `audit` from file to file, on all cores.

use rayon::prelude::*;
use samedoku_solver::Random;
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_solver::wording::grouped;
use tempfile::TempDir;

use crate::bench::{Bench, head};
use crate::touch_up::touched_up;
use crate::{command, long_list};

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
    let random: Vec<Grid> =
        (0..SIZES[1] as u64).into_par_iter().map(long_list::random_puzzle).collect();
    let folder = TempDir::new()?;
    let write = |name, grids: &[Grid]| long_list::write(&folder.path().join(name), grids.to_vec());

    write("one", &mixed[..1])?;
    write("book", &suspects(&mixed[..10_000]))?;

    head(&["Reading included", "Puzzles", "Matches", "Time", "Peak memory"]);
    for size in SIZES {
        write("mixed", &mixed[..size])?;
        write("random", &random[..size])?;
        for (name, arguments) in WORK {
            let run = command::run(bench, folder.path(), arguments)?;
            let [size, matches] = [size, run.output.lines().count()].map(grouped);
            println!("| {name} | {size} | {matches} | {:.2} s | {} |", run.seconds, run.memory);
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
