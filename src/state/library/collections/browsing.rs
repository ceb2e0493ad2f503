//! Looking through a collection, and its forms. What is typed in one stays until it is saved or
//! cancelled, whatever takes the form's place meanwhile.

use std::collections::BTreeSet;
use std::rc::Rc;

use samedoku_library::{Book, Collection, Home, Id, Listing, Selection};
use samedoku_puzzle::{Detail, Details};
use samedoku_workers::library::{Browse, Change};
use serde::{Deserialize, Serialize};

use super::{CollectionsAction, CollectionsState, change};
use crate::state::library::focus::{FocusTarget, focus};
use crate::state::library::shared::{Dialog, Shared};
use crate::state::library::task::{Channel, Effects, ask, cancel};
use crate::state::store::Effect;

/// A collection that is being looked through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Browsing {
    pub id: Id,
    pub selection: Selection,
    #[serde(skip)]
    pub listing: Option<Rc<Listing>>,
    pub editing: Option<Editing>,
}

/// A form in a collection's dialog, with what stands in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Editing {
    Name(String),
    CollectionDetails(DetailsForm),
    Puzzle(Home, DetailsForm),
    Book(Box<Book>),
}

/// Only what was typed is saved, since another tab may have set the rest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DetailsForm {
    pub shown: Details,
    typed: BTreeSet<Detail>,
}

impl DetailsForm {
    pub(super) fn of(details: &Details) -> Self {
        Self { shown: details.clone(), typed: BTreeSet::new() }
    }

    fn typed(&self) -> Vec<(Detail, String)> {
        self.typed.iter().map(|&it| (it, self.shown.get(it).unwrap_or_default().into())).collect()
    }
}

impl Editing {
    fn is_same_form(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Puzzle(home, _), Self::Puzzle(other, _)) => home == other,
            (Self::Book(book), Self::Book(other)) => book.file == other.file,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

impl Browsing {
    pub(super) fn form_of_puzzle(&self, home: Home) -> Option<Editing> {
        let placed =
            self.listing.as_ref()?.puzzles.iter().find(|placed| placed.home == Some(home))?;
        Some(Editing::Puzzle(home, DetailsForm::of(placed.record.details())))
    }
}

pub(super) fn of(shared: &mut Shared) -> Option<&mut Browsing> {
    if let Some(Dialog::Collection(browsing)) = &mut shared.dialog { Some(browsing) } else { None }
}

pub(super) fn open(id: Id, shared: &mut Shared) -> Option<Effects> {
    let browsing = Browsing { id, selection: Selection::default(), listing: None, editing: None };
    shared.dialog = Some(Dialog::Collection(browsing));
    (shared.messages.error, shared.messages.remark) = (None, None);
    let mut effects = select(shared, |_| {})?;
    effects.push(focus(FocusTarget::Tools));
    Some(effects)
}

pub(super) fn select(shared: &mut Shared, change: impl FnOnce(&mut Selection)) -> Option<Effects> {
    let Browsing { id, selection, .. } = of(shared)?;
    change(selection);
    Some(vec![ask(Channel::Browse, Browse(*id, selection.clone()), CollectionsAction::Listing)])
}

pub(super) fn turn(first: usize, shared: &mut Shared) -> Option<Effects> {
    let mut effects = select(shared, |selection| selection.first = first)?;
    effects.extend([focus(FocusTarget::Listing), Effect::Reveal(FocusTarget::Listing.id())]);
    Some(effects)
}

/// Follows a change to the library.
pub(super) fn refresh(shared: &mut Shared) -> Option<Effects> {
    let id = of(shared)?.id;
    if shared.collection(id).is_some() {
        return select(shared, |_| {});
    }
    shared.dialog = None;
    Some(vec![cancel(Channel::Browse), focus(FocusTarget::Status)])
}

fn open_form(shared: &mut Shared) -> Option<(Id, Editing)> {
    let browsing = of(shared)?;
    Some((browsing.id, browsing.editing.clone()?))
}

/// The form stays until the change is saved, so that a failure loses no typing.
pub(super) fn save_edit(shared: &mut Shared) -> Option<Effects> {
    let (id, editing) = open_form(shared)?;
    let saving = match &editing {
        Editing::Name(name) => Change::Rename(id, name.clone()),
        Editing::CollectionDetails(form) => Change::DescribeAll(id, form.typed()),
        Editing::Book(book) => Change::DescribeBook(id, book.clone()),
        Editing::Puzzle(home, form) => Change::Describe(*home, form.typed()),
    };
    Some(change(id, saving, Some(editing), shared))
}

impl CollectionsState {
    /// Opens the form that `stored` fills in.
    pub(super) fn edit(
        &self,
        shared: &mut Shared,
        stored: impl FnOnce(&Collection, &Browsing) -> Option<Editing>,
    ) -> Option<Effects> {
        let browsing = of(shared)?.clone();
        let stored = stored(shared.collection(browsing.id)?, &browsing)?;
        of(shared)?.editing =
            Some(self.unsaved_edit(browsing.id, &stored).cloned().unwrap_or(stored));
        Some(vec![Effect::SelectText(FocusTarget::FirstField.id())])
    }

    /// What was typed in this form of a collection, and is not saved.
    pub fn unsaved_edit(&self, id: Id, form: &Editing) -> Option<&Editing> {
        let mut edits = self.unsaved_edits.iter();
        edits.find(|(of, edit)| *of == id && edit.is_same_form(form)).map(|(_, edit)| edit)
    }

    pub(super) fn type_name(&mut self, typed: String, shared: &mut Shared) {
        match &mut shared.dialog {
            Some(Dialog::Paste) => self.paste_box.name = typed,
            Some(Dialog::Files { name, .. }) => *name = typed,
            _ => self.type_in_form(shared, |editing| {
                if let Editing::Name(name) = editing {
                    *name = typed;
                }
            }),
        }
    }

    pub(super) fn type_detail(&mut self, detail: Detail, text: String, shared: &mut Shared) {
        self.type_in_form(shared, |editing| {
            if let Editing::CollectionDetails(form) | Editing::Puzzle(_, form) = editing {
                form.shown.set(detail, text);
                form.typed.insert(detail);
            }
        });
    }

    pub(super) fn type_in_form(&mut self, shared: &mut Shared, change: impl FnOnce(&mut Editing)) {
        let Some(Browsing { id, editing: Some(editing), .. }) = of(shared) else { return };
        change(editing);
        self.forget_edit(*id, editing);
        self.unsaved_edits.push((*id, editing.clone()));
    }

    /// The forms of later puzzles would now be about others.
    pub(super) fn remove_puzzle(&mut self, home: Home, shared: &mut Shared) -> Option<Effects> {
        let is_moved =
            |edit: &Editing| matches!(edit, Editing::Puzzle(it, _) if it.index >= home.index);
        self.unsaved_edits.retain(|(of, edit)| *of != home.collection || !is_moved(edit));
        // Until the next listing, its buttons would act on other puzzles.
        let browsing = of(shared)?;
        browsing.listing.take()?;
        browsing.editing.take_if(|edit| is_moved(edit));
        let remove = ask(
            Channel::Change(home.collection),
            Change::Remove(home),
            CollectionsAction::Removing,
        );
        Some(vec![remove, focus(FocusTarget::Listing)])
    }

    fn forget_edit(&mut self, id: Id, form: &Editing) {
        self.unsaved_edits.retain(|(of, edit)| *of != id || !edit.is_same_form(form));
    }

    /// The user may have typed on since Save, or in another form.
    pub(super) fn end_saving(
        &mut self,
        saved: &(Id, Editing),
        shared: &mut Shared,
    ) -> Option<Effects> {
        self.unsaved_edits.retain(|edit| edit != saved);
        if open_form(shared)? == *saved { self.end_edit(shared) } else { None }
    }

    pub(super) fn end_edit(&mut self, shared: &mut Shared) -> Option<Effects> {
        let (id, editing) = open_form(shared)?;
        self.forget_edit(id, &editing);
        of(shared)?.editing = None;
        Some(vec![focus(match editing {
            Editing::Puzzle(home, _) => FocusTarget::Puzzle(home.index),
            _ => FocusTarget::Tools,
        })])
    }
}
