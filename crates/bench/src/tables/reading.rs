//! How fast lists are read on one core, and the memory that `samedoku read` holds.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use samedoku_formats::import::{Batch, Import, Options};
use samedoku_formats::write;
use samedoku_solver::sudoku::Grid;
use samedoku_solver::wording::grouped;

use crate::bench::{Bench, head, least_time, peak_bytes};

/// As the command line reads.
const CHUNK_BYTES: usize = 256 * 1024;
/// How often a list of 10,000 puzzles is repeated, for a short and a long stream.
const REPEATS: [usize; 2] = [10, 100];

/// Writes a puzzle, given its number and its solution.
type Notation = fn(usize, &Grid, &Grid) -> String;

const LAYOUTS: [(&str, Notation); 6] = [
    ("81 cells", |_, puzzle, _| format!("{puzzle}\n")),
    ("81 cells, zeros, CRLF", |_, puzzle, _| format!("{}\r\n", zeros(puzzle))),
    ("Id, cells, rating", |id, puzzle, _| format!("{id:012x} {}  7.2\n", zeros(puzzle))),
    ("Cells, comment", |_, puzzle, _| format!("{puzzle} #Easy\n")),
    ("Cells, solution", |_, puzzle, solution| format!("{},{solution}\n", zeros(puzzle))),
    ("Nine-line grids", |_, puzzle, _| write::nine_lines(puzzle) + "\n\n"),
];

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let (puzzles, solutions) = (bench.list("exchange.txt")?, bench.list("solutions.txt")?);
    let [short, long] =
        REPEATS.map(|repeats| format!("Memory at {}", grouped(repeats * solutions.len())));
    head(&["Input", "Million lines a second", "MB a second", &short, &long]);
    for (name, layout) in LAYOUTS {
        let pairs = puzzles.iter().zip(&solutions).enumerate();
        let list: String =
            pairs.map(|(id, (puzzle, solution))| layout(id, puzzle, solution)).collect();
        let text = list.repeat(REPEATS[0]);
        ensure!(count(&text) == REPEATS[0] * solutions.len(), "{name}: puzzles were lost");
        let seconds = least_time(7, || count(&text)).as_secs_f64();
        let [lines, bytes] =
            [text.lines().count(), text.len()].map(|amount| amount as f64 / seconds / 1e6);
        let [short, long] = REPEATS.map(|repeats| peak_memory(bench, &list, repeats));
        println!("| {name} | {lines:.1} | {bytes:.0} | {} | {} |", short?, long?);
    }
    Ok(())
}

fn zeros(grid: &Grid) -> String {
    grid.to_string().replace('.', "0")
}

fn count(text: &str) -> usize {
    let records = |batch: Batch| std::hint::black_box(batch).records.len();
    let mut import = Import::new(Some("list.txt"), &Options::default());
    let chunks = text.as_bytes().chunks(CHUNK_BYTES);
    let fed: usize = chunks.map(|chunk| records(import.feed(chunk))).sum();
    fed + import.finish().map(records).sum::<usize>()
}

/// The most that `samedoku read` has held when it nears the end of its input. Linux only.
fn peak_memory(bench: &Bench, list: &str, repeats: usize) -> anyhow::Result<String> {
    let mut command = Command::new(&bench.samedoku);
    let command = command.arg("read").stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = command.spawn().context("cannot run samedoku (see --samedoku)")?;
    let mut input = child.stdin.take().context("samedoku has no standard input")?;
    (0..repeats).try_for_each(|_| input.write_all(list.as_bytes()))?;
    let peak = peak_bytes(child.id());
    drop(input);
    ensure!(child.wait()?.success(), "samedoku read failed");
    Ok(peak.map_or("unknown".into(), |bytes| format!("{:.1} MB", bytes as f64 / 1e6)))
}
