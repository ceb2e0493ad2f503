//! What the Library page asks, and what it hears back.

use samedoku_solver::formats::own_link::Side;
use serde::{Deserialize, Serialize};

use super::{Card, Collection, CollectionId, Ending, Query, Question, Results, Seat, Summary};

/// One job for all tasks, so that the page holds the code for asking only once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Sends the [`Shelf`] now, and after each change in any tab.
    Watch,
    /// Adds the attached array of files and pastes. A lone backup is restored instead.
    Import(Destination),
    AddSample,
    /// Adds the collections of the attached backup.
    Restore,
    /// Calls off the import or restore under way, which then says whether it was in time.
    CallOff,
    Rename(CollectionId, String),
    Delete(CollectionId),
    Backup,
    ExportList(Collection),
    ExportTable(Collection),
    Browse(Collection, Selection),
    /// Reads the first puzzle of the attached file or paste.
    Read,
    /// Loads a seat's share of these collections, then works out its solutions.
    Prepare(Vec<Collection>, Seat),
    /// Empties the keeper's ranking for a new question.
    Begin(Question),
    /// Does a seat's share of a search.
    Sweep(Question, Seat),
    /// Hands the keeper what a [`Reply::Found`] held.
    Gather(Vec<u8>),
    /// The page of results that starts with this match.
    Results(Ending, usize),
    ResultsTable(Ending),
    ResultsReport(Ending),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Shelf(Shelf),
    /// A stage, and the percentage of it that is done.
    Progress(Stage, u8),
    Summary(Summary),
    Listing(Listing),
    /// A puzzle, how many its input held, sound or damaged, and any warnings.
    Puzzle(Side, usize, Vec<String>),
    /// Encoded matches, which the page only passes on.
    Found(Vec<u8>),
    Results(Results),
    /// A file to download. Its address holds until the next file is made.
    File {
        name: String,
        url: String,
    },
}

/// What the library holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shelf {
    pub collections: Vec<Collection>,
    /// Why the library lives in memory only, if it does.
    pub unsaved: Option<String>,
}

/// Where imported puzzles go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Destination {
    /// A collection for each file, named after it.
    Apart,
    New(String),
    Existing(Collection),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Reading,
    Saving,
    Writing,
    Loading,
    Solving,
    Indexing,
    Comparing,
}

/// Which puzzles of a collection to show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    /// Part of a title, author, date, source or file name.
    pub words: String,
    pub only_set_aside: bool,
    /// How many selected puzzles to pass over.
    pub first: usize,
}

/// A page of the selected puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub first: usize,
    pub total: usize,
    /// Each with the query that looks for its copies.
    pub cards: Vec<(Card, Query)>,
}

impl Listing {
    pub const PAGE: usize = 12;
}
