//! The forms of a collection. What is typed in one stays until it is saved or cancelled, whatever
//! takes the form's place meanwhile.

use samedoku_library::{Home, Id};
use samedoku_puzzle::Detail;
use samedoku_workers::library::Change;

use super::action::Landing;
use super::state::{Browsing, Dialog, Editing, Effects, LibraryState, focus};
use crate::state::store::Effect;

impl LibraryState {
    pub(super) fn edit_name(&mut self) -> Option<Effects> {
        let id = self.browsing()?.id;
        self.begin_edit(Editing::Name(self.collection(id)?.name.clone()))
    }

    pub(super) fn edit_collection_details(&mut self) -> Option<Effects> {
        let id = self.browsing()?.id;
        self.begin_edit(Editing::CollectionDetails(self.collection(id)?.details.clone()))
    }

    pub(super) fn edit_puzzle(&mut self, home: Home) -> Option<Effects> {
        let listing = self.browsing()?.listing.clone()?;
        let placed = listing.puzzles.iter().find(|placed| placed.home == Some(home))?;
        self.begin_edit(Editing::Puzzle(home, placed.record.details().clone()))
    }

    fn begin_edit(&mut self, stored: Editing) -> Option<Effects> {
        let id = self.browsing()?.id;
        let unsaved = self.unsaved_edit(id, &stored).cloned();
        self.browsing()?.editing = Some(unsaved.unwrap_or(stored));
        Some(vec![Effect::SelectText(Landing::FirstField.id())])
    }

    /// What was typed in this form of a collection, and is not saved.
    pub fn unsaved_edit(&self, id: Id, form: &Editing) -> Option<&Editing> {
        let mut edits = self.unsaved_edits.iter();
        edits.find(|(of, edit)| *of == id && edit.is_same_form(form)).map(|(_, edit)| edit)
    }

    pub(super) fn type_name(&mut self, typed: String) {
        match &mut self.dialog {
            Some(Dialog::Paste) => self.paste_box.name = typed,
            Some(Dialog::Files { name, .. }) => *name = typed,
            _ => self.type_in_form(|editing| {
                if let Editing::Name(name) = editing {
                    *name = typed;
                }
            }),
        }
    }

    pub(super) fn type_detail(&mut self, detail: Detail, text: String) {
        self.type_in_form(|editing| {
            if let Editing::CollectionDetails(details) | Editing::Puzzle(_, details) = editing {
                details.set(detail, text);
            }
        });
    }

    fn type_in_form(&mut self, change: impl FnOnce(&mut Editing)) {
        let Some(Browsing { id, editing: Some(editing), .. }) = self.browsing() else { return };
        change(editing);
        let (id, editing) = (*id, editing.clone());
        self.forget_edit(id, &editing);
        self.unsaved_edits.push((id, editing));
    }

    fn open_form(&mut self) -> Option<(Id, Editing)> {
        let browsing = self.browsing()?;
        Some((browsing.id, browsing.editing.clone()?))
    }

    fn forget_edit(&mut self, id: Id, form: &Editing) {
        self.unsaved_edits.retain(|(of, edit)| *of != id || !edit.is_same_form(form));
    }

    /// The form stays until the change is saved, so that a failure loses no typing.
    pub(super) fn save_edit(&mut self) -> Option<Effects> {
        let (id, editing) = self.open_form()?;
        let collection = self.collection(id)?;
        let change = match editing.clone() {
            Editing::Name(name) => Change::Label(id, name, collection.details.clone()),
            Editing::CollectionDetails(details) => {
                Change::Label(id, collection.name.clone(), details)
            }
            Editing::Puzzle(home, details) => Change::Describe(home, details),
        };
        self.saving = Some((id, editing));
        Some(self.change(id, change))
    }

    /// Follows a change to a collection. The user may have typed on since Save, or in another form.
    pub(super) fn end_saving(&mut self, changed: Id) -> Option<Effects> {
        let saved = self.saving.take_if(|(id, _)| *id == changed)?;
        self.unsaved_edits.retain(|edit| *edit != saved);
        if self.open_form()? == saved { self.end_edit() } else { None }
    }

    pub(super) fn end_edit(&mut self) -> Option<Effects> {
        let (id, editing) = self.open_form()?;
        self.forget_edit(id, &editing);
        self.browsing()?.editing = None;
        Some(vec![focus(match editing {
            Editing::Puzzle(home, _) => Landing::Puzzle(home.index),
            _ => Landing::Tools,
        })])
    }
}
