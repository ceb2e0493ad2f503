//! `samedoku read`: the givens of each puzzle, from any format.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use samedoku_solver::formats::{Details, Puzzle};
use samedoku_solver::sudoku::Grid;
use serde::Serialize;

use crate::Options;
use crate::input::{Input, tell_what_cells_cannot};
use crate::outcome::Outcome;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  samedoku read book.sdk old.opensudoku > all.txt    One line for each puzzle
  samedoku read --json links.txt                     With titles, authors and warnings")]
pub struct Arguments {
    /// Lists, grids, puzzle files or links; the format is found from the content
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Record<'a> {
    givens: &'a Grid,
    line: usize,
    variant: bool,
    warnings: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    title: &'a Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: &'a Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: &'a Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: &'a Option<String>,
    format: &'a str,
    file: &'a str,
}

pub fn run(arguments: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    let mut input = Input::open(&arguments.files)?;
    let mut out = BufWriter::with_capacity(256 * 1024, io::stdout().lock());
    for batch in &mut input {
        let batch = batch?;
        for puzzle in &batch.puzzles {
            if options.json {
                serde_json::to_writer(&mut out, &record(puzzle, &batch.file))?;
            } else {
                tell_what_cells_cannot(puzzle, &batch.file);
                out.write_all(&puzzle.givens.to_ascii())?;
            }
            out.write_all(b"\n")?;
        }
        out.flush()?;
    }
    Ok(input.outcome())
}

fn record<'a>(puzzle: &'a Puzzle, file: &'a str) -> Record<'a> {
    let Puzzle { ref givens, line, format, ref details, variant, ref warnings } = *puzzle;
    let Details { title, author, date, source } = details;
    Record { givens, line, variant, warnings, title, author, date, source, format, file }
}
