//! `samedoku solve`: the one solution of each puzzle.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use rayon::prelude::*;
use samedoku_constraints::{Answer, Budget, Solving};
use samedoku_puzzle::{Record, cells_line};
use serde::Serialize;

use crate::input::{Input, place, tell_warnings};
use crate::options::Options;
use crate::outcome::{Outcome, tell};

#[derive(clap::Args)]
#[command(after_help = "\
Each line is a solution, or none, several or unknown. It is unknown where a clue or a rule is not
understood, or after 500 million steps, which take about half a minute.

Examples:
  samedoku solve killers.txt                        One line for each puzzle
  samedoku solve book.pdf | grep -c several         How many have several solutions?")]
pub struct Arguments {
    /// Lists, grids, links, puzzle files, archives or folders; the format is found from the content
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct SolveAnswer<'a> {
    solutions: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    /// What the puzzle's link gives, where that fits all that is understood.
    #[serde(skip_serializing_if = "Option::is_none")]
    stated: Option<String>,
    file: &'a str,
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
}

pub fn run(arguments: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    let (mut input, mut is_any_unknown) = (Input::open(&arguments.files)?, false);
    let mut out = BufWriter::new(io::stdout().lock());
    for batch in &mut input {
        let batch = batch?;
        let answers: Vec<SolveAnswer> =
            batch.records.par_iter().map(|record| SolveAnswer::of(record, &batch.file)).collect();
        for (record, answer) in batch.records.iter().zip(answers) {
            tell_warnings(record, &batch.file);
            is_any_unknown |= answer.reason.is_some();
            if options.json {
                serde_json::to_writer(&mut out, &answer)?;
                writeln!(out)?;
                continue;
            }
            if let Some(reason) = answer.reason {
                tell(format_args!("{}: note: {reason}", place(record, &batch.file)));
            }
            writeln!(out, "{}", answer.solution.as_deref().unwrap_or(answer.solutions))?;
        }
        out.flush()?;
    }
    Ok(if is_any_unknown { Outcome::Partial } else { input.outcome() })
}

impl<'a> SolveAnswer<'a> {
    fn of(record: &Record, file: &'a str) -> Self {
        let puzzle = record.puzzle();
        let (solutions, solution, reason) =
            match Solving::new(puzzle, Budget::AMPLE).finish().answer() {
                Answer::None => ("none", None, None),
                Answer::One(digits) => ("one", Some(cells_line(&digits)), None),
                Answer::Several => ("several", None, None),
                Answer::Unknown(why) => ("unknown", None, Some(why.reason())),
            };
        let stated = puzzle.stated_solution().map(cells_line);
        Self {
            solutions,
            solution,
            reason,
            stated,
            file,
            line: record.origin().line(),
            page: record.origin().page(),
        }
    }
}
