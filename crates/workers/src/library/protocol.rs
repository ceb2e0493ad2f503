//! What the Library page asks, and what it hears back.

use samedoku_library::case::{self, Case, CheckOrder, CheckOutcome};
use samedoku_library::export::Export;
use samedoku_library::search::{Ending, Question, Results};
use samedoku_library::{
    Catalog, Collection, Destination, Home, Id, Listing, Overlap, Placed, Selection, Shard, Stage,
    Summary,
};
use samedoku_puzzle::{Details, Ownership, Record};
use samedoku_solver::collection::Match;
use serde::{Deserialize, Serialize};
use web_sys::File;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Sends the [`Contents`] now, and after each change in any tab.
    Watch,
    /// Adds the puzzles of the attached array of files, and restores any backups among them.
    Import(Target),
    /// Adds the puzzles of this text.
    Paste(Destination, String),
    AddSample,
    /// Replaces a collection by its first so many puzzles. It ends as an import does.
    Shorten(Id, usize),
    /// Restores the attached array of backups.
    Restore,
    /// Calls off what is under way, which then says whether it was in time.
    CallOff(Undertaking),
    Change(Change),
    Backup,
    Export(Id, Export),
    Browse(Id, Selection),
    /// The first puzzle of a collection that asks for a look, from this index on.
    NextDoubtful(Id, usize),
    /// A puzzle with its cut-out.
    Review(Home),
    Overlaps,
    /// Reads the first puzzle of this text, or else of the attached array of one file.
    Peek(Option<String>),
    /// Loads a shard of these collections, then works out its solutions.
    Prepare(Vec<Collection>, Shard),
    /// Empties the tally for a new question.
    Begin(Question),
    /// Does a shard of a search.
    Sweep(Question, Shard),
    /// Adds to the tally what a sweep has found.
    Gather(Vec<Match>),
    /// Does all of an audit, and puts that in the place of the tally.
    AuditByFamilies(Question),
    /// The page of results that starts with this match.
    Results(Ending, usize),
    ResultsTable(Ending),
    ResultsReport(Ending),
    Case(CaseRequest),
}

/// Long work that ends by saving. It is not cancelled as other jobs are, so that the page always
/// hears whether it was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Undertaking {
    /// An import, a restore or a download. A backup saves the note that it was made.
    Work,
    Check,
    /// The deeper tests of a check, which then saves what it has found.
    DeepTests,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CaseRequest {
    /// Runs a check, and saves it as a case.
    Check(CheckOrder),
    /// The same for the sample book, which it adds first.
    AddSample,
    /// Stores any changes to a case, and gives it as it then is.
    Sync(Id, Vec<case::Change>),
    /// Accepts these suspects of a case into a collection.
    Archive(Id, Vec<usize>, Destination),
    /// With the address that its links lead to.
    Dossier(Id, String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CaseReply {
    /// The first matches of a check that goes on.
    SoFar(Box<Case>),
    /// How long it will still take.
    SecondsLeft(u64),
    /// Follows the [`Contents`] that list it.
    Checked(Box<CheckOutcome>),
    /// The check has ended, and nothing of it was saved.
    CalledOff,
    Stored(Box<Case>),
    /// How many suspects of this case were accepted.
    Archived(Id, usize),
}

/// A change that takes no time worth showing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// Sets a collection's name and details.
    Label(Id, String, Details),
    /// Says whose a collection's puzzles are.
    Own(Id, Ownership),
    /// Forgets what was skipped of a collection.
    ForgetGaps(Id),
    /// Sets one puzzle's details.
    Describe(Home, Details),
    /// Replaces a puzzle that was read from a picture.
    Correct(Home, Box<Record>),
    /// Notes that a collection was added as the book of a check.
    NoteBook(Id),
    Delete(Id),
    Recover(Id),
    DeleteForGood(Id),
}

/// Where the puzzles of some files go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// A collection for each file, named after it.
    Apart,
    Together(Destination),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Contents(Contents),
    /// A stage, and the percentage of it that is done.
    Progress(Stage, u8),
    /// Follows the [`Contents`] that have what was imported.
    Imported(Imported),
    /// How far the reading of a book has come: "page 12 of 566".
    Page(Option<String>),
    Listing(Listing),
    ToReview(Option<Placed>),
    Overlaps(Vec<Overlap>),
    Peek(Peek),
    Found(Vec<Match>),
    Results(Results),
    Case(CaseReply),
    /// A file to download. Its address holds until the next file is made.
    File {
        name: String,
        url: String,
        remark: Option<String>,
    },
}

/// What the library holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contents {
    pub catalog: Catalog,
    /// Why the library lives in memory only, if it does.
    pub unsaved: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub summary: Summary,
    /// The lines of a paste that are still to mend.
    pub leftover: String,
    /// The files that gave puzzles.
    pub sources: Vec<FileStamp>,
}

/// Tells a file that is chosen again from another of its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileStamp {
    name: String,
    size: f64,
    last_modified: f64,
}

impl FileStamp {
    pub fn of(file: &File) -> Self {
        Self { name: file.name(), size: file.size(), last_modified: file.last_modified() }
    }
}

/// The start of some input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Peek {
    /// Its first puzzle.
    pub record: Record,
    /// How many puzzles it holds, sound or damaged.
    pub count: usize,
    /// The place and cause of its first damage.
    pub skipped: Option<String>,
}
