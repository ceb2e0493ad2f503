//! A check on the command line: running it, merging its parts, and printing what it found.

mod cited;
mod merging;
mod naming;
mod printing;
mod running;

use samedoku_library::Placed;
use samedoku_library::case::Case;

use self::cited::Cited;
use self::merging::PartOfLine;
pub use self::merging::merge;
pub use self::naming::{add_cut_outs, add_hashes, name_sides};
pub use self::printing::{print, summary};
pub use self::running::run;

/// A judged book, with the places that the command line knows its puzzles by.
pub struct Checked {
    pub case: Case,
    /// One for each suspect and each skipped item, in order.
    lines: Vec<Line>,
}

struct Line {
    suspect: Cited,
    content: Content,
    /// What `--merge` needs, where the originals are a part.
    part: Option<PartOfLine>,
}

enum Content {
    /// An entry of the case, with the places of its match's original and sources.
    Entry { number: usize, original: Option<Cited>, sources: Vec<Cited> },
    /// Why the item was skipped.
    Skipped(String),
}

impl Content {
    fn of_entry(case: &Case, number: usize, cite: impl Fn(&Placed) -> Cited) -> Self {
        let found = case.entries[number].found.as_deref();
        let sources = found.iter().flat_map(|found| &found.sources).map(&cite).collect();
        Self::Entry { number, original: found.map(|found| cite(&found.original)), sources }
    }
}
