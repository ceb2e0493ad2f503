//! What `search` and `audit` share: load the puzzles, find the matches, print them.

mod listing;
mod progress;
mod rounds;
mod shelf;

use samedoku_solver::collection::{Criteria, audit_pairs};
use samedoku_solver::sudoku::CELLS;
use samedoku_solver::wording::counted;

use self::listing::Listing;
use self::progress::Progress;
use self::rounds::Rounds;
use self::shelf::Shelf;
use crate::Options;
use crate::input::Input;
use crate::outcome::{Outcome, tell};

pub const AFTER_HELP: &str = "\
Each match is a line of tab-separated fields: FILE:LINE of both puzzles, their distance, and
“same solution” where that holds. --json adds the transform. Matches come in the order of the
first puzzle, then of the second.

Limits: 100 million puzzles on each side, at about 120 bytes of memory each. Every match is listed.";

const MOST_PUZZLES: usize = 100_000_000;

pub fn parse_within(text: &str) -> Result<usize, String> {
    let within = text.parse().ok().filter(|&within| within <= CELLS);
    within.ok_or_else(|| format!("K is a number of cells, from 0 to {CELLS}"))
}

/// Prints the matches of `puzzles` in `collection`; without `puzzles`, those within it.
pub fn list(
    criteria: Criteria,
    puzzles: Option<Input>,
    collection: Input,
    options: &Options,
) -> anyhow::Result<Outcome> {
    let mut puzzles = puzzles.map(|input| Shelf::load(input, MOST_PUZZLES)).transpose()?;
    let mut collection = Shelf::load(collection, MOST_PUZZLES)?;
    for kind in criteria.useful_keys(puzzles.as_ref().unwrap_or(&collection).len()) {
        for shelf in puzzles.iter_mut().chain([&mut collection]) {
            shelf.fill_keys(kind);
        }
    }

    let queries = puzzles.as_ref().unwrap_or(&collection);
    let mut listing = Listing::new(queries, &collection, options.json);
    let progress = Progress::bar("Comparing");
    for matches in Rounds::new(criteria, puzzles.as_ref(), &collection, &progress) {
        progress.suspend(|| listing.print(&matches))?;
    }
    drop(progress);

    let size = counted(collection.len(), "puzzle", "puzzles");
    let (scope, pairs) = match &puzzles {
        Some(puzzles) => {
            let scope = format!("for {} among {size}", counted(puzzles.len(), "puzzle", "puzzles"));
            (scope, puzzles.len() as u64 * collection.len() as u64)
        }
        None => (format!("among {size}"), audit_pairs(collection.len())),
    };
    for sentence in listing.summary(criteria, &scope, pairs) {
        tell(sentence);
    }
    let is_partial = [queries, &collection].iter().any(|shelf| shelf.outcome == Outcome::Partial);
    Ok(if is_partial { Outcome::Partial } else { Outcome::Answered })
}
