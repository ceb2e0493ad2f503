//! `samedoku minlex`: the minlex form of each puzzle, as a stream filter.

use std::io::{self, Write};
use std::path::PathBuf;

use samedoku_solver::sudoku::minlex::{Canonical, canonical, minlex};
use samedoku_solver::sudoku::{Grid, Transform};
use serde::Serialize;

use crate::Options;
use crate::input::{Batch, Input, tell_what_cells_cannot};
use crate::outcome::Outcome;
use crate::pipeline;

#[derive(clap::Args)]
#[command(after_help = "\
Two puzzles are disguises of one another exactly when their forms are equal. The form is that of
the givens, not of the solution.

Examples:
  samedoku minlex puzzles.txt | sort -u    One name for each puzzle
  samedoku minlex --json mine.sdk          With the transform and the number of symmetries")]
pub struct Arguments {
    /// Lists, grids, puzzle files or links; the format is found from the content
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Record<'a> {
    minlex: Grid,
    transform: Transform,
    symmetries: u32,
    variant: bool,
    file: &'a str,
    line: usize,
}

pub fn run(arguments: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    let mut input = Input::open(&arguments.files)?;
    let batches = input.by_ref().inspect(|batch| {
        if let Ok(Batch { file, puzzles, .. }) = batch {
            puzzles.iter().for_each(|puzzle| tell_what_cells_cannot(puzzle, file));
        }
    });
    let render = if options.json { records } else { forms };
    pipeline::run(batches, render, |text| io::stdout().write_all(text))?;
    Ok(input.outcome())
}

fn forms(batch: &Batch, text: &mut Vec<u8>) -> anyhow::Result<()> {
    for puzzle in &batch.puzzles {
        text.extend_from_slice(&minlex(&puzzle.givens).to_ascii());
        text.push(b'\n');
    }
    Ok(())
}

fn records(batch: &Batch, text: &mut Vec<u8>) -> anyhow::Result<()> {
    for puzzle in &batch.puzzles {
        let Canonical { form, transform, symmetries } = canonical(&puzzle.givens);
        let (variant, file, line) = (puzzle.variant, &*batch.file, puzzle.line);
        let record = Record { minlex: form, transform, symmetries, variant, file, line };
        serde_json::to_writer(&mut *text, &record)?;
        text.push(b'\n');
    }
    Ok(())
}
