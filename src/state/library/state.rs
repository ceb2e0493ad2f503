//! The page's state, and the small steps that all parts of it share.

use std::collections::VecDeque;
use std::rc::Rc;

use samedoku_library::search::{Ending, Question, Results};
use samedoku_library::{
    Catalog, Collection, Home, Id, Listing, Overlap, Placed, Selection, Stage, Summary,
};
use samedoku_puzzle::{Details, Role};
use samedoku_workers::library::{Change, Contents, Request};
use serde::{Deserialize, Serialize};
use web_sys::File;

use super::action::{Channel, Landing, Task};
use super::case_state::Cases;
use super::form::Form;
use super::route::{Asked, View};
use crate::state::store::Effect;

pub const PASTED_NAME: &str = "Pasted puzzles";

/// A stage of work, and the percentage of it that is done.
pub type Progress = (Stage, u8);

pub type Effects = Vec<Effect<Task>>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LibraryState {
    pub form: Form,
    pub paste_box: PasteBox,
    pub search: Option<LatestSearch>,
    pub cases: Cases,
    pub view: View,
    /// `None` until the stored library has opened.
    #[serde(skip)]
    pub contents: Option<Rc<Contents>>,
    pub dialog: Option<Dialog>,
    /// What was typed in the forms of collections, and neither saved nor cancelled.
    pub(super) unsaved_edits: Vec<(Id, Editing)>,
    /// The form that is being saved.
    #[serde(skip)]
    pub(super) saving: Option<(Id, Editing)>,
    #[serde(skip)]
    pub work: Option<Work>,
    pub messages: Messages,
    /// `None` until they are counted.
    #[serde(skip)]
    pub overlaps: Option<Rc<[Overlap]>>,
    /// `None` unless they are being counted.
    #[serde(skip)]
    pub overlaps_progress: Option<Progress>,
    /// Whether the browser has promised not to clear the storage.
    #[serde(skip)]
    pub is_persistent: bool,
    #[serde(skip)]
    pub is_dragged_over: bool,
    /// Whether another page is on show, so that the user has not seen any error.
    pub(super) is_hidden: bool,
    #[serde(skip)]
    pub(super) is_watching: bool,
    #[serde(skip)]
    pub(super) cores: usize,
    /// For each worker, how far it is with the search, or else with getting ready for one.
    #[serde(skip)]
    pub(super) shards: Vec<Option<Progress>>,
    /// The import that a paste outside any field becomes, unless it proves to be one puzzle.
    #[serde(skip)]
    pub(super) loose_paste: Option<Rc<(Request, Vec<File>)>>,
    /// The first is being saved.
    pub(super) corrections: VecDeque<Change>,
}

/// Keeps what has not been added yet.
#[derive(Clone, Serialize, Deserialize)]
pub struct PasteBox {
    pub text: String,
    /// `None` is a new collection.
    pub destination: Option<Id>,
    /// For a new collection.
    pub name: String,
}

impl Default for PasteBox {
    fn default() -> Self {
        Self { text: String::new(), destination: None, name: PASTED_NAME.into() }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Messages {
    #[serde(skip)]
    pub summary: Option<Rc<Summary>>,
    pub error: Option<String>,
    /// News that is no error, such as of the last file that was made.
    pub remark: Option<String>,
    /// Whether the summary is that of the paste box.
    pub is_of_paste_box: bool,
    /// What was deleted last.
    pub(super) deleted: Option<Id>,
}

/// The import or export under way.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub progress: Progress,
    /// In a book: "page 12 of 566".
    pub page: Option<String>,
    /// `None` for an export.
    pub(super) import: Option<AfterImport>,
}

/// What follows once an import has ended well.
#[derive(Clone, Debug, PartialEq)]
pub enum AfterImport {
    Nothing,
    Audit,
    /// The paste box had this text, and keeps only what was not added.
    TrimPasteBox(Rc<str>),
    /// It goes on this side of a check.
    Choose(Role, Given),
}

/// What was given to one side of a check.
#[derive(Clone, Debug, PartialEq)]
pub enum Given {
    /// The text of the paste box there.
    Text(Rc<str>),
    /// Files that the next input may join.
    Pages,
    /// Files that are collections in their own right.
    Lists,
    /// What it had before its latest addition.
    AllButLast,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dialog {
    Paste,
    /// Asks where some files go.
    Files {
        #[serde(skip)]
        files: Vec<File>,
        name: String,
    },
    Collection(Browsing),
    /// A puzzle beside its picture.
    Review(Box<Placed>),
}

/// A collection that is being looked through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Browsing {
    pub id: Id,
    pub selection: Selection,
    #[serde(skip)]
    pub listing: Option<Rc<Listing>>,
    pub editing: Option<Editing>,
}

/// A form in a collection's dialog, with what stands in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Editing {
    Name(String),
    CollectionDetails(Details),
    Puzzle(Home, Details),
}

impl Editing {
    pub(super) fn is_same_form(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Puzzle(home, _), Self::Puzzle(other, _)) => home == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

/// The latest search. A reload keeps what was asked, and asks it again.
#[derive(Clone, Serialize, Deserialize)]
pub struct LatestSearch {
    pub(super) asked: Asked,
    /// The first match on show.
    pub(super) first: usize,
    /// The match that was last opened in Compare, until the user is back.
    pub(super) opened: Option<usize>,
    /// Whether it has just been asked, so that its results get the focus once it starts.
    #[serde(skip)]
    pub(super) is_new: bool,
    /// `None` while it waits for the library.
    #[serde(skip)]
    pub run: Option<Run>,
}

#[derive(Clone)]
pub struct Run {
    pub(super) question: Rc<Question>,
    pub ending: Ending,
    /// The latest page.
    pub results: Option<Rc<Results>>,
    pub(super) is_by_families: bool,
    /// Whether a page has been asked for, and whether there is news since.
    pub(super) is_fetching: bool,
    pub(super) is_stale: bool,
}

impl LibraryState {
    pub fn catalog(&self) -> Option<&Catalog> {
        Some(&self.contents.as_ref()?.catalog)
    }

    /// Whether the stored library is on its way.
    pub fn is_opening(&self) -> bool {
        self.is_watching && self.contents.is_none()
    }

    pub fn collections(&self) -> &[Collection] {
        self.catalog().map_or(&[], |catalog| &catalog.collections)
    }

    pub fn collection(&self, id: Id) -> Option<&Collection> {
        self.catalog()?.collection(id)
    }

    pub fn puzzles(&self) -> usize {
        self.catalog().map_or(0, Catalog::puzzles)
    }

    /// The id and the name of what was deleted last, for as long as that can be undone.
    pub fn last_deleted(&self) -> Option<(Id, &str)> {
        self.catalog()?.deleted().find(|&(id, _)| Some(id) == self.messages.deleted)
    }
}

pub fn ask(channel: Channel, request: Request) -> Effect<Task> {
    Effect::Task(Task::Ask(channel, request, Vec::new()))
}

pub fn cancel(channel: Channel) -> Effect<Task> {
    Effect::Task(Task::Cancel(channel))
}

pub fn focus(landing: Landing) -> Effect<Task> {
    Effect::Focus(landing.id())
}
