//! Choosing a book and its originals, and running the check.

use samedoku_library::case::{Case, CheckOrder, CheckOutcome};
use samedoku_library::{Collection, Id, Stage, Summary};
use samedoku_puzzle::Role;
use samedoku_solver::wording::counted;
use samedoku_workers::library::{CaseRequest, Request, Undertaking};

use super::action::{Channel, Landing};
use super::case_state::{Bookmark, Checking};
use super::route::View;
use super::state::{Effects, LibraryState, Messages, ask, focus};
use crate::state::failure::Failure;
use crate::state::store::{Effect, HistoryEntry};

const BUSY: &str = "Another check is under way. Wait for it, or cancel it.";

impl LibraryState {
    /// The collection that is chosen as the book.
    pub fn book(&self) -> Option<&Collection> {
        self.collection(self.cases.form.book?)
    }

    /// Whether the book is to be checked against this collection. Unless the user says so, the book
    /// of another check is not taken for originals.
    pub fn is_original(&self, id: Id) -> bool {
        let is_no_book = || !self.catalog().is_some_and(|catalog| catalog.is_book(id));
        self.cases.form.book != Some(id)
            && self.cases.form.ticks.get(&id).copied().unwrap_or_else(is_no_book)
    }

    /// Whether the form is on show, so that what is pasted or dropped anywhere is the book.
    pub(super) fn is_choosing_book(&self) -> bool {
        self.view == View::Check && self.cases.check.is_none() && self.dialog.is_none()
    }

    pub(super) fn submit_check(&mut self) -> Effects {
        if let Some(role) = Role::ALL.into_iter().find(|&role| self.cases.form.has_new_text(role)) {
            self.cases.form.is_submitted = true;
            return self.add_paste_to_check(role, None);
        }
        let ids = self.collections().iter().map(|collection| collection.id);
        let originals: Vec<Id> = ids.filter(|&id| self.is_original(id)).collect();
        let lack = match self.book().map(|book| book.id) {
            Some(book) if !originals.is_empty() => {
                return self.begin_check(Some(CheckOrder { case: None, book, originals }));
            }
            Some(_) => "Tick or add the originals to check the book against.",
            None => "Choose or add the book to check.",
        };
        self.messages.error = Some(lack.into());
        vec![focus(Landing::Status)]
    }

    /// Goes on with a check that had to add a paste first, unless some of that was skipped.
    pub(super) fn submit_after_import(&mut self) -> Effects {
        let is_whole =
            |summary: &Summary| summary.skipped.is_empty() && !summary.collections.is_empty();
        let goes_on = std::mem::take(&mut self.cases.form.is_submitted)
            && self.is_choosing_book()
            && self.messages.summary.as_deref().is_some_and(is_whole);
        if goes_on { self.submit_check() } else { Vec::new() }
    }

    /// Whether the open case still has its book, some originals, and all that it has matches in.
    /// Those matches would go for good.
    pub fn can_check_again(&self, case: &Case) -> bool {
        let is_here = |id| self.collection(id).is_some();
        let mut matched = case.entries.iter().filter_map(|it| it.found.as_ref()?.original.home);
        is_here(case.book.id)
            && case.originals.iter().any(|checked| is_here(checked.id))
            && matched.all(|home| is_here(home.collection))
    }

    pub(super) fn check_again(&mut self) -> Option<Effects> {
        let case = self.cases.open.as_ref()?;
        let originals = case.originals.iter().map(|checked| checked.id).collect();
        Some(self.begin_check(Some(CheckOrder {
            case: Some(case.id),
            book: case.book.id,
            originals,
        })))
    }

    /// `None` checks the sample.
    pub(super) fn begin_check(&mut self, order: Option<CheckOrder>) -> Effects {
        if self.cases.check.is_some() {
            self.messages.error = Some(BUSY.into());
            return vec![focus(Landing::Status)];
        }
        let earlier_cases = self.catalog().into_iter().flat_map(|it| &it.cases).map(|case| case.id);
        let check = Checking {
            order,
            earlier_cases: earlier_cases.collect(),
            progress: (Stage::Loading, 0),
            is_called_off: false,
            seconds_left: None,
            so_far: None,
        };
        let mut effects = Vec::new();
        if check.again().is_none() {
            effects = self.go_to(View::Check, HistoryEntry::New);
            self.cases.bookmark = Bookmark::default();
        }
        (self.cases.check, self.messages) = (Some(check), Messages::default());
        effects.extend(self.resume_check());
        effects.push(focus(Landing::Case));
        effects
    }

    /// Asks for the check that is noted as under way, unless its case is there already.
    pub(super) fn resume_check(&mut self) -> Effects {
        let Some(check) = &self.cases.check else { return Vec::new() };
        if let Some(CheckOrder { book, .. }) = check.order
            && let Some(id) = self.catalog().and_then(|catalog| check.saved_case(catalog))
        {
            self.cases.check = None;
            return self.show_new_case(id, book);
        }
        if check.is_called_off {
            return self.note_check_stopped();
        }
        let request = check.order.clone().map_or(CaseRequest::AddSample, CaseRequest::Check);
        vec![ask(Channel::Check, Request::Case(request))]
    }

    /// Only the worker knows whether the check can still be stopped, so that goes on until it says.
    pub(super) fn cancel_check(&mut self) -> Option<Effects> {
        self.cases.check.as_mut()?.is_called_off = true;
        Some(vec![ask(Channel::Post, Request::CallOff(Undertaking::Check))])
    }

    /// A second run is only cancelled, since a part of it must not replace the whole first one.
    pub fn can_stop_check(&self) -> bool {
        self.cases.check.as_ref().is_some_and(|check| check.so_far.is_some())
    }

    pub(super) fn stop_check(&self) -> Option<Effects> {
        let stop = || vec![ask(Channel::Post, Request::CallOff(Undertaking::DeepTests))];
        self.can_stop_check().then(stop)
    }

    pub(super) fn note_check_stopped(&mut self) -> Effects {
        self.cases.check = None;
        self.messages.error.take_if(|error| error == BUSY);
        self.messages.remark =
            Some("The check was stopped early, and nothing of it was saved.".into());
        vec![focus(Landing::Status)]
    }

    pub(super) fn finish_check(&mut self, CheckOutcome { case, lapsed }: CheckOutcome) -> Effects {
        let Some(check) = self.cases.check.take() else { return Vec::new() };
        self.messages.error.take_if(|error| error == BUSY);
        if check.again().is_some() {
            let marks = match lapsed {
                0 => ", and keeps its marks".into(),
                _ => format!(
                    ". {} lapsed, since what was decided on has changed",
                    counted(lapsed, "decision has", "decisions have")
                ),
            };
            self.messages.remark = Some(format!("“{}” has been checked again{marks}.", case.name));
            return self.refresh_case();
        }
        if check.is_called_off {
            self.messages.remark = Some("The check had just ended, so its case is saved.".into());
        }
        let (id, book) = (case.id, case.book.id);
        if self.view == View::Check {
            self.cases.open = Some(case.into());
        }
        self.show_new_case(id, book)
    }

    fn show_new_case(&mut self, id: Id, book: Id) -> Effects {
        let form = &mut self.cases.form;
        // Any other book is still being gathered.
        for chosen in [&mut form.book, &mut form.gathered.suspect.collection] {
            chosen.take_if(|chosen| *chosen == book);
        }
        if self.view != View::Check {
            return Vec::new();
        }
        // The user may have been reading the first matches.
        self.cases.bookmark.case = Some(id);
        self.go_to(View::Case(id), HistoryEntry::Same)
    }

    pub(super) fn end_check(&mut self, failure: Option<Failure>) -> Effects {
        let Some(failure) = failure else { return Vec::new() };
        self.cases.check = None;
        self.messages.error = Some(format!("The check could not be finished. {failure}"));
        vec![focus(Landing::Status)]
    }

    pub(super) fn go_to(&mut self, view: View, entry: HistoryEntry) -> Effects {
        let is_elsewhere = std::mem::replace(&mut self.view, view) != view;
        is_elsewhere.then(|| Effect::Address(view.route(), entry)).into_iter().collect()
    }
}
