//! Bringing puzzles in: files and pastes.

use std::rc::Rc;

use samedoku_library::{Destination, Id};
use samedoku_puzzle::Puzzle;
use samedoku_workers::library::{FileStamp, FirstPuzzle, Import, Imported, Peek, Target};
use serde::{Deserialize, Serialize};
use web_sys::File;

use super::{Browsing, CollectionsAction, CollectionsState};
use crate::state::library::focus::{FocusTarget, focus};
use crate::state::library::messages::Message;
use crate::state::library::search::SearchAction;
use crate::state::library::shared::{Dialog, Shared};
use crate::state::library::task::{Channel, Effects, News, ask_with, send};
use crate::state::store::Effect;

const BACKUP_EXTENSION: &str = ".samedoku";
const PASTED_NAME: &str = "Pasted puzzles";

/// Keeps what has not been added yet.
#[derive(Clone, Serialize, Deserialize)]
pub struct PasteBox {
    pub text: String,
    /// `None` is a new collection.
    pub destination: Option<Id>,
    /// For a new collection.
    pub name: String,
    /// The puzzles of its text that the last try has added, and to which collection.
    added: Option<(Id, Vec<Puzzle>)>,
}

impl Default for PasteBox {
    fn default() -> Self {
        Self { text: String::new(), destination: None, name: PASTED_NAME.into(), added: None }
    }
}

impl PasteBox {
    /// The collection that it adds to, unless that is a new one.
    pub fn existing(&self, shared: &Shared) -> Option<Id> {
        self.destination.filter(|&id| shared.collection(id).is_some())
    }

    fn destination(&self, shared: &Shared) -> Destination {
        self.existing(shared)
            .map_or_else(|| Destination::New(self.name.clone()), Destination::Existing)
    }

    pub(super) fn open(&mut self, destination: Option<Id>, shared: &mut Shared) -> Effects {
        if destination.is_some() || self.text.is_empty() {
            self.destination = destination;
        }
        (shared.dialog, shared.messages.error) = (Some(Dialog::Paste), None);
        vec![focus(FocusTarget::PasteField)]
    }

    pub(super) fn add(&self, shared: &mut Shared) -> Option<Effects> {
        let Some(Dialog::Paste) = shared.dialog else { return None };
        let added = self.added.clone().filter(|&(id, _)| self.existing(shared) == Some(id));
        let (paste, sent) = (
            Import::Paste(self.destination(shared), self.text.clone(), added.unwrap_or_default().1),
            Rc::<str>::from(&*self.text),
        );
        let then = move |imported| CollectionsAction::Added(imported, Some(sent.clone())).into();
        Some(shared.import(paste, Vec::new(), Rc::new(then)))
    }

    /// Keeps only what was not added of the `sent` text. The user may have typed on in the meantime.
    pub(super) fn trim(&mut self, sent: &str, imported: Imported, shared: &mut Shared) {
        shared.messages.is_of_paste_box = true;
        if let Some(&id) = imported.summary.collections.first() {
            self.text = self.text.replacen(sent, &imported.leftover.text, 1);
            self.added = Some((id, imported.leftover.added));
            (self.destination, self.name) = (Some(id), PASTED_NAME.into());
        }
    }
}

impl CollectionsState {
    pub(super) fn choose_files(&self, files: Vec<File>, shared: &mut Shared) -> Option<Effects> {
        shared.is_dragged_over = false;
        // The worker knows a backup by its content; here it only spares a needless question.
        let lists = files.iter().filter(|file| !file.name().ends_with(BACKUP_EXTENSION)).count();
        let target = match &mut shared.dialog {
            _ if files.is_empty() => {
                shared.fail("There is no file in that folder.");
                return None;
            }
            Some(Dialog::Collection(open)) => Target::Together(Destination::Existing(open.id)),
            Some(Dialog::Paste) => Target::Together(self.paste_box.destination(shared)),
            Some(Dialog::Files { files: waiting, .. }) => {
                let known: Vec<FileStamp> = waiting.iter().map(FileStamp::of).collect();
                waiting.extend(files.into_iter().filter(|it| !known.contains(&FileStamp::of(it))));
                return None;
            }
            _ if lists <= 1 => Target::Apart,
            _ => {
                let name = common_folder(&files).unwrap_or_else(|| "My puzzles".into());
                (shared.dialog, shared.messages.error) =
                    (Some(Dialog::Files { files, name }), None);
                return Some(vec![Effect::SelectText(FocusTarget::FirstField.id())]);
            }
        };
        Some(add(Import::Files(target), files, shared))
    }

    /// They go where the open dialog adds to. A dialog that adds nothing keeps what is typed in it.
    pub(super) fn place_pasted_pictures(
        &self,
        files: Vec<File>,
        shared: &mut Shared,
    ) -> Option<Effects> {
        match shared.dialog {
            None if files.len() == 1 => {
                let target = Target::Together(Destination::New(PASTED_NAME.into()));
                Some(peek(None, files, Import::Files(target)))
            }
            Some(Dialog::Review(_) | Dialog::Collection(Browsing { editing: Some(_), .. })) => None,
            _ => self.choose_files(files, shared),
        }
    }
}

pub(super) fn add(import: Import, files: Vec<File>, shared: &mut Shared) -> Effects {
    shared.import(
        import,
        files,
        Rc::new(|imported| CollectionsAction::Added(imported, None).into()),
    )
}

pub(super) fn peek_at_text(text: String) -> Effects {
    let paste = Import::Paste(Destination::New(PASTED_NAME.into()), text.clone(), Vec::new());
    peek(Some(text), Vec::new(), paste)
}

fn peek(text: Option<String>, files: Vec<File>, otherwise: Import) -> Effects {
    let otherwise = Rc::new((otherwise, files.clone()));
    let hear = move |news| CollectionsAction::Peeking(news, otherwise.clone());
    vec![ask_with(Channel::LoosePaste, Peek(text), files, hear)]
}

/// One puzzle is looked for. Anything else is added, and the summary says what is wrong with it.
pub(super) fn place_paste(
    news: News<FirstPuzzle>,
    otherwise: Rc<(Import, Vec<File>)>,
    shared: &mut Shared,
) -> Option<Effects> {
    let first = match news {
        News::Value(first) => Some(first),
        News::Ended(Some(_)) => None,
        _ => return None,
    };
    shared.messages.remark.take_if(|remark| *remark == Message::NotRead);
    let is_known_empty = shared.catalog().is_some_and(|catalog| catalog.puzzles() == 0);
    if let Some(first) = first.filter(|first| first.count == 1 && !is_known_empty) {
        return Some(vec![send(SearchAction::Find(Box::new(first.record.into())))]);
    }
    let (import, files) = Rc::unwrap_or_clone(otherwise);
    Some(add(import, files, shared))
}

pub fn is_picture(file: &File) -> bool {
    file.type_().starts_with("image/")
}

/// The folder that all of these files were dropped in.
pub fn common_folder(files: &[File]) -> Option<String> {
    let folder = |file: &File| Some(file.name().split_once('/')?.0.to_owned());
    let first = folder(files.first()?)?;
    files.iter().all(|file| folder(file).as_ref() == Some(&first)).then_some(first)
}
