//! Bringing puzzles in: files, pastes and the sample.

use std::rc::Rc;

use samedoku_library::{Destination, Id};
use samedoku_workers::library::{FileStamp, Imported, Peek, Request, Target};
use web_sys::File;

use super::action::{Channel, Landing, Task};
use super::route::Wanted;
use super::state::{AfterImport, Browsing, Dialog, Effects, LibraryState, PASTED_NAME, ask, focus};
use super::work::NOT_READ;
use crate::state::store::Effect;

const BACKUP_EXTENSION: &str = ".samedoku";

impl LibraryState {
    pub(super) fn choose_files(&mut self, files: Vec<File>) -> Effects {
        self.is_dragged_over = false;
        // The worker knows a backup by its content; here it only spares a needless question.
        let lists = files.iter().filter(|file| !file.name().ends_with(BACKUP_EXTENSION)).count();
        let target = match &mut self.dialog {
            _ if files.is_empty() => {
                self.messages.error = Some("There is no file in that folder.".into());
                return Vec::new();
            }
            Some(Dialog::Collection(open)) => Target::Together(Destination::Existing(open.id)),
            Some(Dialog::Paste) => Target::Together(self.paste_box_destination()),
            Some(Dialog::Files { files: waiting, .. }) => {
                let known: Vec<FileStamp> = waiting.iter().map(FileStamp::of).collect();
                waiting.extend(files.into_iter().filter(|it| !known.contains(&FileStamp::of(it))));
                return Vec::new();
            }
            _ if lists <= 1 => Target::Apart,
            _ => {
                let name = common_folder(&files).unwrap_or_else(|| "My puzzles".into());
                (self.dialog, self.messages.error) = (Some(Dialog::Files { files, name }), None);
                return vec![Effect::SelectText(Landing::FirstField.id())];
            }
        };
        self.begin_import(Request::Import(target), files, AfterImport::Nothing)
    }

    pub(super) fn add_files(&mut self, target: Target) -> Effects {
        let Some(Dialog::Files { files, .. }) = &self.dialog else { return Vec::new() };
        self.begin_import(Request::Import(target), files.clone(), AfterImport::Nothing)
    }

    /// The sample is there to be audited, unless a puzzle already waits to be looked for.
    pub(super) fn add_sample(&mut self) -> Effects {
        let then = if self.awaits_puzzles() { AfterImport::Nothing } else { AfterImport::Audit };
        self.begin_import(Request::AddSample, Vec::new(), then)
    }

    pub(super) fn open_paste_box(&mut self, destination: Option<Id>) -> Effects {
        if destination.is_some() || self.paste_box.text.is_empty() {
            self.paste_box.destination = destination;
        }
        (self.dialog, self.messages.error) = (Some(Dialog::Paste), None);
        vec![focus(Landing::PasteField)]
    }

    /// The collection that the paste box adds to, unless that is a new one.
    pub fn paste_destination(&self) -> Option<Id> {
        self.paste_box.destination.filter(|&id| self.collection(id).is_some())
    }

    fn paste_box_destination(&self) -> Destination {
        let existing = self.paste_destination().map(Destination::Existing);
        existing.unwrap_or_else(|| Destination::New(self.paste_box.name.clone()))
    }

    pub(super) fn add_paste(&mut self) -> Effects {
        let Some(Dialog::Paste) = self.dialog else { return Vec::new() };
        let text = self.paste_box.text.clone();
        let then = AfterImport::TrimPasteBox(text.as_str().into());
        self.begin_import(Request::Paste(self.paste_box_destination(), text), Vec::new(), then)
    }

    pub(super) fn read_loose_paste(&mut self, text: String) -> Effects {
        let import = Request::Paste(Destination::New(PASTED_NAME.into()), text.clone());
        self.loose_paste = Some(Rc::new((import, Vec::new())));
        vec![ask(Channel::LoosePaste, Request::Peek(Some(text)))]
    }

    /// They go where the open dialog adds to. A dialog that adds nothing keeps what is typed in it.
    pub(super) fn place_pasted_pictures(&mut self, files: Vec<File>) -> Effects {
        match (&self.dialog, &self.cases.dialog) {
            (None, None) if files.len() == 1 => self.read_pasted_picture(files),
            (None | Some(Dialog::Paste | Dialog::Files { .. }), None)
            | (Some(Dialog::Collection(Browsing { editing: None, .. })), None) => {
                self.choose_files(files)
            }
            _ => Vec::new(),
        }
    }

    fn read_pasted_picture(&mut self, files: Vec<File>) -> Effects {
        let import = Request::Import(Target::Together(Destination::New(PASTED_NAME.into())));
        self.loose_paste = Some(Rc::new((import, files.clone())));
        vec![Effect::Task(Task::Ask(Channel::LoosePaste, Request::Peek(None), files))]
    }

    /// One puzzle is looked for. Anything else is added, and the summary says what is wrong with it.
    pub(super) fn place_loose_paste(&mut self, peek: Option<Peek>) -> Effects {
        let Some((import, files)) = self.loose_paste.take().map(Rc::unwrap_or_clone) else {
            return Vec::new();
        };
        self.messages.remark.take_if(|remark| remark == NOT_READ);
        let is_known_empty = self.catalog().is_some_and(|catalog| catalog.puzzles() == 0);
        if let Some(peek) = peek.filter(|peek| peek.count == 1 && !is_known_empty) {
            return self.look_everywhere(Wanted::Puzzle(Box::new(peek.record.into())));
        }
        self.begin_import(import, files, AfterImport::Nothing)
    }

    pub(super) fn end_import(&mut self, imported: Imported) -> Effects {
        let then = self.work.as_ref().and_then(|work| work.import.clone());
        let mut effects = vec![Effect::Task(Task::CheckPersistence { may_ask: true })];
        if let Some(AfterImport::Choose(role, given)) = then.clone() {
            effects.extend(self.choose_imported(role, given, &imported));
            effects.push(Effect::BringIntoView(Landing::Status.id()));
        }
        let Imported { summary, leftover, .. } = imported;
        let added_to = summary.collections.first().copied();
        self.messages.summary = Some(summary.into());
        self.messages.is_of_paste_box = matches!(then, Some(AfterImport::TrimPasteBox(_)));
        match (then, added_to) {
            (Some(AfterImport::Audit), Some(id)) => {
                effects.extend(self.look_everywhere(Wanted::Audit(id)))
            }
            (Some(AfterImport::TrimPasteBox(sent)), Some(id)) => {
                // The user may have typed on in the meantime.
                self.paste_box.text = self.paste_box.text.replacen(&*sent, &leftover, 1);
                (self.paste_box.destination, self.paste_box.name) = (Some(id), PASTED_NAME.into());
            }
            _ => {}
        }
        effects
    }
}

pub(super) fn is_picture(file: &File) -> bool {
    file.type_().starts_with("image/")
}

/// The folder that all of these files were dropped in.
pub(super) fn common_folder(files: &[File]) -> Option<String> {
    let folder = |file: &File| Some(file.name().split_once('/')?.0.to_owned());
    let first = folder(files.first()?)?;
    files.iter().all(|file| folder(file).as_ref() == Some(&first)).then_some(first)
}
