//! What one pair costs on one core, when a puzzle is held against every grid of a list.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use samedoku_solver::collection::{Block, Criteria, Scan, Search};
use samedoku_solver::sudoku::{CELLS, Grid};
use tempfile::NamedTempFile;

use crate::bench::{Bench, head, least_time};
use crate::long_list;

/// The last grids of each list are the queries, and the others are searched.
const QUERIES: usize = 200;

/// No further query is begun after this time.
const PATIENCE: Duration = Duration::from_millis(700);

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let long: Vec<Grid> = long_list::puzzles(bench)?.take(1_000_000 + QUERIES).collect();
    let exchange = bench.scrambled("exchange.txt", 1)?;
    let lists = [
        ("100,000 mixed puzzles", &long[..100_000 + QUERIES]),
        ("1,000,000 mixed puzzles", &long),
        ("exchange.txt", &exchange),
        ("hardest.txt", &bench.scrambled("hardest.txt", 1)?),
        ("clue17.txt", &bench.scrambled("clue17.txt", 1)?),
        ("10,000 grids on one layout", &long_list::on_one_layout(&exchange[0], 10_000 + QUERIES)),
        ("solutions.txt (full grids)", &bench.scrambled("solutions.txt", 1)?),
    ];
    head(&[
        "Nanoseconds",
        "Preparing a grid",
        "A pair, K = 2",
        "K = 4",
        "K = 6",
        "K = 8",
        "K = 12",
    ]);
    for (name, list) in lists {
        let (targets, queries) = list.split_last_chunk::<QUERIES>().context("a list is short")?;
        let blocks: Vec<Block> =
            targets.chunks(Block::SIZE).map(|grids| grids.iter().copied().collect()).collect();
        let each = |time: Duration| time.as_secs_f64() * 1e9 / targets.len() as f64;
        print!(
            "| {name} | {:.0} |",
            each(least_time(1, || blocks.iter().for_each(Block::prepare)))
        );
        // Among puzzles, strangers match at 12.
        let are_full = list[0].givens() == CELLS;
        for within in [2, 4, 6, 8].into_iter().chain(are_full.then_some(12)) {
            print!(" {:.1} |", each(mean_search(queries, &blocks, within)));
        }
        println!();
    }
    print_yardstick(bench, &exchange)
}

/// The mean time for one query, with the proofs of its matches.
fn mean_search(queries: &[Grid], blocks: &[Block], within: usize) -> Duration {
    let (start, mut done) = (Instant::now(), 0);
    for &query in queries.iter().take_while(|_| start.elapsed() < PATIENCE) {
        let search = Search::new(Criteria { within, solutions: false }, Block::from_iter([query]));
        for block in blocks {
            std::hint::black_box(Scan::new(&search, block, 0).finish(&search, block));
        }
        done += 1;
    }
    start.elapsed() / done.max(1)
}

fn print_yardstick(bench: &Bench, grids: &[Grid]) -> anyhow::Result<()> {
    let Some(swb01) = &bench.swb01 else { return Ok(()) };
    let file = NamedTempFile::new()?;
    long_list::write(file.path(), grids.iter().copied())?;
    let mut command = Command::new(swb01);
    command.arg(file.path()).stdout(Stdio::null()).stderr(Stdio::null());
    ensure!(command.status()?.success(), "{} failed", swb01.display());
    let each = least_time(3, || command.status()).as_secs_f64() * 1e9 / grids.len() as f64;
    println!("\nswb01 needs {each:.0} ns for the minlex form of a puzzle of exchange.txt.");
    Ok(())
}
