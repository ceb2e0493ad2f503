//! `samedoku chessman`: whether each start strip can be turned into its target.

use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use rayon::prelude::*;
use samedoku_formats::encoding;
use samedoku_solver::chessman::{Case, Judge, Move, Reach, read_cases, solve};
use serde::Serialize;

use crate::input::{cannot_read, is_standard_input, shown};
use crate::options::Options;
use crate::outcome::{Outcome, tell};

/// Enough cases to share among threads, and few enough that output keeps coming.
const BATCH: usize = 256;

#[derive(clap::Args)]
#[command(after_help = "\
Input is the number of cases, then a start strip and a target strip for each. A strip is 30 cells,
* for a chessman and . for an empty cell.

Examples:
  samedoku chessman cases.txt           YES or NO for each case
  samedoku chessman --json cases.txt    With the moves, or the reason why there are none")]
pub struct Arguments {
    /// The cases, in the judge format
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    file: PathBuf,
}

#[derive(Serialize)]
struct Answer {
    reachable: bool,
    states: usize,
    #[serde(flatten)]
    proof: Proof,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Proof {
    Yes { moves: Vec<Move>, shortest: bool },
    No { reason: String, nearest: Option<String> },
}

pub fn run(arguments: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    let name = arguments.file.to_string_lossy();
    let bytes = bytes_of(&arguments.file).with_context(|| cannot_read(shown(&name)))?;
    // All is read before anything is answered: a lost line would pair the rest wrongly.
    let cases = read_cases(&encoding::text(&bytes)).context(shown(&name).to_owned())?;
    let mut out = BufWriter::new(io::stdout().lock());
    if options.json {
        for batch in cases.chunks(BATCH) {
            for answer in batch.par_iter().map(answer).collect::<Vec<_>>() {
                serde_json::to_writer(&mut out, &answer)?;
                out.write_all(b"\n")?;
            }
            out.flush()?;
        }
    } else {
        let mut judge = Judge::default();
        for Case { start, target } in cases {
            let reachable = judge.verdict(start.counts(), target.counts()).is_ok();
            out.write_all(if reachable { b"YES\n" } else { b"NO\n" })?;
        }
    }
    out.flush()?;
    Ok(Outcome::Answered)
}

fn bytes_of(file: &Path) -> io::Result<Vec<u8>> {
    if !is_standard_input(file) {
        return std::fs::read(file);
    }
    if io::stdin().is_terminal() {
        tell("reading cases from the terminal; end with Ctrl-D");
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn answer(&Case { start, target }: &Case) -> Answer {
    let reach = Reach::of(start.counts());
    let verdict = reach.verdict(target.counts());
    let proof = match verdict {
        Ok(()) => {
            let solution = solve(start.into(), target).expect("every YES has moves");
            Proof::Yes { moves: solution.moves, shortest: solution.shortest }
        }
        Err(reason) => Proof::No {
            reason: reason.to_string(),
            nearest: reach.nearest(target, start).map(|strip| strip.to_string()),
        },
    };
    Answer { reachable: verdict.is_ok(), states: reach.states().len(), proof }
}
