use std::path::PathBuf;

use samedoku_solver::collection::Criteria;

use crate::input::Input;
use crate::matching::{self, AFTER_HELP, Loaded, MOST_PUZZLES, families, parse_within};
use crate::options::Options;
use crate::outcome::Outcome;

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Arguments {
    /// List pairs that differ in at most K cells under some disguise (0 to 81; slow above 4)
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = parse_within)]
    within: usize,
    /// Also list pairs with the same solution, however far apart
    #[arg(long)]
    solutions: bool,
    /// Compare only the givens of 9×9 variants, and not their clues
    #[arg(long, conflicts_with = "families")]
    givens_only: bool,
    /// In place of pairs, list each family that a chain of matches joins: its size, then its members
    #[arg(long)]
    families: bool,
    /// The files, taken together as one collection [default: standard input]
    collection: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments, options: &Options) -> anyhow::Result<Outcome> {
    let criteria = Criteria { within: arguments.within, solutions: arguments.solutions };
    let input = Input::open(&arguments.collection)?;
    if !arguments.families {
        return matching::list(criteria, arguments.givens_only, None, input, options);
    }
    let mut loaded = Loaded::load(input, MOST_PUZZLES)?;
    families::list(&mut loaded, criteria, options.json)?;
    Ok(loaded.outcome())
}
