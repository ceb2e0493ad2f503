//! `samedoku minlex`: the minlex form of each puzzle, as a stream filter.

use std::io::{self, Write};
use std::path::PathBuf;

use samedoku_solver::sudoku::minlex::{Canonical, canonical, minlex};
use samedoku_solver::sudoku::{Grid, Transform};
use serde::Serialize;

use crate::input::{Batch, Input, tell_what_cells_cannot};
use crate::options::Options;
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
    /// Lists, grids, links, puzzle files, archives or folders; the format is found from the content
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct MinlexAnswer<'a> {
    minlex: Grid,
    transform: Transform,
    symmetries: u32,
    variant: bool,
    file: &'a str,
    line: usize,
}

pub fn run(arguments: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    let mut input = Input::open(&arguments.files)?.only_nine_by_nine();
    let batches = input.by_ref().inspect(|batch| {
        if let Ok(Batch { file, records, .. }) = batch {
            records.iter().for_each(|record| tell_what_cells_cannot(record, file));
        }
    });
    let render = if options.json { with_transforms } else { forms };
    pipeline::run(batches, render, |text| io::stdout().write_all(text))?;
    Ok(input.outcome())
}

fn forms(batch: &Batch, text: &mut Vec<u8>) -> anyhow::Result<()> {
    for (givens, _) in batch.grids() {
        text.extend_from_slice(&minlex(&givens).to_ascii());
        text.push(b'\n');
    }
    Ok(())
}

fn with_transforms(batch: &Batch, text: &mut Vec<u8>) -> anyhow::Result<()> {
    for (givens, record) in batch.grids() {
        let Canonical { form, transform, symmetries } = canonical(&givens);
        let (variant, file, line) =
            (record.puzzle().is_variant(), &*batch.file, record.origin().line());
        let form = MinlexAnswer { minlex: form, transform, symmetries, variant, file, line };
        serde_json::to_writer(&mut *text, &form)?;
        text.push(b'\n');
    }
    Ok(())
}
