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
use crate::state::library::route::View;
use crate::state::library::shared::{Sequel, Shared, Waiting, name_of};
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
    /// Files that are collections in their own right, with any of theirs that wait for these.
    Lists { theirs: Vec<File> },
    /// What it had before its latest addition.
    AllButLast,
}

#[derive(Debug)]
pub enum FormAction {
    FilesChosen(Role, Vec<File>),
    /// From Compare. They begin a new check.
    HandedOver(Both<Vec<File>>),
    /// The work before some files has ended. `theirs` are added after them.
    TurnCame {
        role: Role,
        files: Vec<File>,
        theirs: Vec<File>,
    },
    PasteTyped(Role, String),
    /// Adds what stands in one side's box, with any text that was pasted beside it.
    AddPaste(Role, Option<String>),
    /// The same for the puzzles of short links, which take the place of those links in the box.
    AddAnswers(Role, String),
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
                return line_up(role, files, Vec::new(), shared);
            }
            FormAction::HandedOver(Both { original, suspect }) => {
                self.book.take_if(|_| !suspect.is_empty());
                return if original.is_empty() {
                    line_up(Role::Suspect, suspect, Vec::new(), shared)
                } else {
                    line_up(Role::Original, original, suspect, shared)
                };
            }
            FormAction::TurnCame { role, files, theirs } => {
                return self.add_files(role, files, theirs, shared);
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
            FormAction::AddAnswers(role, text) => {
                let links = &shared.messages.summary.as_ref()?.short_links;
                self.pastes[role] = links.left_out_of(&self.pastes[role], &text);
                return self.apply(FormAction::AddPaste(role, Some(text)), is_on_show, shared);
            }
            FormAction::TakeOutLast => {
                let book = self.gathering(Role::Suspect, shared)?;
                let shorten = Import::Shorten(book.id, book.puzzles - self.last_addition(shared)?);
                return Some(shared.import(
                    shorten,
                    Vec::new(),
                    added(Role::Suspect, Input::AllButLast),
                ));
            }
            FormAction::Added(role, input, imported) => {
                // A check that had to add a paste first goes on, unless some of that was skipped.
                let is_whole =
                    imported.summary.skipped.is_empty() && !imported.summary.collections.is_empty();
                let goes_on = matches!(input, Input::Text { is_for_check: true, .. })
                    && is_whole
                    && is_on_show
                    && shared.waiting.is_empty();
                self.take_in(role, input.clone(), *imported, shared);
                shared.messages.side = Some(role);
                if let Input::Lists { theirs } = input
                    && !theirs.is_empty()
                {
                    return self.add_files(Role::Suspect, theirs, Vec::new(), shared);
                }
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
    /// of another check is not taken for originals, and neither is a sample beside the user's own.
    pub fn is_original(&self, id: Id, shared: &Shared) -> bool {
        let by_default = shared.catalog().is_none_or(|catalog| {
            let mut own = catalog.collections.iter().filter(|it| !catalog.is_book(it.id));
            let is_spare = shared.collection(id).is_some_and(Collection::is_sample)
                && own.any(|it| !it.is_sample() && self.book != Some(it.id));
            !catalog.is_book(id) && !is_spare
        });
        self.book != Some(id) && self.ticks.get(&id).copied().unwrap_or(by_default)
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
            Some(_) => "Tick or add your own puzzles, under Yours.",
            None => "Choose or add the book to check, under Theirs.",
        };
        shared.fail(lack);
        vec![focus(FocusTarget::Status)]
    }

    /// The book grows by each file, and the originals by each picture, as when they are photographed
    /// page by page. `theirs` are added after these.
    fn add_files(
        &self,
        role: Role,
        mut files: Vec<File>,
        theirs: Vec<File>,
        shared: &mut Shared,
    ) -> Option<Effects> {
        let own_name = Some(files.first()?)
            .filter(|file| files.len() == 1 && !is_picture(file))
            .map(File::name);
        let are_pages = role == Role::Suspect || theirs.is_empty() && files.iter().all(is_picture);
        let destination = match self.gathering(role, shared).filter(|_| are_pages) {
            Some(joined) => {
                let known = self.gathered[role].additions_to(joined);
                files
                    .retain(|file| known.iter().all(|it| !it.files.contains(&FileStamp::of(file))));
                if files.is_empty() {
                    shared.remark(format!("“{}” has that already.", joined.name));
                    return Some(shared.start_next());
                }
                Destination::Existing(joined.id)
            }
            None => {
                let name = own_name.map(|name| file_stem(&name).into()).or(common_folder(&files));
                new(role, name.or((role == Role::Suspect).then(|| "Their puzzles".into())))
            }
        };
        let input = if are_pages { Input::Pages } else { Input::Lists { theirs } };
        let import = Import::Files(Target::Together(destination));
        Some(shared.start_import(import, files, added(role, input)))
    }

    fn add_paste(&self, role: Role, is_for_check: bool, shared: &mut Shared) -> Effects {
        let (joined, gathered) =
            (self.gathering(role, shared).map(|it| it.id), &self.gathered[role]);
        let is_mended = joined.is_some() && joined == gathered.collection;
        let known = if is_mended { gathered.leftover.added.clone() } else { Vec::new() };
        let destination = joined.map_or(new(role, None), Destination::Existing);
        let paste = Import::Paste(destination, self.pastes[role].clone(), known);
        let input = Input::Text { sent: self.pastes[role].as_str().into(), is_for_check };
        shared.import(paste, Vec::new(), added(role, input))
    }

    /// Puts what was just added on its side of the form.
    fn take_in(&mut self, role: Role, input: Input, imported: Imported, shared: &Shared) {
        let Imported { summary, leftover, sources, .. } = imported;
        let (gathered, added) = (&mut self.gathered[role], summary.collections.first().copied());
        let joined = added.and_then(|id| shared.collection(id));
        match input {
            Input::Text { sent, .. } => {
                self.pastes[role] = self.pastes[role].replacen(&*sent, &leftover.text, 1);
                gathered.leftover = leftover;
                gathered.note(joined, Vec::new());
            }
            Input::Pages => gathered.note(joined, sources),
            Input::Lists { .. } => {}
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

/// Where files go is decided only in their turn, since they may join what the ones before have made.
fn line_up(
    role: Role,
    files: Vec<File>,
    theirs: Vec<File>,
    shared: &mut Shared,
) -> Option<Effects> {
    shared.is_dragged_over = false;
    files.first()?;
    let mut effects = shared.go_to(View::Check, HistoryEntry::New);
    let name = name_of(&files);
    let start = move |_: &mut Shared| {
        vec![send(FormAction::TurnCame { role, files: files.clone(), theirs: theirs.clone() })]
    };
    effects.extend(shared.line_up(Waiting { name, start: Rc::new(start) }));
    Some(effects)
}

fn added(role: Role, input: Input) -> Sequel {
    Rc::new(move |imported| FormAction::Added(role, input.clone(), imported.into()).into())
}

fn new(role: Role, name: Option<String>) -> Destination {
    match role {
        Role::Original => Destination::New(name.unwrap_or("My puzzles".into())),
        Role::Suspect => Destination::Draft(name.unwrap_or("Submissions".into())),
    }
}
