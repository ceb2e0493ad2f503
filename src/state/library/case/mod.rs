//! The store of a case: going through it, and keeping what the user does to it.

mod accepting;
mod complaining;
mod lists;

use std::collections::BTreeMap;
use std::rc::Rc;

use samedoku_library::Id;
use samedoku_library::case::{Case, Change, CitedBook, Decision};
use samedoku_render::complaint::Declarations;
use samedoku_workers::library::{
    Acceptance, Download, Patterns, PrepareComplaint, Prepared, SyncCase,
};
use serde::{Deserialize, Serialize};

pub use self::accepting::Accepting;
pub use self::complaining::ComplaintStep;
use self::lists::Bookmark;
pub use self::lists::{List, ROWS};
use super::filing::FilingAction;
use super::focus::{FocusTarget, focus};
use super::messages::Message;
use super::route::View;
use super::shared::{Shared, SharedAction};
use super::task::{Channel, Effects, News, Task, ask, send};
use crate::state::failure::Failure;
use crate::state::store::Effect;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CaseState {
    /// Where the user is in the case that was open last.
    pub bookmark: Bookmark,
    pub dialog: Option<CaseDialog>,
    /// What the user has declared for the complaint under way, and then its text and its picture.
    #[serde(skip)]
    pub declarations: Declarations,
    #[serde(skip)]
    pub prepared: Option<Rc<Prepared>>,
    /// What the user has chosen for each case, until its puzzles are accepted.
    accepting: BTreeMap<Id, Accepting>,
    /// Changes that are not known to be stored, the oldest first.
    unsaved: Vec<(Id, Change)>,
    /// The open case, with those changes made.
    #[serde(skip)]
    open: Option<Rc<Case>>,
    /// Those of the open case, as it is stored.
    #[serde(skip)]
    pub patterns: Rc<Patterns>,
    /// The first matches of a new check.
    #[serde(skip)]
    so_far: Option<Rc<Case>>,
    /// How many changes the job under way carries. There is one at a time.
    #[serde(skip)]
    in_flight: Option<usize>,
    /// Whether the stored case may have changed since it was read.
    #[serde(skip)]
    is_stale: bool,
    #[serde(skip)]
    waiting: Option<AfterSaving>,
    /// Where the focus is about to go. Quick keys must act there, and not where it still is.
    #[serde(skip)]
    bound_for: Option<BoundFor>,
}

/// What to do once the changes are stored.
#[derive(Clone)]
enum AfterSaving {
    Download(Download),
    Complaint(PrepareComplaint),
    Move(Acceptance),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CaseDialog {
    Rename(String),
    Books,
    Complaint(ComplaintStep),
    Reply,
    /// To the entrant of the entry with this number.
    Letter(usize),
    Archive,
}

/// The row of the entry with this number, or a note.
#[derive(Clone, Copy)]
enum BoundFor {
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
    /// What a new check has found, while it goes on.
    SoFar(Option<Box<Case>>),
    /// A new check has ended.
    Checked(Box<Case>),
    /// A dossier has opened as the case that is now on show.
    Opened,
    Syncing(News<(Box<Case>, Patterns)>),
    Preparing(News<Prepared>),
    Moving(Acceptance, News<usize>),

    ShowList(List),
    Turn(usize),
    /// Goes to the row of this entry, in whichever list it is.
    Show(usize),
    /// With the entry whose row has the focus, if any has.
    Pressed(Key, Option<usize>),
    FocusCame,
    /// From the row of this entry, if from any.
    FocusWent(Option<usize>),
    /// Makes this decision on an entry, or takes it back if it is made already.
    Toggle(usize, Decision),
    ConfirmAll,
    Change(Change),
    OpenedInCompare(usize),

    OpenRename,
    /// With the address that its links are to lead to.
    Complain(ComplaintStep, String),
    Declare(Declarations),
    /// Confirms the details of these books, and closes their dialog.
    ConfirmBooks(Vec<CitedBook>),
    /// Replaces what stands in the dialog, or closes it.
    SetDialog(Option<CaseDialog>),
    Rename,
    /// Saves a file once the changes are stored.
    Save(Download),
    /// The same, once it has confirmed these books.
    SaveReply(Vec<CitedBook>, Download),
    SetAccepting(Accepting),
    Archive,
    TakeBack,
}

impl CaseState {
    pub(super) fn shown(&self, shared: &Shared) -> Option<&Rc<Case>> {
        match shared.view {
            View::Case(id) => self.open.as_ref().filter(|case| case.id == id),
            View::Check => self.so_far.as_ref(),
            _ => None,
        }
    }

    /// Whether the case that the address names may still come.
    pub fn is_opening(&self, shared: &Shared) -> bool {
        shared.is_opening() || self.in_flight.is_some()
    }

    /// `None` where nothing follows, or the action does not fit the state any more.
    pub(super) fn apply(&mut self, action: CaseAction, shared: &mut Shared) -> Option<Effects> {
        match action {
            CaseAction::SoFar(case) => {
                if self.so_far.is_none() && shared.view == View::Check {
                    self.bookmark = Bookmark::default();
                }
                self.so_far = case.map(Rc::from);
            }
            CaseAction::Checked(case) => {
                self.so_far = None;
                if shared.view == View::Case(case.id) {
                    // The user may have been reading the first matches.
                    (self.bookmark.case, self.open) = (Some(case.id), Some(case.into()));
                    self.patterns = Rc::default();
                    return Some(self.refresh(shared));
                }
            }
            CaseAction::Opened => return Some(self.arrive(shared)),
            CaseAction::Preparing(News::Value(prepared)) => self.prepared = Some(prepared.into()),
            CaseAction::Syncing(News::Value((case, patterns))) => {
                return self.show_stored(*case, patterns, shared);
            }
            CaseAction::Moving(job, News::Value(count)) => {
                return Some(self.note_moved(job, count, shared));
            }
            CaseAction::Syncing(News::Ended(failure))
            | CaseAction::Preparing(News::Ended(failure))
            | CaseAction::Moving(_, News::Ended(failure)) => {
                return Some(self.end_job(failure, shared));
            }
            CaseAction::Syncing(_) | CaseAction::Preparing(_) | CaseAction::Moving(..) => {}

            CaseAction::ShowList(list) => (self.bookmark.list, self.bookmark.first) = (list, 0),
            CaseAction::Turn(first) => {
                self.bookmark.first = first;
                return Some(vec![
                    focus(FocusTarget::Rows),
                    Effect::Reveal(FocusTarget::Rows.id()),
                ]);
            }
            CaseAction::Show(entry) => return self.show_row(entry, shared),
            CaseAction::Pressed(key, focused) => return self.press(key, focused, shared),
            CaseAction::FocusCame => self.bound_for = None,
            // A page that turns takes the focus from its row before the next row has it.
            CaseAction::FocusWent(row) => {
                self.bound_for
                    .take_if(|bound| matches!(bound, BoundFor::Row(it) if Some(*it) == row));
            }
            CaseAction::Toggle(entry, decision) => return self.toggle(entry, decision, shared),
            CaseAction::ConfirmAll => {
                let case = self.open.as_ref()?;
                let open = case
                    .copies()
                    .into_iter()
                    .filter(|&entry| case.entries[entry].decision == Decision::Open);
                let change = Change::Decide(open.collect(), Decision::Confirmed);
                return self.change_case(change, shared);
            }
            CaseAction::Change(change) => return self.change_case(change, shared),
            CaseAction::OpenedInCompare(entry) => self.bookmark.opened = Some(entry),

            CaseAction::OpenRename => {
                self.dialog = Some(CaseDialog::Rename(self.open.as_ref()?.name.clone()));
                return Some(vec![Effect::SelectText(FocusTarget::FirstField.id())]);
            }
            CaseAction::Complain(step, address) => return self.go_to_step(step, address, shared),
            CaseAction::Declare(declarations) => self.declarations = declarations,
            CaseAction::ConfirmBooks(books) => {
                self.dialog = None;
                return Some(self.confirm(books.iter(), shared));
            }
            CaseAction::SetDialog(dialog) => self.dialog = dialog,
            CaseAction::Rename => {
                let Some(CaseDialog::Rename(name)) = self.dialog.take() else { return None };
                return self.change_case(Change::Name(name), shared);
            }
            CaseAction::SaveReply(books, download) => {
                let mut effects = self.apply(CaseAction::ConfirmBooks(books), shared)?;
                effects.extend(self.apply(CaseAction::Save(download), shared)?);
                return Some(effects);
            }
            CaseAction::Save(download) => {
                self.waiting = Some(AfterSaving::Download(download));
                return Some(self.send_next(shared));
            }
            CaseAction::SetAccepting(accepting) => {
                self.accepting.insert(self.open.as_ref()?.id, accepting);
            }
            CaseAction::Archive => return self.archive(shared),
            CaseAction::TakeBack => {
                self.waiting =
                    Some(AfterSaving::Move(Acceptance::TakeBack(self.open.as_ref()?.id)));
                return Some(self.send_next(shared));
            }
        }
        None
    }

    /// Follows the address, which may name another case.
    pub(super) fn arrive(&mut self, shared: &Shared) -> Effects {
        self.bound_for = None;
        let View::Case(id) = shared.view else {
            self.dialog = None;
            return self.send_next(shared);
        };
        if self.bookmark.case != Some(id) {
            (self.bookmark, self.dialog) =
                (Bookmark { case: Some(id), ..Bookmark::default() }, None);
        }
        let mut effects = self.refresh(shared);
        effects.extend(self.return_to_row(shared));
        effects
    }

    /// Reads the open case again, since the library has changed.
    pub(super) fn refresh(&mut self, shared: &Shared) -> Effects {
        self.is_stale = true;
        self.send_next(shared)
    }

    fn return_to_row(&mut self, shared: &Shared) -> Option<Effect<Task>> {
        self.shown(shared)?;
        Some(focus(FocusTarget::Row(self.bookmark.opened.take()?)))
    }

    fn show_row(&mut self, entry: usize, shared: &Shared) -> Option<Effects> {
        let case = self.shown(shared)?;
        let place_in = |list: List| {
            Some((list, list.entries(case).iter().position(|&listed| listed == entry)?))
        };
        let (list, position) = List::ALL.into_iter().find_map(place_in)?;
        (self.bookmark.list, self.bookmark.first) = (list, position / ROWS * ROWS);
        self.bound_for = Some(BoundFor::Row(entry));
        Some(vec![focus(FocusTarget::Row(entry)), Effect::Reveal(FocusTarget::Row(entry).id())])
    }

    fn press(&mut self, key: Key, focused: Option<usize>, shared: &Shared) -> Option<Effects> {
        if shared.dialog.is_some() || self.dialog.is_some() {
            return None;
        }
        let row = match self.bound_for {
            Some(BoundFor::Note) => return None,
            Some(BoundFor::Row(entry)) => Some(entry),
            None => focused,
        };
        match key {
            Key::Step(rows) => self.step(row, rows, shared),
            Key::Decide(decision) => {
                let mut effects = self.toggle(row?, decision, shared)?;
                effects.extend(self.step(row, 1, shared)?);
                Some(effects)
            }
            Key::Note => {
                let case = self.shown(shared).filter(|_| shared.view != View::Check)?;
                case.entries.get(row?)?.found.as_ref()?;
                self.bound_for = Some(BoundFor::Note);
                Some(vec![focus(FocusTarget::Note(row?))])
            }
        }
    }

    fn step(&mut self, from: Option<usize>, rows: isize, shared: &Shared) -> Option<Effects> {
        let (_, entries, first) = self.bookmark.page(self.shown(shared)?);
        let position = entries.iter().position(|&entry| Some(entry) == from);
        let next = position.map_or(first, |position| position.saturating_add_signed(rows));
        self.show_row(*entries.get(next).or(entries.last())?, shared)
    }

    fn toggle(&mut self, entry: usize, decision: Decision, shared: &Shared) -> Option<Effects> {
        let is_made = self.shown(shared)?.entries.get(entry)?.decision == decision;
        let decision = if is_made { Decision::Open } else { decision };
        self.change_case(Change::Decide(vec![entry], decision), shared)
    }

    /// Shows a change at once, and has it stored.
    fn change_case(&mut self, change: Change, shared: &Shared) -> Option<Effects> {
        let View::Case(id) = shared.view else { return None };
        Rc::make_mut(self.open.as_mut().filter(|case| case.id == id)?).apply_but_for_dates(&change);
        if self.unsaved.len() > self.in_flight.unwrap_or(0) {
            self.unsaved.pop_if(|(case, earlier)| *case == id && outdates(&change, earlier));
        }
        self.unsaved.push((id, change));
        Some(self.send_next(shared))
    }

    /// One job at a time, so that no answer is older than a change that it lacks.
    fn send_next(&mut self, shared: &Shared) -> Effects {
        let Some(catalog) = shared.catalog().filter(|_| self.in_flight.is_none()) else {
            return Vec::new();
        };
        let sync = |id, changes| ask(Channel::Case, SyncCase(id, changes), CaseAction::Syncing);
        self.unsaved.retain(|&(id, _)| catalog.case(id).is_some());
        let (carried, job) = if let Some(&(id, _)) = self.unsaved.first() {
            let changes = self.unsaved.iter().take_while(|(case, _)| *case == id);
            let changes: Vec<Change> = changes.map(|(_, change)| change.clone()).collect();
            (changes.len(), sync(id, changes))
        } else {
            match (self.waiting.take(), shared.view) {
                (Some(AfterSaving::Download(download)), _) => {
                    return vec![send(SharedAction::Download(download))];
                }
                (Some(AfterSaving::Complaint(job)), _) => {
                    (0, ask(Channel::Case, job, CaseAction::Preparing))
                }
                (Some(AfterSaving::Move(job)), _) => (
                    0,
                    ask(Channel::Case, job.clone(), move |it| CaseAction::Moving(job.clone(), it)),
                ),
                (None, View::Case(id)) if catalog.case(id).is_some() && self.is_stale => {
                    self.is_stale = false;
                    (0, sync(id, Vec::new()))
                }
                (None, _) => return Vec::new(),
            }
        };
        self.in_flight = Some(carried);
        vec![job]
    }

    fn show_stored(
        &mut self,
        mut case: Case,
        patterns: Patterns,
        shared: &Shared,
    ) -> Option<Effects> {
        let id = Some(case.id).filter(|&id| shared.view == View::Case(id))?;
        let later = self.unsaved.iter().skip(self.in_flight.unwrap_or(0));
        later.filter(|(of, _)| *of == id).for_each(|(_, change)| case.apply_but_for_dates(change));
        (self.bookmark.case, self.open) = (Some(id), Some(case.into()));
        self.patterns = patterns.into();
        Some(vec![self.return_to_row(shared)?])
    }

    /// A review is finished with the decision on its last copy.
    fn filing_after(&self, change: &Change) -> FilingAction {
        let is_decided = |case: &Rc<Case>| {
            case.copies().into_iter().all(|entry| case.entries[entry].decision != Decision::Open)
        };
        match change {
            Change::Decide(..) if self.open.as_ref().is_some_and(is_decided) => {
                FilingAction::Finished
            }
            _ => FilingAction::Worked,
        }
    }

    /// Changes that could not be stored stay in line, and are tried again with the next.
    fn end_job(&mut self, failure: Option<Failure>, shared: &mut Shared) -> Effects {
        let carried = self.in_flight.take().unwrap_or(0);
        let Some(cause) = failure.map(|failure| failure.to_string()) else {
            let last = self.unsaved.drain(..carried).next_back();
            shared.messages.error.take_if(|error| matches!(error, Message::MarksUnsaved(_)));
            let mut effects =
                Vec::from_iter(last.map(|(_, change)| send(self.filing_after(&change))));
            effects.extend(self.send_next(shared));
            return effects;
        };
        shared.fail(if carried > 0 { Message::MarksUnsaved(cause) } else { Message::Text(cause) });
        self.waiting = None;
        vec![Effect::Reveal(FocusTarget::Status.id())]
    }
}

/// Typing makes many changes, of which only the last matters.
fn outdates(change: &Change, earlier: &Change) -> bool {
    match (change, earlier) {
        (Change::Note(entry, _), Change::Note(other, _)) => entry == other,
        (Change::Claim(_), Change::Claim(_)) => true,
        (Change::Book(id, book), Change::Book(of, other)) => (id, &book.file) == (of, &other.file),
        _ => false,
    }
}
