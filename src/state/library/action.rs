//! What can happen to the Library page, and what it can have done.

use samedoku_workers::library::{CollectionId, Query, Reply, Request, Selection};

use super::Edit;

/// Files and pastes are not in here: the page keeps the latest, for the requests that read them.
#[derive(Clone, Debug)]
pub enum Action {
    Start {
        cores: usize,
    },
    /// An arrival, with the query of its address.
    Visit(String),
    Persistent(bool),
    Drag(bool),
    Dismiss,
    ChooseFiles(usize),
    OpenPaste,
    /// Notes the text of the paste box.
    Draft(String),
    /// A paste outside any field.
    Pasted,
    /// Starts an import or an export.
    Begin(Request),
    CancelTask,
    Open(CollectionId),
    Select(Selection),
    Propose(Option<Chore>),
    /// Renames or deletes.
    Confirm(Request),
    CloseDialog,
    Edit(Edit),
    /// The text of the puzzle to look for; `None` where it comes from a file.
    Typed(Option<String>),
    Find(Box<Query>),
    Audit(CollectionId),
    Search,
    CancelSearch,
    Turn(usize),
    Replied(Line, Reply),
    /// With the cause, if the request failed.
    Ended(Line, Option<String>),
}

/// A change to a collection that is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    Rename,
    Delete,
}

/// A line to a worker. It carries one request, and a new one cancels the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Watch,
    Task,
    Edit,
    Browse,
    Read,
    Paste,
    Results,
    /// For requests that are done as soon as they arrive.
    Post,
    /// Seat 0 is the keeper, which serves all other lines too.
    Seat(usize),
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Ask(Line, Request),
    Cancel(Line),
    /// Keeps this many workers, and cancels the work of every seat.
    Seats(usize),
    Download {
        name: String,
        url: String,
    },
    /// Puts this query in the address.
    Address(String),
    AskPersistence,
    Focus(Focus),
}

/// Where the keyboard goes when what it was on has gone, or has led somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Page,
    Status,
    Results,
    PasteField,
    NameField,
    /// The tools of the open collection, or the question that has taken their place.
    Tools,
}

impl Focus {
    /// The id of its element.
    pub fn id(self) -> &'static str {
        match self {
            Self::Page => "main",
            Self::Status => "library-status",
            Self::Results => "library-results",
            Self::PasteField => "library-paste",
            Self::NameField => "library-name",
            Self::Tools => "library-tools",
        }
    }
}
