//! Bringing collections in, looking through them, and taking them out.

use samedoku_workers::library::{CollectionId, Destination, Request, Selection, Stage};

use super::{Chore, Dialog, Effect, Focus, Library, Line, Opened, Task};

impl Library {
    pub(super) fn choose_files(&mut self, count: usize) {
        self.is_dragged_over = false;
        match (&self.dialog, count) {
            (_, 0) => self.error = Some("There is no file in that folder.".into()),
            (Some(Dialog::Collection(Opened { collection, .. })), _) => {
                self.begin_task(Request::Import(Destination::Existing(collection.clone())));
            }
            (_, 1) => self.begin_task(Request::Import(Destination::Apart)),
            _ => self.open_dialog(Dialog::Files(count), Focus::NameField),
        }
    }

    pub(super) fn import_paste(&mut self) {
        self.begin_task(Request::Import(Destination::New("Pasted puzzles".into())));
    }

    pub(super) fn begin_task(&mut self, request: Request) {
        if self.task.is_some() {
            self.error = Some("Wait for the work under way, or cancel it, then try again.".into());
            return;
        }
        let is_import =
            matches!(request, Request::Import(_) | Request::Restore | Request::AddSample);
        if is_import {
            (self.summary, self.dialog) = (None, None);
            self.focus(Focus::Status);
        }
        // The sample is there to be audited, unless a puzzle already waits to be looked for.
        if matches!(request, Request::AddSample) && !self.is_search_due {
            (self.form.mode, self.is_search_due) = (super::Mode::Audit, true);
        }
        let stage = if is_import { Stage::Reading } else { Stage::Writing };
        (self.task, self.error) = (Some(Task { is_import, progress: (stage, 0) }), None);
        self.ask(Line::Task, request);
    }

    /// Only the keeper knows whether an import can still be stopped, so that goes on until it says.
    pub(super) fn cancel_task(&mut self) {
        if self.task.take_if(|task| !task.is_import).is_some() {
            self.effects.push(Effect::Cancel(Line::Task));
        } else {
            self.ask(Line::Post, Request::CallOff);
        }
        self.focus(Focus::Status);
    }

    pub(super) fn end_task(&mut self, failure: Option<String>) {
        let was_import = self.task.take().is_some_and(|task| task.is_import);
        let assurance = if was_import { " The library is as it was." } else { "" };
        if let Some(cause) = failure {
            self.error = Some(cause + assurance);
            self.focus(Focus::Status);
        }
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog, focus: Focus) {
        (self.dialog, self.error) = (Some(dialog), None);
        self.focus(focus);
    }

    pub(super) fn open_collection(&mut self, id: CollectionId) {
        if let Some(collection) = self.collection(id).cloned() {
            let selection = Selection::default();
            let opened = Opened { collection, selection, listing: None, chore: None };
            self.open_dialog(Dialog::Collection(opened), Focus::Tools);
            self.browse(Selection::default());
        }
    }

    pub(super) fn browse(&mut self, selection: Selection) {
        if let Some(Dialog::Collection(opened)) = &mut self.dialog {
            opened.selection = selection.clone();
            let request = Request::Browse(opened.collection.clone(), selection);
            self.ask(Line::Browse, request);
        }
    }

    pub(super) fn propose(&mut self, chore: Option<Chore>) {
        if let Some(Dialog::Collection(opened)) = &mut self.dialog {
            opened.chore = chore;
            self.focus(if chore == Some(Chore::Rename) { Focus::NameField } else { Focus::Tools });
        }
    }

    /// Follows a change to the open collection, which may come from another tab.
    pub(super) fn refresh_dialog(&mut self) {
        let Some(Dialog::Collection(opened)) = &mut self.dialog else { return };
        let mut listed = self.shelf.iter().flat_map(|shelf| &shelf.collections);
        if let Some(collection) = listed.find(|listed| listed.id == opened.collection.id) {
            opened.collection = collection.clone();
            let selection = opened.selection.clone();
            self.browse(selection);
        } else {
            self.dialog = None;
            self.effects.push(Effect::Cancel(Line::Browse));
            self.focus(Focus::Page);
        }
    }
}
