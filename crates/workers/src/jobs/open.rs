//! Reading a paste or a file for Compare. A long list stays in the worker, and the page asks for
//! a few of its puzzles at a time.

use std::cell::RefCell;

use samedoku_solver::formats::own_link::Side;
use samedoku_solver::formats::{Puzzle, Reader, Reading};
use samedoku_solver::wording::grouped;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;

use crate::blob::Chunks;
use crate::{Context, Job, Kind, Stop};

/// About 40 MB of puzzles. The Library is the place for more.
const MOST_PUZZLES: usize = 250_000;
const MOST_SKIPS_LISTED: usize = 200;
pub const PER_PAGE: usize = 24;

thread_local! {
    static LIST: RefCell<Vec<Puzzle>> = RefCell::default();
}

/// Asks to read the attached blob.
#[derive(Serialize, Deserialize)]
pub struct Open {
    /// Whether two grids are two puzzles, even a puzzle and its solution.
    pub as_pair: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub count: usize,
    /// The first two puzzles.
    pub first: Vec<Found>,
    pub skipped: usize,
    /// The place and cause of the first skips.
    pub skips: Vec<String>,
    /// Why the reading ended before the input did.
    pub cut_short: Option<String>,
}

/// A [`Puzzle`] that can cross to the page.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub side: Side,
    pub format: String,
    pub line: usize,
    pub warnings: Vec<String>,
}

/// Asks for a page of the list that was opened last.
#[derive(Serialize, Deserialize)]
pub struct Browse {
    /// A line number, or part of a title, author or date. Empty for all.
    pub filter: String,
    pub first: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Shown {
    pub matches: usize,
    pub puzzles: Vec<Found>,
}

impl Job for Open {
    const NAME: &'static str = "open";
    const WORKER: Kind = Kind::Heavy;
    type Reply = Opened;

    async fn run(self, context: Context<Opened>) -> Result<(), Stop> {
        let mut chunks = Chunks::new(context.attachment().clone().dyn_into()?);
        let mut reader = if self.as_pair { Reader::for_comparison() } else { Reader::new() };
        let (mut reading, mut opened) = (Reading::default(), Opened::default());
        let end = loop {
            let Some(chunk) = chunks.next().await? else {
                break reader.finish(&mut reading).map_err(|error| error.to_string());
            };
            if let Err(error) = reader.feed(&chunk, &mut reading) {
                break Err(error.to_string());
            }
            if reading.puzzles.len() > MOST_PUZZLES {
                reading.puzzles.truncate(MOST_PUZZLES);
                let most = grouped(MOST_PUZZLES);
                break Err(format!(
                    "only the first {most} puzzles are shown; the Library takes more"
                ));
            }
            opened.take_skips(&mut reading);
            context.pause().await?;
        };
        context.pause().await?;
        opened.take_skips(&mut reading);
        opened.cut_short = end.err();
        opened.count = reading.puzzles.len();
        opened.first = reading.puzzles.iter().take(2).map(Found::from).collect();
        LIST.set(reading.puzzles);
        context.reply(&opened);
        Ok(())
    }
}

impl Opened {
    fn take_skips(&mut self, reading: &mut Reading) {
        self.skipped += reading.skipped.len();
        let room = MOST_SKIPS_LISTED - self.skips.len();
        self.skips.extend(reading.skipped.drain(..).take(room).map(|skip| skip.to_string()));
    }
}

impl Job for Browse {
    const NAME: &'static str = "browse";
    const WORKER: Kind = Kind::Heavy;
    type Reply = Shown;

    async fn run(self, context: Context<Shown>) -> Result<(), Stop> {
        let filter = self.filter.trim().to_ascii_lowercase();
        let line = filter.parse().ok();
        let fits = |Puzzle { details, line: own_line, .. }: &Puzzle| {
            let mut texts = [&details.title, &details.author, &details.date].into_iter().flatten();
            filter.is_empty()
                || line == Some(*own_line)
                || texts.any(|text| text.to_ascii_lowercase().contains(&filter))
        };
        LIST.with_borrow(|list| {
            if list.is_empty() {
                return Err(Stop::Failed("The list is no longer in memory. Open it again.".into()));
            }
            let matches: Vec<&Puzzle> = list.iter().filter(|puzzle| fits(puzzle)).collect();
            let page = matches.iter().skip(self.first).take(PER_PAGE);
            let puzzles = page.map(|&puzzle| puzzle.into()).collect();
            context.reply(&Shown { matches: matches.len(), puzzles });
            Ok(())
        })
    }
}

impl From<&Puzzle> for Found {
    fn from(puzzle: &Puzzle) -> Self {
        let Puzzle { givens, line, format, details, variant, warnings } = puzzle.clone();
        Self { side: Side { givens, variant, details }, format: format.into(), line, warnings }
    }
}
