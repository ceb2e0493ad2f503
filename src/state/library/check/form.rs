//! What to check, and against what: the files, photos and pastes of the two sides.

use std::collections::BTreeMap;
use std::rc::Rc;

use samedoku_library::case::CheckOrder;
use samedoku_library::import::Leftover;
use samedoku_library::{Collection, Destination, Id, file_stem};
use samedoku_puzzle::{Both, Role};
use samedoku_workers::library::{FileStamp, Import, Imported, Target};
use serde::{Deserialize, Serialize};
use web_sys::File;

use super::CheckAction;
use crate::state::library::collections::{common_folder, is_picture};
use crate::state::library::focus::{FocusTarget, focus};
use crate::state::library::messages::Messages;
use crate::state::library::route::View;
use crate::state::library::shared::Shared;
use crate::state::library::task::{Effects, send};
use crate::state::store::{Effect, HistoryEntry};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CheckForm {
    book: Option<Id>,
    /// The collections that the user has ticked or unticked.
    ticks: BTreeMap<Id, bool>,
    /// Text that has not been added yet.
    pub pastes: Both<String>,
    gathered: Both<Gathered>,
}

/// What became of the input on one side of the form.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Gathered {
    /// The collection that it made.
    collection: Option<Id>,
    /// What went into that, the latest last.
    additions: Vec<Addition>,
    /// What the last paste has left in the box.
    leftover: Leftover,
}

/// A paste, or some files that were given together.
#[derive(Clone, Serialize, Deserialize)]
struct Addition {
    files: Vec<FileStamp>,
    /// How many puzzles the collection had after it.
    end: usize,
}

/// What was given to one side.
#[derive(Clone, Debug)]
pub enum Input {
    /// The text of its box, which a press of Check may have added.
    Text { sent: Rc<str>, is_for_check: bool },
    /// Files that the next input may join.
    Pages,
    /// Files that are collections in their own right.
    Lists,
    /// What it had before its latest addition.
    AllButLast,
}

#[derive(Debug)]
pub enum FormAction {
    FilesChosen(Role, Vec<File>),
    PasteTyped(Role, String),
    /// Adds what stands in one side's box, with any text that was pasted beside it.
    AddPaste(Role, Option<String>),
    /// Takes the latest addition out of the book.
    TakeOutLast,
    Added(Role, Input, Box<Imported>),
    ChooseBook(Option<Id>),
    ToggleOriginal(Id),
    Submit,
}

impl CheckForm {
    pub(super) fn apply(
        &mut self,
        action: FormAction,
        is_on_show: bool,
        shared: &mut Shared,
    ) -> Option<Effects> {
        match action {
            FormAction::FilesChosen(role, files) => {
                // Only the form says that further files join a book.
                self.book.take_if(|_| !is_on_show && shared.work.is_none());
                return self.add_files(role, files, shared);
            }
            FormAction::PasteTyped(role, text) => self.pastes[role] = text,
            FormAction::AddPaste(role, loose) => {
                let typed = &mut self.pastes[role];
                // The box still has a paste that could not be added, and this may be the second try.
                if let Some(loose) = loose.filter(|loose| !typed.trim_end().ends_with(loose.trim()))
                {
                    *typed = [typed.trim(), &loose].join("\n").trim_start().into();
                }
                return Some(self.add_paste(role, false, shared));
            }
            FormAction::TakeOutLast => {
                let book = self.gathering(Role::Suspect, shared)?;
                let shorten = Import::Shorten(book.id, book.puzzles - self.last_addition(shared)?);
                return Some(import(Role::Suspect, Input::AllButLast, shorten, Vec::new(), shared));
            }
            FormAction::Added(role, input, imported) => {
                // A check that had to add a paste first goes on, unless some of that was skipped.
                let is_whole =
                    imported.summary.skipped.is_empty() && !imported.summary.collections.is_empty();
                let goes_on = matches!(input, Input::Text { is_for_check: true, .. })
                    && is_whole
                    && is_on_show;
                self.take_in(role, input, *imported, shared);
                let stay = || vec![Effect::BringIntoView(FocusTarget::Status.id())];
                return Some(if goes_on { self.submit(shared) } else { stay() });
            }
            FormAction::ChooseBook(book) => (self.book, shared.messages.error) = (book, None),
            FormAction::ToggleOriginal(id) => {
                self.ticks.insert(id, !self.is_original(id, shared));
                shared.messages.error = None;
            }
            FormAction::Submit => return Some(self.submit(shared)),
        }
        None
    }

    /// The collection or the draft that is chosen as the book.
    pub fn book<'a>(&self, shared: &'a Shared) -> Option<&'a Collection> {
        shared.collection(self.book?)
    }

    /// Any other book is still being gathered.
    pub(super) fn let_go_of(&mut self, checked: Id) {
        self.book.take_if(|book| *book == checked);
    }

    /// Whether the book is to be checked against this collection. Unless the user says so, the book
    /// of another check is not taken for originals.
    pub fn is_original(&self, id: Id, shared: &Shared) -> bool {
        let is_no_book = || !shared.catalog().is_some_and(|catalog| catalog.is_book(id));
        self.book != Some(id) && self.ticks.get(&id).copied().unwrap_or_else(is_no_book)
    }

    /// What further input on one side joins: the originals that were made here, or a draft.
    pub fn gathering<'a>(&self, role: Role, shared: &'a Shared) -> Option<&'a Collection> {
        match role {
            Role::Original => shared.collection(
                self.gathered.original.collection.filter(|&id| self.is_original(id, shared))?,
            ),
            Role::Suspect => {
                shared.catalog()?.drafts.iter().find(|draft| Some(draft.id) == self.book)
            }
        }
    }

    /// How many puzzles the book has gained by its latest addition, unless that was its first.
    pub fn last_addition(&self, shared: &Shared) -> Option<usize> {
        let book = self.gathering(Role::Suspect, shared)?;
        let [.., before, _] = self.gathered.suspect.additions_to(book) else { return None };
        book.puzzles.checked_sub(before.end)
    }

    fn submit(&self, shared: &mut Shared) -> Effects {
        let has_new_text = |&role: &Role| {
            !["", self.gathered[role].leftover.text.trim()].contains(&self.pastes[role].trim())
        };
        if let Some(role) = Role::ALL.into_iter().find(has_new_text) {
            return self.add_paste(role, true, shared);
        }
        let ids = shared.collections().iter().map(|collection| collection.id);
        let originals: Vec<Id> = ids.filter(|&id| self.is_original(id, shared)).collect();
        let lack = match self.book(shared).map(|book| book.id) {
            Some(book) if !originals.is_empty() => {
                return vec![send(CheckAction::Begin(Some(CheckOrder {
                    case: None,
                    book,
                    originals,
                })))];
            }
            Some(_) => "Tick or add the originals to check the book against.",
            None => "Choose or add the book to check.",
        };
        shared.fail(lack);
        vec![focus(FocusTarget::Status)]
    }

    /// The book grows by each file, and the originals by each picture, as when they are photographed
    /// page by page.
    fn add_files(&self, role: Role, mut files: Vec<File>, shared: &mut Shared) -> Option<Effects> {
        shared.is_dragged_over = false;
        let own_name = Some(files.first()?)
            .filter(|file| files.len() == 1 && !is_picture(file))
            .map(File::name);
        let are_pages = role == Role::Suspect || files.iter().all(is_picture);
        let destination = match self.gathering(role, shared).filter(|_| are_pages) {
            Some(joined) => {
                let known = self.gathered[role].additions_to(joined);
                files
                    .retain(|file| known.iter().all(|it| !it.files.contains(&FileStamp::of(file))));
                if files.is_empty() {
                    let remark = Some(format!("“{}” has that already.", joined.name).into());
                    shared.messages = Messages { remark, ..Messages::default() };
                    return Some(vec![focus(FocusTarget::Status)]);
                }
                Destination::Existing(joined.id)
            }
            None => {
                new(role, own_name.map(|name| file_stem(&name).into()).or(common_folder(&files)))
            }
        };
        let input = if are_pages { Input::Pages } else { Input::Lists };
        let mut effects = shared.go_to(View::Check, HistoryEntry::New);
        effects.extend(import(
            role,
            input,
            Import::Files(Target::Together(destination)),
            files,
            shared,
        ));
        Some(effects)
    }

    fn add_paste(&self, role: Role, is_for_check: bool, shared: &mut Shared) -> Effects {
        let (joined, gathered) =
            (self.gathering(role, shared).map(|it| it.id), &self.gathered[role]);
        let is_mended = joined.is_some() && joined == gathered.collection;
        let added = if is_mended { gathered.leftover.added.clone() } else { Vec::new() };
        let destination = joined.map_or(new(role, None), Destination::Existing);
        let paste = Import::Paste(destination, self.pastes[role].clone(), added);
        let input = Input::Text { sent: self.pastes[role].as_str().into(), is_for_check };
        import(role, input, paste, Vec::new(), shared)
    }

    /// Puts what was just added on its side of the form.
    fn take_in(&mut self, role: Role, input: Input, imported: Imported, shared: &Shared) {
        let Imported { summary, leftover, sources } = imported;
        let (gathered, added) = (&mut self.gathered[role], summary.collections.first().copied());
        let joined = added.and_then(|id| shared.collection(id));
        match input {
            Input::Text { sent, .. } => {
                self.pastes[role] = self.pastes[role].replacen(&*sent, &leftover.text, 1);
                gathered.leftover = leftover;
                gathered.note(joined, Vec::new());
            }
            Input::Pages => gathered.note(joined, sources),
            Input::Lists => {}
            Input::AllButLast => {
                gathered.leftover.added.clear();
                gathered.additions.pop();
            }
        }
        if role == Role::Suspect {
            self.book = added.or(self.book);
        }
    }
}

impl Gathered {
    fn additions_to(&self, collection: &Collection) -> &[Addition] {
        if self.collection == Some(collection.id) { &self.additions } else { &[] }
    }

    /// Notes an addition, if it went into any collection.
    fn note(&mut self, into: Option<&Collection>, files: Vec<FileStamp>) {
        let Some(into) = into else { return };
        if self.collection.replace(into.id) != Some(into.id) {
            self.additions.clear();
        }
        self.additions.push(Addition { files, end: into.puzzles });
    }
}

fn import(
    role: Role,
    input: Input,
    import: Import,
    files: Vec<File>,
    shared: &mut Shared,
) -> Effects {
    shared.import(import, files, move |imported| {
        FormAction::Added(role, input.clone(), imported.into())
    })
}

fn new(role: Role, name: Option<String>) -> Destination {
    match role {
        Role::Original => Destination::New(name.unwrap_or("My puzzles".into())),
        Role::Suspect => Destination::Draft(name.unwrap_or("Submissions".into())),
    }
}
