use std::path::PathBuf;

use anyhow::bail;
use samedoku_solver::collection::Criteria;

use crate::input::{Input, is_standard_input};
use crate::matching::{self, AFTER_HELP, parse_within};
use crate::options::Options;
use crate::outcome::Outcome;

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    /// List pairs that differ in at most K cells under some disguise (0 to 81; slow above 8)
    #[arg(long, value_name = "K", default_value_t = 4, value_parser = parse_within)]
    within: usize,
    /// Also list pairs with the same solution, however far apart
    #[arg(long)]
    solutions: bool,
    /// Compare only the givens of 9×9 variants, and not their clues
    #[arg(long)]
    givens_only: bool,
    /// The puzzles to look for
    puzzles: PathBuf,
    /// The files to look in [default: standard input]
    collection: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    let Arguments { within, solutions, givens_only, puzzles, collection } = arguments;
    if is_standard_input(puzzles)
        && (collection.is_empty() || collection.iter().any(|path| is_standard_input(path)))
    {
        bail!("the puzzles and the collection cannot both come from standard input");
    }
    let puzzles = Input::open(std::slice::from_ref(puzzles))?;
    let criteria = Criteria { within: *within, solutions: *solutions };
    matching::list(criteria, *givens_only, Some(puzzles), Input::open(collection)?, options)
}
