//! What can happen to the Library page, and what it can have done.

use samedoku_library::search::Sought;
use samedoku_library::{Home, Id, Placed, Selection};
use samedoku_puzzle::{Detail, Ownership, Record, Role};
use samedoku_workers::library::{Reply, Request, Target};
use web_sys::File;

use super::case_state::CaseAction;
use super::form::FormEdit;
use super::route::LibraryRoute;
use crate::state::failure::Failure;
use crate::state::store::PAGE_ID;

#[derive(Debug)]
pub enum Action {
    Arrived(LibraryRoute),
    /// Another page is on show.
    Left,
    /// A worker that could not be fetched is to be tried again, or has come after all.
    Retry,
    /// How many workers could run side by side.
    CoresCounted(usize),
    /// Whether the browser has promised to keep the storage.
    Persistent(bool),
    DraggedOver(bool),
    DismissMessages,
    CloseDialog,

    FilesChosen(Vec<File>),
    /// With the side of a check that they were dropped on, if any.
    FilesDropped(Option<Role>, Vec<File>),
    /// The name of the collection that chosen files are to become.
    NameTyped(String),
    /// Imports the files that the dialog asks about.
    AddFiles(Target),
    BackupsChosen(Vec<File>),
    AddSample,
    /// Opens the paste box, for this collection or for the last destination.
    OpenPasteBox(Option<Id>),
    PasteTyped(String),
    /// `None` is a new collection.
    PasteDestination(Option<Id>),
    AddPaste,
    /// A paste outside any field, with the side of a check that has the focus, if any.
    Pasted(Option<Role>, String),
    PicturesPasted(Option<Role>, Vec<File>),
    /// Makes a file to download.
    Download(Request),
    CancelWork,

    Open(Id),
    Filter(Selection),
    TurnListing(usize),
    EditName,
    EditCollectionDetails,
    EditPuzzle(Home),
    DetailTyped(Detail, String),
    SaveEdit,
    /// Says whose the puzzles of some collections are.
    Own(Vec<Id>, Ownership),
    /// Forgets what was skipped of a collection.
    ForgetGaps(Id),
    CancelEdit,
    Review(Box<Placed>),
    /// Reviews the first puzzle of a collection that asks for a look, from this index on.
    ReviewNext(Id, usize),
    Corrected(Record),
    Delete(Id),
    Recover(Id),
    DeleteForGood(Id),

    EditForm(FormEdit),
    PuzzleTyped(String),
    PuzzleFileChosen(Vec<File>),
    Find(Box<Sought>),
    Audit(Id),
    Search,
    CancelSearch,
    TurnResults(usize),
    /// The match at this position is being opened in Compare.
    MatchOpened(usize),

    Case(CaseAction),

    Replied(Channel, Reply),
    /// With the cause, if the request failed.
    Ended(Channel, Option<Failure>),
}

/// Carries one request to a worker. A new one cancels the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Channel {
    Watch,
    /// The import or export under way.
    Work,
    /// A change to this collection or case.
    Change(Id),
    Correction,
    /// Notes that this collection is a book.
    Book(Id),
    /// The check of a book.
    Check,
    /// Reads or changes a saved case.
    Case,
    Browse,
    Review,
    Overlaps,
    /// Reads the form's puzzle.
    Form,
    /// Reads a paste outside any field.
    LoosePaste,
    Results,
    /// For requests that are done as soon as they arrive.
    Post,
    /// Shard 0 is the first worker's, which serves all other channels too.
    Shard(usize),
}

#[derive(Debug, PartialEq)]
pub enum Task {
    /// With the files that the request reads.
    Ask(Channel, Request, Vec<File>),
    Cancel(Channel),
    CountCores,
    /// Keeps this many workers, and cancels the work of every shard.
    KeepWorkers(usize),
    Save {
        name: String,
        url: String,
    },
    /// Finds out whether the storage is kept. Asking for that may show the user a prompt.
    CheckPersistence {
        may_ask: bool,
    },
}

/// Where the keyboard goes when what it was on has gone, or has led somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Page,
    Status,
    Results,
    /// The link of the match at this position.
    Match(usize),
    PasteField,
    /// The first field of a form in a dialog.
    FirstField,
    /// The tools of the open collection.
    Tools,
    /// The puzzles of the open collection.
    Listing,
    /// The Edit button of the puzzle at this index.
    Puzzle(usize),
    /// The top of a check or a case.
    Case,
    /// The lists of a case.
    Rows,
    /// The row of the suspect with this number, and its note.
    Row(usize),
    Note(usize),
}

impl Landing {
    /// The id of its element.
    pub fn id(self) -> String {
        match self {
            Self::Page => PAGE_ID.into(),
            Self::Status => "library-status".into(),
            Self::Results => "library-results".into(),
            Self::Match(position) => format!("library-match-{position}"),
            Self::PasteField => "library-paste".into(),
            Self::FirstField => "library-field".into(),
            Self::Case => "case".into(),
            Self::Rows => "case-rows".into(),
            Self::Row(number) => format!("case-row-{number}"),
            Self::Note(number) => format!("case-note-{number}"),
            Self::Tools => "library-tools".into(),
            Self::Listing => "library-listing".into(),
            Self::Puzzle(index) => format!("library-puzzle-{index}"),
        }
    }
}
