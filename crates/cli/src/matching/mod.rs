//! What the commands on collections share: load the puzzles, find the matches, print them.

pub mod families;
mod listing;
mod loaded;
mod place;
mod progress;
mod rounds;

use samedoku_solver::collection::{Criteria, audit_pairs};
use samedoku_solver::sudoku::CELLS;
use samedoku_solver::wording::counted;

use self::listing::Listing;
pub use self::loaded::Loaded;
pub use self::place::InputPlace;
pub use self::progress::ProgressMeter;
use self::rounds::Rounds;
use crate::input::Input;
use crate::options::Options;
use crate::outcome::{Outcome, tell};

pub const AFTER_HELP: &str = "\
Each match is a line of tab-separated fields: FILE:LINE of both puzzles, their distance, and
“same solution” where that holds. --json adds the transform. Matches come in the order of the
first puzzle, then of the second.

Variants and other sizes are compared by all their clues, and must have two thirds of them in
common. A classic and a variant are listed where their givens match, with “by givens”.

Limits: 100 million puzzles on each side, at about 130 bytes of memory each. Every match is listed.";

pub const MOST_PUZZLES: usize = 100_000_000;

pub fn parse_within(text: &str) -> Result<usize, String> {
    let within = text.parse().ok().filter(|&within| within <= CELLS);
    within.ok_or_else(|| format!("K is a number of cells, from 0 to {CELLS}"))
}

/// Prints the matches of `puzzles` in `collection`; without `puzzles`, those within it.
pub fn list(
    criteria: Criteria,
    givens_only: bool,
    puzzles: Option<Input>,
    collection: Input,
    options: &Options,
) -> anyhow::Result<Outcome> {
    let load = |input: Input| {
        Loaded::load(if givens_only { input.only_nine_by_nine() } else { input }, MOST_PUZZLES)
    };
    let (mut puzzles, mut collection) = (puzzles.map(load).transpose()?, load(collection)?);
    if !givens_only {
        puzzles.iter_mut().chain([&mut collection]).for_each(Loaded::make_ready);
    }
    for kind in criteria.useful_keys(puzzles.as_ref().unwrap_or(&collection).corpus.len()) {
        for loaded in puzzles.iter_mut().chain([&mut collection]) {
            loaded.fill_keys(kind);
        }
    }

    let queries = puzzles.as_ref().unwrap_or(&collection);
    let mut listing = Listing::new(queries, &collection, givens_only, options.json);
    let progress = ProgressMeter::bar("Comparing");
    for matches in Rounds::new(criteria, puzzles.as_ref(), &collection, &progress) {
        progress.suspend(|| listing.print(&matches))?;
    }
    drop(progress);

    let size = counted(collection.corpus.len(), "puzzle", "puzzles");
    let (scope, pairs) = match &puzzles {
        Some(puzzles) => {
            let scope =
                format!("for {} among {size}", counted(puzzles.corpus.len(), "puzzle", "puzzles"));
            (scope, puzzles.corpus.len() as u64 * collection.corpus.len() as u64)
        }
        None => (format!("among {size}"), audit_pairs(collection.corpus.len())),
    };
    for sentence in listing.summary(criteria, &scope, pairs) {
        tell(sentence);
    }
    let mut is_partial = false;
    for loaded in puzzles.iter().chain([&collection]) {
        is_partial |=
            (!givens_only && loaded.tell_unread()) || loaded.outcome() == Outcome::Partial;
    }
    Ok(if is_partial { Outcome::Partial } else { Outcome::Answered })
}
