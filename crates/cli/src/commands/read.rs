//! `samedoku read`: the givens of each puzzle, from any format.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use samedoku_formats::import::Place;
use samedoku_puzzle::Record;
use serde_json::json;

use crate::input::{Input, tell_what_cells_cannot};
use crate::options::Options;
use crate::outcome::Outcome;
use crate::record_json::RecordJson;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  samedoku read book.sdk old.opensudoku > all.txt    One line for each puzzle
  samedoku read --json links.txt                     With titles, authors and warnings
  samedoku read --short-links links.txt              The addresses of the short links in it")]
pub struct Arguments {
    /// Lists, grids, links, puzzle files, archives or folders; the format is found from the content
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the addresses at which the puzzles of short links can be got, and no puzzles
    #[arg(long)]
    short_links: bool,
}

pub fn run(arguments: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    let mut input = Input::open(&arguments.files)?;
    let mut out = BufWriter::with_capacity(256 * 1024, io::stdout().lock());
    if arguments.short_links {
        return list_short_links(input, options.json, &mut out);
    }
    for batch in &mut input {
        let batch = batch?;
        for record in &batch.records {
            if !options.json {
                tell_what_cells_cannot(record, &batch.file);
            }
            write_record(record, &batch.file, options.json, &mut out)?;
        }
        out.flush()?;
    }
    Ok(input.outcome())
}

fn list_short_links(input: Input, json: bool, out: &mut impl Write) -> anyhow::Result<Outcome> {
    let mut input = input.seeking_short_links();
    input.try_for_each(|batch| batch.map(drop))?;
    let (outcome, skips, mut seen) = (input.outcome(), input.into_skips(), HashSet::new());
    for (_, skip) in &skips {
        let Some(address) = skip.short_address().filter(|&it| seen.insert(it)) else { continue };
        if json {
            let line = if let Place::Text { line, .. } = skip.place { line } else { 1 };
            let file = skip.file.as_deref().unwrap_or("-");
            writeln!(out, "{}", json!({"address": address, "file": file, "line": line}))?;
        } else {
            writeln!(out, "{address}")?;
        }
    }
    out.flush()?;
    Ok(outcome)
}

/// Writes a record's line.
pub fn write_record(
    record: &Record,
    file: &str,
    json: bool,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    if json {
        serde_json::to_writer(&mut *out, &RecordJson::new(record, file))?;
    } else {
        write_givens(record, out)?;
    }
    Ok(out.write_all(b"\n")?)
}

fn write_givens(record: &Record, out: &mut impl Write) -> io::Result<()> {
    match record.puzzle().as_classic() {
        Some(grid) => out.write_all(&grid.to_ascii()),
        None => out.write_all(record.puzzle().givens_line().as_bytes()),
    }
}
