//! `samedoku dedupe`: a collection without its repeats.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use samedoku_formats::write::link_for_sudokupad;
use samedoku_solver::collection::Criteria;
use samedoku_solver::wording::{counted, grouped};

use super::read::write_record;
use crate::input::Input;
use crate::matching::{Loaded, MOST_PUZZLES, families, parse_within};
use crate::options::Options;
use crate::outcome::{Outcome, tell};

#[derive(clap::Args)]
#[command(after_help = "\
A family is the puzzles that are joined by a chain of matches. Its first is printed as it stands,
as by `read`, and so is every puzzle that has no match. A variant is printed as a SudokuPad link.

Examples:
  samedoku dedupe all/ > different.txt
  samedoku dedupe --within 2 --json a.csv b.csv      With titles, authors and dates")]
pub struct Arguments {
    /// Also join puzzles that differ in at most K cells under some disguise (0 to 81; slow above 4)
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = parse_within)]
    within: usize,
    /// Also join puzzles with the same solution
    #[arg(long)]
    solutions: bool,
    /// The files, taken together as one collection [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    let mut loaded = Loaded::load(Input::open(&arguments.files)?, MOST_PUZZLES)?;
    let criteria = Criteria { within: arguments.within, solutions: arguments.solutions };
    let families = families::find(&mut loaded, criteria);

    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let all = loaded.corpus.len();
    for number in (0..all).filter(|&number| !families.is_repeat(number)) {
        let record = loaded.corpus.record(number);
        if record.puzzle().is_variant() && !record.puzzle().known().lacks_clues() && !options.json {
            writeln!(out, "{}", link_for_sudokupad(&record))?;
        } else {
            write_record(&record, loaded.file(number), options.json, &mut out)?;
        }
    }
    out.flush()?;
    tell(format_args!(
        "kept {} of {}, and left out {}",
        grouped(all - families.repeats()),
        counted(all, "puzzle", "puzzles"),
        counted(families.repeats(), "repeat", "repeats"),
    ));
    Ok(loaded.outcome())
}
