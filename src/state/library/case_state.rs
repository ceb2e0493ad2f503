//! What the page knows of checks and cases, and what the user can do to them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use samedoku_library::case::{Case, Change, CheckOrder, Decision, Entry, Standing};
use samedoku_library::{Catalog, Gap, Home, Id, Stage};
use samedoku_puzzle::{Both, Role};
use samedoku_workers::library::{CaseRequest, FileStamp};
use serde::{Deserialize, Serialize};
use web_sys::File;

/// The rows on one page.
pub const ROWS: usize = 12;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Cases {
    pub form: CheckForm,
    /// The check under way. A reload starts it again, unless it was saved just before.
    pub check: Option<Checking>,
    /// Where the user is in the case that was open last.
    pub bookmark: Bookmark,
    /// Changes that are not known to be stored, the oldest first.
    pub(super) unsaved: Vec<(Id, Change)>,
    /// The open case, with those changes made.
    #[serde(skip)]
    pub open: Option<Rc<Case>>,
    /// How many of them the request under way carries. There is one at a time.
    #[serde(skip)]
    pub(super) in_flight: Option<usize>,
    /// Whether the stored case may have changed since it was read.
    #[serde(skip)]
    pub(super) is_stale: bool,
    /// What to do once the changes are stored.
    #[serde(skip)]
    pub(super) waiting: Option<CaseRequest>,
    /// Where the focus is about to go. Quick keys must act there, and not where it still is.
    #[serde(skip)]
    pub(super) bound_for: Option<FocusTarget>,
    pub dialog: Option<CaseDialog>,
    /// What the user has chosen for each case, until its puzzles are accepted.
    pub(super) accepting: BTreeMap<Id, Accepting>,
}

/// What to check, and against what.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CheckForm {
    pub(super) book: Option<Id>,
    /// The collections that the user has ticked or unticked.
    pub(super) ticks: BTreeMap<Id, bool>,
    /// Text that has not been added yet.
    pub pastes: Both<String>,
    pub(super) gathered: Both<Gathered>,
    /// Whether the check is to start once that text has been added.
    #[serde(skip)]
    pub(super) is_submitted: bool,
}

/// What became of the input on one side of the form.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Gathered {
    /// The collection that it made, which further input joins.
    pub collection: Option<Id>,
    /// What went into that, the latest last.
    pub additions: Vec<Addition>,
    /// The lines of the last paste that were skipped, and left in the box.
    pub leftover: String,
}

/// A paste, or some files that were given together.
#[derive(Clone, Serialize, Deserialize)]
pub struct Addition {
    pub files: Vec<FileStamp>,
    /// How many puzzles the collection had after it.
    pub end: usize,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Checking {
    /// `None` for the sample.
    pub order: Option<CheckOrder>,
    /// The cases that were saved before it began.
    pub(super) earlier_cases: Vec<Id>,
    pub progress: (Stage, u8),
    /// Whether the user has cancelled it, and the worker has yet to say that it has stopped.
    pub(super) is_called_off: bool,
    #[serde(skip)]
    pub seconds_left: Option<u64>,
    #[serde(skip)]
    pub so_far: Option<Rc<Case>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bookmark {
    pub(super) case: Option<Id>,
    pub list: List,
    /// The position in that list of the first row on show.
    pub first: usize,
    /// The entry whose row was opened in Compare, until the user is back.
    pub(super) opened: Option<usize>,
}

/// The lists into which a case's suspects fall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum List {
    #[default]
    Copies,
    WeakLeads,
    NotChecked,
    Repeats,
    Others,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CaseDialog {
    Rename(String),
    Dossier,
    Archive,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Accepting {
    /// `None` is a new collection.
    pub archive: Option<Id>,
    pub name: String,
    /// Acceptable entries that are to stay out.
    pub unticked: BTreeSet<usize>,
}

/// The row of the entry with this number, or a note.
#[derive(Clone, Copy)]
pub enum FocusTarget {
    Row(usize),
    Note,
}

/// The keys that go through a case.
#[derive(Clone, Copy, Debug)]
pub enum Key {
    /// So many rows on, or else to the first on show.
    Step(isize),
    /// As [`CaseAction::Toggle`], and then on to the next row.
    Decide(Decision),
    Note,
}

#[derive(Debug)]
pub enum CaseAction {
    FilesChosen(Role, Vec<File>),
    PasteTyped(Role, String),
    AddPaste(Role),
    /// Takes the latest addition out of the book.
    TakeOutLast,
    ChooseBook(Option<Id>),
    ToggleOriginal(Id),
    Check,
    CheckSample,
    CheckAgain,
    /// Ends the check under way, and keeps what it has found.
    Stop,
    Cancel,

    ShowList(List),
    Turn(usize),
    /// Goes to the row of this entry, in whichever list it is.
    Show(usize),
    /// With the entry whose row has the focus, if any has.
    Pressed(Key, Option<usize>),
    FocusMoved,
    /// Makes this decision on an entry, or takes it back if it is made already.
    Toggle(usize, Decision),
    ConfirmAll,
    Change(Change),
    OpenedInCompare(usize),
    /// Shows a puzzle, as it is stored now, beside its picture.
    Review(Home),

    OpenRename,
    OpenDossier,
    /// Replaces what stands in the dialog, or closes it.
    SetDialog(Option<CaseDialog>),
    Rename,
    /// With the address that its links are to lead to.
    SaveDossier(String),
    SetAccepting(Accepting),
    Archive,
}

impl CheckForm {
    /// Whether one side's box has text, other than what was skipped already.
    pub(super) fn has_new_text(&self, role: Role) -> bool {
        let typed = self.pastes[role].trim();
        !typed.is_empty() && typed != self.gathered[role].leftover.trim()
    }
}

impl Gathered {
    pub(super) fn has(&self, file: &File) -> bool {
        self.additions.iter().any(|addition| addition.files.contains(&FileStamp::of(file)))
    }

    /// Notes an addition, if it went into any collection.
    pub(super) fn note(&mut self, into: Option<Id>, addition: Addition) {
        let Some(into) = into else { return };
        if self.collection.replace(into) != Some(into) {
            self.additions.clear();
        }
        self.additions.push(addition);
    }
}

impl Checking {
    /// The new case that it has saved, where a reload came before the news of that.
    pub(super) fn saved_case(&self, catalog: &Catalog) -> Option<Id> {
        let book = self.order.as_ref().filter(|order| order.case.is_none())?.book;
        let mut new = catalog.cases.iter().filter(|case| !self.earlier_cases.contains(&case.id));
        new.find(|case| case.has_book(book)).map(|case| case.id)
    }

    /// The saved case that it runs again, unless it makes a new one.
    pub fn again(&self) -> Option<Id> {
        self.order.as_ref()?.case
    }
}

impl List {
    pub const ALL: [Self; 5] =
        [Self::Copies, Self::WeakLeads, Self::NotChecked, Self::Repeats, Self::Others];

    pub fn title(self) -> &'static str {
        match self {
            Self::Copies => "Copies",
            Self::WeakLeads => "Weak leads",
            Self::NotChecked => "Not checked",
            Self::Repeats => "Repeats",
            Self::Others => "No match",
        }
    }

    /// Whether its rows are matches, to be decided on.
    pub fn is_of_matches(self) -> bool {
        matches!(self, Self::Copies | Self::WeakLeads)
    }

    /// The numbers of its entries: the strongest first, or else the flawed ones.
    pub fn entries(self, case: &Case) -> Vec<usize> {
        let those = |is_listed: fn(&Entry) -> bool| -> Vec<usize> {
            (0..case.entries.len()).filter(|&number| is_listed(&case.entries[number])).collect()
        };
        match self {
            Self::Copies => case.copies(),
            Self::WeakLeads => case.weak_leads(),
            Self::NotChecked => those(|entry| entry.standing() == Standing::NotChecked),
            Self::Repeats => those(|entry| entry.repeats.is_some()),
            Self::Others => {
                let mut others = those(|entry| entry.standing() == Standing::Clear);
                others.sort_by_key(|&number| case.entries[number].flaw.is_none());
                others
            }
        }
    }

    /// What was skipped of the book, where that belongs in this list.
    pub fn gaps(self, case: &Case) -> &[Gap] {
        if self == Self::NotChecked { &case.gaps } else { &[] }
    }
}

impl Bookmark {
    /// The list on show, its entries, and the position of the first row. An empty list gives way to
    /// the first that is not.
    pub fn page(&self, case: &Case) -> (List, Vec<usize>, usize) {
        let mut lists =
            [self.list].into_iter().chain(List::ALL).map(|list| (list, list.entries(case)));
        let (list, entries) = lists
            .find(|(list, entries)| !entries.is_empty() || !list.gaps(case).is_empty())
            .unwrap_or_default();
        let first = self.first.min(entries.len().saturating_sub(1)) / ROWS * ROWS;
        (list, entries, first)
    }
}
