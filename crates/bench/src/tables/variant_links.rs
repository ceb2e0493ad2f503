//! How many real links are read with their clues, and whether two formats give the same clues.

use std::collections::BTreeMap;

use samedoku_formats::import::{self, Options};
use samedoku_formats::write::link_for_sudokupad;
use samedoku_puzzle::Record;

use crate::bench::{Bench, head};

pub const FILES: [&str; 8] = [
    "fpuzzles",
    "fpuzzles-as-scl",
    "sudokumaker",
    "scl",
    "killers",
    "jigsaws",
    "diagonals",
    "sizes",
];

/// A link's record, or the cause of its refusal.
type LinkOutcome = Result<Record, String>;

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let mut files: Vec<Vec<LinkOutcome>> = Vec::new();
    for name in FILES {
        files.push(bench.text(&format!("../variants/{name}.txt"))?.lines().map(read).collect());
    }
    let all = files.concat();
    head(&["File", "Links", "Read", "Read with nothing left out", "The same after export"]);
    for (name, readings) in FILES.iter().zip(&files).chain([(&"All", &all)]) {
        let count = |holds: fn(&Record) -> bool| {
            share(readings.iter().flatten().filter(|record| holds(record)).count(), readings.len())
        };
        let whole = count(|record| record.puzzle().not_understood().is_empty());
        println!(
            "| {name} | {} | {} | {whole} | {} |",
            readings.len(),
            count(|_| true),
            count(survives_export)
        );
    }
    let pairs = files[0].iter().zip(&files[1]);
    let equal = pairs.filter(
        |pair| matches!(pair, (Ok(one), Ok(other)) if one.puzzle().is_drawn_like(other.puzzle())),
    );
    println!(
        "\nEqual drawn clues in both of the first two files: {}\n",
        share(equal.count(), files[0].len())
    );
    let mut causes = BTreeMap::new();
    for cause in all.iter().filter_map(|reading| reading.as_ref().err()) {
        *causes.entry(cause).or_insert(0) += 1;
    }
    head(&["Refused because", "Links"]);
    causes.iter().for_each(|(cause, links)| println!("| {cause} | {links} |"));
    Ok(())
}

pub fn read(link: &str) -> LinkOutcome {
    let mut batch = import::read(None, link.as_bytes(), &Options::default());
    let skip = batch.broke_off.or(batch.skipped.pop());
    batch
        .records
        .pop()
        .ok_or_else(|| skip.map_or("no cause is named".into(), |skip| skip.cause.to_string()))
}

fn survives_export(record: &Record) -> bool {
    read(&link_for_sudokupad(record))
        .is_ok_and(|again| again.puzzle().is_drawn_like(record.puzzle()))
}

pub fn share(count: usize, of: usize) -> String {
    format!("{count} ({:.1}%)", 100.0 * count as f64 / of as f64)
}
