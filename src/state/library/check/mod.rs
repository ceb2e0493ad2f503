//! The store of Check: its form, and the check under way.

mod form;

use samedoku_library::case::{Case, CheckOrder, CheckOutcome};
use samedoku_library::{Catalog, Id, Stage};
use samedoku_solver::wording::counted;
use samedoku_workers::library::{CallOff, CheckNews, RunCheck};
use serde::{Deserialize, Serialize};

use self::form::CheckForm;
pub use self::form::FormAction;
use super::case::CaseAction;
use super::filing::FilingAction;
use super::focus::{FocusTarget, focus};
use super::messages::{Message, Messages};
use super::route::View;
use super::shared::Shared;
use super::task::{Channel, Effects, News, Progress, ask, post, send};
use crate::state::store::HistoryEntry;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct CheckState {
    pub form: CheckForm,
    /// A reload starts it again, unless it was saved just before.
    pub running: Option<Checking>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Checking {
    /// `None` for the sample.
    order: Option<CheckOrder>,
    /// The cases that were saved before it began.
    earlier_cases: Vec<Id>,
    /// Whether the user has cancelled it, and the worker has yet to say that it has stopped.
    is_called_off: bool,
    pub progress: Progress,
    #[serde(skip)]
    pub seconds_left: Option<u64>,
    /// Whether it has findings to keep. A part of a second run must not replace the whole first one.
    #[serde(skip)]
    pub can_stop: bool,
}

#[derive(Debug)]
pub enum CheckAction {
    Form(FormAction),
    /// `None` checks the sample.
    Begin(Option<CheckOrder>),
    /// Ends the check under way, and keeps what it has found.
    Stop,
    Cancel,
    Running(News<CheckNews>),
}

impl Checking {
    fn new(order: Option<CheckOrder>, shared: &Shared) -> Self {
        let earlier_cases = shared.catalog().into_iter().flat_map(|it| &it.cases);
        Self {
            order,
            earlier_cases: earlier_cases.map(|case| case.id).collect(),
            is_called_off: false,
            progress: (Stage::Loading, 0),
            seconds_left: None,
            can_stop: false,
        }
    }

    /// The new case that it has saved, where a reload came before the news of that.
    fn saved_case(&self, catalog: &Catalog) -> Option<Id> {
        let book = self.order.as_ref().filter(|order| order.case.is_none())?.book;
        let mut new = catalog.cases.iter().filter(|case| !self.earlier_cases.contains(&case.id));
        new.find(|case| case.has_book(book)).map(|case| case.id)
    }

    /// The saved case that it runs again, unless it makes a new one.
    pub fn again(&self) -> Option<Id> {
        self.order.as_ref()?.case
    }
}

impl CheckState {
    /// `None` where nothing follows, or the action does not fit the state any more.
    pub(super) fn apply(&mut self, action: CheckAction, shared: &mut Shared) -> Option<Effects> {
        match action {
            CheckAction::Form(action) => {
                let is_on_show = self.is_choosing_book(shared);
                self.form.apply(action, is_on_show, shared)
            }
            CheckAction::Begin(order) => Some(self.begin(order, shared)),
            CheckAction::Stop => {
                self.running.as_ref()?.can_stop.then(|| vec![post(CallOff::DeepTests)])
            }
            // Only the worker knows whether the check can still be stopped, so that goes on until it says.
            CheckAction::Cancel => {
                self.running.as_mut()?.is_called_off = true;
                Some(vec![post(CallOff::Check)])
            }
            CheckAction::Running(news) => self.hear(news, shared),
        }
    }

    /// Whether the form is on show.
    pub(super) fn is_choosing_book(&self, shared: &Shared) -> bool {
        shared.view == View::Check && self.running.is_none() && shared.dialog.is_none()
    }

    /// Runs a dossier's case again with the sources that have come since its last run. Those that
    /// come during a run wait for its end.
    pub(super) fn search_new_sources(
        &mut self,
        case: &Case,
        shared: &mut Shared,
    ) -> Option<Effects> {
        let is_due = case.received.is_some() && self.running.is_none();
        let catalog = shared.catalog().filter(|it| is_due && case.lacks_originals(it))?;
        self.running = Some(Checking::new(Some(case.order_again(catalog)?), shared));
        Some(self.resume(shared))
    }

    fn begin(&mut self, order: Option<CheckOrder>, shared: &mut Shared) -> Effects {
        if self.running.is_some() {
            shared.fail(Message::CheckUnderWay);
            return vec![focus(FocusTarget::Status)];
        }
        let check = Checking::new(order, shared);
        let mut effects = Vec::new();
        if check.again().is_none() {
            effects = shared.go_to(View::Check, HistoryEntry::New);
            effects.push(send(CaseAction::SoFar(None)));
        }
        (self.running, shared.messages) = (Some(check), Messages::default());
        effects.extend(self.resume(shared));
        effects.push(focus(FocusTarget::Case));
        effects
    }

    /// Asks for the check that is noted as under way, unless its case is there already.
    pub(super) fn resume(&mut self, shared: &mut Shared) -> Effects {
        let Some(check) = &self.running else { return Vec::new() };
        if let Some(CheckOrder { book, .. }) = check.order
            && let Some(id) = shared.catalog().and_then(|catalog| check.saved_case(catalog))
        {
            self.end(shared);
            return self.show_new_case(id, book, shared);
        }
        if check.is_called_off {
            return self.note_stopped(shared);
        }
        vec![ask(Channel::Check, RunCheck(check.order.clone()), CheckAction::Running)]
    }

    fn hear(&mut self, news: News<CheckNews>, shared: &mut Shared) -> Option<Effects> {
        let check = self.running.as_mut()?;
        match news {
            News::Progress(progress) => check.progress = progress,
            News::Value(CheckNews::SecondsLeft(seconds)) => check.seconds_left = Some(seconds),
            News::Value(CheckNews::SoFar(case)) if check.again().is_none() => {
                check.can_stop = true;
                return Some(vec![send(CaseAction::SoFar(Some(case)))]);
            }
            News::Value(CheckNews::Checked(outcome)) => return self.finish(*outcome, shared),
            News::Value(CheckNews::CalledOff) => return Some(self.note_stopped(shared)),
            News::Ended(Some(failure)) => {
                self.end(shared);
                shared.fail(format!("The check could not be finished. {failure}"));
                return Some(vec![send(CaseAction::SoFar(None)), focus(FocusTarget::Status)]);
            }
            _ => {}
        }
        None
    }

    fn end(&mut self, shared: &mut Shared) -> Option<Checking> {
        shared.messages.error.take_if(|error| *error == Message::CheckUnderWay);
        self.running.take()
    }

    fn note_stopped(&mut self, shared: &mut Shared) -> Effects {
        self.end(shared);
        shared.remark("The check was stopped early, and nothing of it was saved.");
        vec![send(CaseAction::SoFar(None)), focus(FocusTarget::Status)]
    }

    fn finish(
        &mut self,
        CheckOutcome { case, lapsed }: CheckOutcome,
        shared: &mut Shared,
    ) -> Option<Effects> {
        let check = self.end(shared)?;
        let is_again = check.earlier_cases.contains(&case.id);
        // A dossier's case runs by itself, and its headline is the news.
        if is_again && (case.received.is_none() || lapsed > 0) {
            let marks = match lapsed {
                0 => ", and keeps its marks".into(),
                _ => format!(
                    ". {} lapsed, since what was decided on has changed",
                    counted(lapsed, "decision has", "decisions have")
                ),
            };
            shared.remark(format!("“{}” has been checked again{marks}.", case.name));
        }
        if check.again().is_some() {
            return self.search_new_sources(&case, shared);
        }
        if check.is_called_off {
            shared.remark("The check had just ended, so its case is saved.");
        }
        let mut effects = self.show_new_case(case.id, case.book.id, shared);
        effects.push(send(CaseAction::Checked(case.into())));
        effects.extend(check.order.map(|_| send(FilingAction::Worked)));
        Some(effects)
    }

    fn show_new_case(&mut self, id: Id, book: Id, shared: &mut Shared) -> Effects {
        self.form.let_go_of(book);
        if shared.view == View::Check {
            shared.go_to(View::Case(id), HistoryEntry::Same)
        } else {
            Vec::new()
        }
    }
}
