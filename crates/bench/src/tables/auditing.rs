//! The audit of the 17-given list on one core, by the index and by trying all pairs.

use std::time::Instant;

use anyhow::ensure;
use samedoku_solver::collection::{Block, Criteria, Scan, Search};
use samedoku_solver::sudoku::Grid;
use samedoku_solver::wording::grouped;

use crate::bench::{Bench, head};

const CRITERIA: Criteria = Criteria { within: 2, solutions: false };

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let grids = bench.scrambled("clue17.txt", 1)?;
    let known = known_pairs(bench)?;
    let timed = |at_a_time| {
        let start = Instant::now();
        let pairs = audit(&grids, at_a_time);
        ensure!(pairs == known, "the audit's pairs are not those of clue17-within-2.tsv");
        Ok(start.elapsed().as_secs_f64())
    };
    // A search for a single puzzle builds no index.
    let (indexed, scanned) = (timed(CRITERIA.most_queries())?, timed(1)?);
    head(&["Audit, K = 2", "Pairs, all as known", "By index", "All pairs", "Times as fast"]);
    let (pairs, ratio) = (grouped(known.len()), scanned / indexed);
    println!("| clue17.txt | {pairs} | {indexed:.2} s | {scanned:.2} s | {ratio:.1} |");
    Ok(())
}

/// Both line numbers and the distance of each pair, in order.
fn audit(grids: &[Grid], at_a_time: usize) -> Vec<Vec<usize>> {
    let all: Block = grids.iter().copied().collect();
    let mut pairs = Vec::new();
    for (first, part) in (0..).step_by(at_a_time).zip(grids.chunks(at_a_time)) {
        let search = Search::audit(CRITERIA, part.iter().copied().collect(), first);
        let matches = Scan::new(&search, &all, 0).finish(&search, &all);
        pairs.extend(matches.iter().map(|found| vec![found.a + 1, found.b + 1, found.distance]));
    }
    pairs.sort_unstable();
    pairs
}

fn known_pairs(bench: &Bench) -> anyhow::Result<Vec<Vec<usize>>> {
    let numbers = |line: &str| line.split('\t').map(str::parse).collect::<Result<Vec<_>, _>>();
    let text = bench.text("clue17-within-2.tsv")?;
    let mut pairs = text.lines().skip(1).map(numbers).collect::<Result<Vec<_>, _>>()?;
    pairs.sort_unstable();
    Ok(pairs)
}
