//! Looking through a collection, editing it, and deleting.

use samedoku_library::{Home, Id, Selection};
use samedoku_puzzle::Detail;
use samedoku_workers::library::{Change, Request};

use super::action::{Channel, Landing};
use super::state::{
    Browsing, Dialog, Editing, Effects, LibraryState, Messages, ask, cancel, focus,
};
use crate::state::store::Effect;

impl LibraryState {
    pub(super) fn browsing(&mut self) -> Option<&mut Browsing> {
        if let Some(Dialog::Collection(browsing)) = &mut self.dialog {
            Some(browsing)
        } else {
            None
        }
    }

    pub(super) fn open(&mut self, id: Id) -> Effects {
        let browsing =
            Browsing { id, selection: Selection::default(), listing: None, editing: None };
        self.dialog = Some(Dialog::Collection(browsing));
        (self.messages.error, self.messages.remark) = (None, None);
        let mut effects = self.select(|_| {});
        effects.push(focus(Landing::Tools));
        effects
    }

    pub(super) fn select(&mut self, change: impl FnOnce(&mut Selection)) -> Effects {
        let Some(Browsing { id, selection, .. }) = self.browsing() else { return Vec::new() };
        change(selection);
        vec![ask(Channel::Browse, Request::Browse(*id, selection.clone()))]
    }

    pub(super) fn turn_listing(&mut self, first: usize) -> Effects {
        let mut effects = self.select(|selection| selection.first = first);
        effects.extend([focus(Landing::Listing), Effect::Reveal(Landing::Listing.id())]);
        effects
    }

    /// Follows a change to the library, which may come from another tab.
    pub(super) fn refresh_browsing(&mut self) -> Effects {
        match self.browsing().map(|browsing| browsing.id) {
            Some(id) if self.collection(id).is_none() => {
                self.dialog = None;
                vec![cancel(Channel::Browse), focus(Landing::Status)]
            }
            _ => self.select(|_| {}),
        }
    }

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

    fn begin_edit(&mut self, editing: Editing) -> Option<Effects> {
        self.browsing()?.editing = Some(editing);
        Some(vec![Effect::SelectText(Landing::FirstField.id())])
    }

    pub(super) fn type_name(&mut self, typed: String) {
        if let Some(
            Dialog::Paste { name }
            | Dialog::Files { name, .. }
            | Dialog::Collection(Browsing { editing: Some(Editing::Name(name)), .. }),
        ) = &mut self.dialog
        {
            *name = typed;
        }
    }

    pub(super) fn type_detail(&mut self, detail: Detail, text: String) {
        if let Some(Editing::CollectionDetails(details) | Editing::Puzzle(_, details)) =
            self.browsing().and_then(|browsing| browsing.editing.as_mut())
        {
            details.set(detail, text);
        }
    }

    /// The form stays until the change is saved, so that a failure loses no typing.
    pub(super) fn save_edit(&mut self) -> Option<Effects> {
        let Browsing { id, editing, .. } = self.browsing()?.clone();
        let collection = self.collection(id)?;
        let change = match editing? {
            Editing::Name(name) => Change::Label(id, name, collection.details.clone()),
            Editing::CollectionDetails(details) => {
                Change::Label(id, collection.name.clone(), details)
            }
            Editing::Puzzle(home, details) => Change::Describe(home, details),
        };
        Some(self.change(id, change))
    }

    pub(super) fn end_edit(&mut self) -> Option<Effects> {
        Some(match self.browsing()?.editing.take()? {
            Editing::Puzzle(home, _) => vec![focus(Landing::Puzzle(home.index))],
            _ => vec![focus(Landing::Tools)],
        })
    }

    pub(super) fn delete(&mut self, id: Id) -> Effects {
        self.messages = Messages { deleted: Some(id), ..Messages::default() };
        self.change(id, Change::Delete(id))
    }

    /// For a button that goes with what it changes.
    pub(super) fn change_deleted(&mut self, id: Id, change: Change) -> Effects {
        let mut effects = self.change(id, change);
        effects.push(focus(Landing::Status));
        effects
    }

    fn change(&mut self, id: Id, change: Change) -> Effects {
        self.messages.error = None;
        vec![ask(Channel::Change(id), Request::Change(change))]
    }
}
