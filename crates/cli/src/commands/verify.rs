//! `samedoku verify`: every exhibit of a dossier, worked out again.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use rayon::prelude::*;
use samedoku_library::Unwatched;
use samedoku_render::verify::{MOST_BYTES, StatedDossier, StatedExhibit};
use samedoku_solver::wording::{counted, grouped};
use serde::Serialize;

use crate::input::{cannot_read, is_standard_input, shown};
use crate::options::Options;
use crate::outcome::{Outcome, escaped, is_closed_pipe, tell};

const AFTER_HELP: &str = "\
Each exhibit gets a line of tab-separated fields: its number; “holds” or “fails”; what it states; and
for one that fails, why. Its finding, its odds, its steps and the digits that it draws are held against
the two puzzles in its link. Whether those stand in the books that it names is for you to look up.

Exit status: 0 where all hold as stated, and 3 where any does not.";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    /// The HTML file that the app or check --report has written
    dossier: PathBuf,
}

#[derive(Serialize)]
struct Line<'a> {
    exhibit: usize,
    holds: bool,
    stated: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub fn run(Arguments { dossier }: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    let name = shown(&dossier.to_string_lossy()).to_owned();
    let bytes = read(dossier).with_context(|| cannot_read(&name))?;
    let stated = StatedDossier::read(&bytes).map_err(|cause| anyhow!("{name}: {cause}"))?;
    let lines: Vec<Line> = stated.exhibits.par_iter().map(verified).collect::<Result<_, _>>()?;
    let (failing, miscount) = (lines.iter().filter(|line| !line.holds).count(), stated.miscount());
    let holds = failing == 0 && miscount.is_none();
    match print(&lines, options.json) {
        // A reader that stops early must not turn the alarm off.
        Err(error) if !holds && is_closed_pipe(&error) => {}
        printed => printed?,
    }
    let exhibits = counted(lines.len(), "exhibit", "exhibits");
    tell(format_args!("{exhibits} worked out again, of which {} failed.", grouped(failing)));
    miscount.into_iter().for_each(tell);
    Ok(if holds { Outcome::Answered } else { Outcome::Refuted })
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MOST_BYTES, "it is over {} MB, which no dossier is", MOST_BYTES >> 20);
    Ok(bytes)
}

fn verified(exhibit: &StatedExhibit) -> samedoku_library::Result<Line<'_>> {
    let reason = pollster::block_on(exhibit.verify(&Unwatched))?.map(|fault| fault.to_string());
    Ok(Line { exhibit: exhibit.number, holds: reason.is_none(), stated: &exhibit.headline, reason })
}

fn print(lines: &[Line], as_json: bool) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for line @ Line { exhibit, stated, reason, .. } in lines {
        match reason {
            _ if as_json => serde_json::to_writer(&mut out, line)?,
            None => write!(out, "{exhibit}\tholds\t{}", escaped(stated))?,
            Some(reason) => {
                write!(out, "{exhibit}\tfails\t{}\t{}", escaped(stated), escaped(reason))?
            }
        }
        writeln!(out)?;
    }
    Ok(out.flush()?)
}
