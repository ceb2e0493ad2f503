//! Looking through a collection, and deleting it.

use samedoku_library::{Id, Selection};
use samedoku_workers::library::{Change, Request};

use super::action::{Channel, Landing};
use super::state::{Browsing, Dialog, Effects, LibraryState, Messages, ask, cancel, focus};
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

    pub(super) fn change(&mut self, id: Id, change: Change) -> Effects {
        self.messages.error = None;
        vec![ask(Channel::Change(id), Request::Change(change))]
    }
}
