//! Going through an open case, and keeping what the user does to it.

use std::rc::Rc;

use samedoku_library::case::{Case, Change, Decision};
use samedoku_library::{Destination, Id};
use samedoku_puzzle::Ownership;
use samedoku_solver::wording::counted;
use samedoku_workers::library::{CaseReply, CaseRequest, Request};

use super::action::{Channel, Landing, Task};
use super::case_state::{
    Accepting, Bookmark, CaseAction, CaseDialog, FocusTarget, Key, List, ROWS,
};
use super::route::View;
use super::state::{Effects, LibraryState, ask, focus};
use crate::state::failure::Failure;
use crate::state::store::Effect;

const UNSAVED: &str = "Your latest marks are not saved yet. ";

impl LibraryState {
    /// The case on show: a saved one, or the first matches of a new check.
    pub fn shown_case(&self) -> Option<&Rc<Case>> {
        match self.view {
            View::Case(id) => self.cases.open.as_ref().filter(|case| case.id == id),
            View::Check => self.cases.check.as_ref()?.so_far.as_ref(),
            _ => None,
        }
    }

    /// Whether the case that the address names may still come.
    pub fn is_opening_case(&self) -> bool {
        self.is_opening() || self.cases.in_flight.is_some()
    }

    /// `None` where the action does not fit the state any more.
    pub(super) fn act_on_cases(&mut self, action: CaseAction) -> Option<Effects> {
        let cases = &mut self.cases;
        match action {
            CaseAction::FilesChosen(role, files) => {
                return Some(self.add_files_to_check(role, files));
            }
            CaseAction::PasteTyped(role, text) => cases.form.pastes[role] = text,
            CaseAction::AddPaste(role) => return Some(self.add_paste_to_check(role, None)),
            CaseAction::TakeOutLast => return self.take_out_last(),
            CaseAction::ChooseBook(book) => (cases.form.book, self.messages.error) = (book, None),
            CaseAction::ToggleOriginal(id) => {
                let is_ticked = self.is_original(id);
                self.cases.form.ticks.insert(id, !is_ticked);
                self.messages.error = None;
            }
            CaseAction::Check => return Some(self.submit_check()),
            CaseAction::CheckSample => return Some(self.begin_check(None)),
            CaseAction::CheckAgain => return self.check_again(),
            CaseAction::Stop => return self.stop_check(),
            CaseAction::Cancel => return self.cancel_check(),

            CaseAction::ShowList(list) => (cases.bookmark.list, cases.bookmark.first) = (list, 0),
            CaseAction::Turn(first) => {
                cases.bookmark.first = first;
                return Some(vec![focus(Landing::Rows), Effect::Reveal(Landing::Rows.id())]);
            }
            CaseAction::Show(entry) => return self.show_row(entry),
            CaseAction::Pressed(key, focused) => return self.press(key, focused),
            CaseAction::FocusMoved => cases.bound_for = None,
            CaseAction::Toggle(entry, decision) => return self.toggle(entry, decision),
            CaseAction::ConfirmAll => {
                let case = cases.open.as_ref()?;
                let open = case
                    .copies()
                    .into_iter()
                    .filter(|&entry| case.entries[entry].decision == Decision::Open);
                let change = Change::Decide(open.collect(), Decision::Confirmed);
                return self.change_case(change);
            }
            CaseAction::Change(change) => return self.change_case(change),
            CaseAction::OpenedInCompare(entry) => cases.bookmark.opened = Some(entry),
            CaseAction::Review(home) => {
                return Some(vec![ask(Channel::Review, Request::Review(home))]);
            }

            CaseAction::OpenRename => {
                cases.dialog = Some(CaseDialog::Rename(cases.open.as_ref()?.name.clone()));
                return Some(vec![Effect::SelectText(Landing::FirstField.id())]);
            }
            CaseAction::OpenDossier => {
                cases.dialog = Some(CaseDialog::Dossier);
                return Some(vec![focus(Landing::FirstField)]);
            }
            CaseAction::SetDialog(dialog) => cases.dialog = dialog,
            CaseAction::Rename => {
                let Some(CaseDialog::Rename(name)) = cases.dialog.take() else { return None };
                return self.change_case(Change::Name(name));
            }
            CaseAction::SaveDossier(app_address) => {
                cases.dialog = None;
                cases.waiting = Some(CaseRequest::Dossier(cases.open.as_ref()?.id, app_address));
                return Some(self.send_next());
            }
            CaseAction::SetAccepting(accepting) => {
                cases.accepting.insert(cases.open.as_ref()?.id, accepting);
            }
            CaseAction::Archive => return self.archive(),
        }
        None
    }

    /// Follows the address, which may name another case.
    pub(super) fn arrive_at_cases(&mut self) -> Effects {
        self.cases.bound_for = None;
        let View::Case(id) = self.view else { return self.send_next() };
        if self.cases.bookmark.case != Some(id) {
            self.cases.bookmark = Bookmark { case: Some(id), ..Bookmark::default() };
        }
        let mut effects = self.refresh_case();
        effects.extend(self.return_to_row());
        effects
    }

    /// Reads the open case again, since the library has changed.
    pub(super) fn refresh_case(&mut self) -> Effects {
        self.cases.is_stale = true;
        self.send_next()
    }

    fn return_to_row(&mut self) -> Option<Effect<Task>> {
        self.shown_case()?;
        Some(focus(Landing::Row(self.cases.bookmark.opened.take()?)))
    }

    fn show_row(&mut self, entry: usize) -> Option<Effects> {
        let case = self.shown_case()?;
        let place_in = |list: List| {
            Some((list, list.entries(case).iter().position(|&listed| listed == entry)?))
        };
        let (list, position) = List::ALL.into_iter().find_map(place_in)?;
        (self.cases.bookmark.list, self.cases.bookmark.first) = (list, position / ROWS * ROWS);
        self.cases.bound_for = Some(FocusTarget::Row(entry));
        Some(vec![focus(Landing::Row(entry)), Effect::Reveal(Landing::Row(entry).id())])
    }

    fn press(&mut self, key: Key, focused: Option<usize>) -> Option<Effects> {
        if self.dialog.is_some() || self.cases.dialog.is_some() {
            return None;
        }
        let row = match self.cases.bound_for {
            Some(FocusTarget::Note) => return None,
            Some(FocusTarget::Row(entry)) => Some(entry),
            None => focused,
        };
        match key {
            Key::Step(rows) => self.step(row, rows),
            Key::Decide(decision) => {
                let mut effects = self.toggle(row?, decision)?;
                effects.extend(self.step(row, 1)?);
                Some(effects)
            }
            Key::Note => {
                let case = self.shown_case().filter(|_| self.view != View::Check)?;
                case.entries.get(row?)?.found.as_ref()?;
                self.cases.bound_for = Some(FocusTarget::Note);
                Some(vec![focus(Landing::Note(row?))])
            }
        }
    }

    fn step(&mut self, from: Option<usize>, rows: isize) -> Option<Effects> {
        let (_, entries, first) = self.cases.bookmark.page(self.shown_case()?);
        let position = entries.iter().position(|&entry| Some(entry) == from);
        let next = position.map_or(first, |position| position.saturating_add_signed(rows));
        self.show_row(*entries.get(next).or(entries.last())?)
    }

    fn toggle(&mut self, entry: usize, decision: Decision) -> Option<Effects> {
        let is_made = self.shown_case()?.entries.get(entry)?.decision == decision;
        self.change_case(Change::Decide(
            vec![entry],
            if is_made { Decision::Open } else { decision },
        ))
    }

    /// Which puzzles of a case are to be accepted, and into what.
    pub fn accepting(&self, case: &Case) -> Accepting {
        let is_here = |id: &Id| self.collection(*id).is_some();
        let is_own =
            |id: &Id| self.collection(*id).is_some_and(|it| it.ownership != Ownership::Public);
        match self.cases.accepting.get(&case.id) {
            Some(chosen) => Accepting { archive: chosen.archive.filter(is_here), ..chosen.clone() },
            None => Accepting {
                archive: case.originals.iter().map(|checked| checked.id).find(is_own),
                name: "Archive".into(),
                unticked: [].into(),
            },
        }
    }

    fn archive(&mut self) -> Option<Effects> {
        self.cases.dialog.take_if(|dialog| *dialog == CaseDialog::Archive)?;
        let case = self.cases.open.as_ref()?;
        let (accepting, mut accepted) = (self.accepting(case), case.acceptable());
        accepted.retain(|entry| !accepting.unticked.contains(entry));
        let archive =
            accepting.archive.map_or(Destination::New(accepting.name), Destination::Existing);
        self.cases.waiting = Some(CaseRequest::Archive(case.id, accepted, archive));
        Some(self.send_next())
    }

    /// Shows a change at once, and has it stored.
    fn change_case(&mut self, change: Change) -> Option<Effects> {
        let View::Case(id) = self.view else { return None };
        let cases = &mut self.cases;
        Rc::make_mut(cases.open.as_mut().filter(|case| case.id == id)?).apply(&change);
        if cases.unsaved.len() > cases.in_flight.unwrap_or(0) {
            cases.unsaved.pop_if(|(case, earlier)| *case == id && outdates(&change, earlier));
        }
        cases.unsaved.push((id, change));
        Some(self.send_next())
    }

    /// One request at a time, so that no answer is older than a change that it lacks.
    fn send_next(&mut self) -> Effects {
        let Some(contents) = self.contents.clone().filter(|_| self.cases.in_flight.is_none())
        else {
            return Vec::new();
        };
        let (cases, is_here) = (&mut self.cases, |id: Id| contents.catalog.case(id).is_some());
        cases.unsaved.retain(|&(id, _)| is_here(id));
        let (carried, request) = if let Some(&(id, _)) = cases.unsaved.first() {
            let changes = cases.unsaved.iter().take_while(|(case, _)| *case == id);
            let changes: Vec<Change> = changes.map(|(_, change)| change.clone()).collect();
            (changes.len(), CaseRequest::Sync(id, changes))
        } else if let Some(request) = cases.waiting.take() {
            (0, request)
        } else if let View::Case(id) = self.view
            && is_here(id)
            && std::mem::take(&mut cases.is_stale)
        {
            (0, CaseRequest::Sync(id, Vec::new()))
        } else {
            return Vec::new();
        };
        cases.in_flight = Some(carried);
        vec![ask(Channel::Case, Request::Case(request))]
    }

    pub(super) fn hear_of_case(&mut self, reply: CaseReply) -> Effects {
        match reply {
            CaseReply::SoFar(case) => {
                if let Some(check) =
                    self.cases.check.as_mut().filter(|check| check.again().is_none())
                {
                    check.so_far = Some(case.into());
                }
            }
            CaseReply::SecondsLeft(seconds) => {
                self.cases.check.iter_mut().for_each(|check| check.seconds_left = Some(seconds));
            }
            CaseReply::Checked(outcome) => return self.finish_check(*outcome),
            CaseReply::CalledOff => return self.note_check_stopped(),
            CaseReply::Stored(mut case) if self.view == View::Case(case.id) => {
                let (id, cases) = (case.id, &mut self.cases);
                let later = cases.unsaved.iter().skip(cases.in_flight.unwrap_or(0));
                later.filter(|(of, _)| *of == id).for_each(|(_, change)| case.apply(change));
                cases.open = Some(case.into());
                return self.return_to_row().into_iter().collect();
            }
            CaseReply::Stored(_) => {}
            CaseReply::Archived(id, count) => {
                self.cases.accepting.remove(&id);
                self.messages.remark =
                    Some(format!("Added {} to the archive.", counted(count, "puzzle", "puzzles")));
                self.cases.is_stale = true;
                return vec![focus(Landing::Status)];
            }
        }
        Vec::new()
    }

    /// Changes that could not be stored stay in line, and are tried again with the next.
    pub(super) fn end_case_request(&mut self, failure: Option<Failure>) -> Effects {
        let carried = self.cases.in_flight.take().unwrap_or(0);
        let Some(failure) = failure else {
            self.cases.unsaved.drain(..carried);
            self.messages.error.take_if(|error| error.starts_with(UNSAVED));
            return self.send_next();
        };
        let unsaved = if carried > 0 { UNSAVED } else { "" };
        self.messages.error = Some(format!("{unsaved}{failure}"));
        self.cases.waiting = None;
        vec![Effect::Reveal(Landing::Status.id())]
    }
}

/// Typing makes many changes, of which only the last matters.
fn outdates(change: &Change, earlier: &Change) -> bool {
    match (change, earlier) {
        (Change::Note(entry, _), Change::Note(other, _)) => entry == other,
        (Change::Claim(_), Change::Claim(_)) => true,
        _ => false,
    }
}
