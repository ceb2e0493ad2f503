//! The one import or export that can be under way.

use samedoku_library::Stage;
use samedoku_workers::library::{Request, Undertaking};
use web_sys::File;

use super::action::{Channel, Landing, Task};
use super::state::{AfterImport, Effects, LibraryState, Messages, Work, ask, focus};
use crate::state::failure::Failure;
use crate::state::store::Effect;

const BUSY: &str = "Wait for the work under way, or cancel it, then try again.";
const NOT_ADDED: &str = "not added, since other work was under way. Try again once that has ended.";
pub(super) const NOT_READ: &str =
    "What you pasted or dropped was not read, since the library could not open. Give it again.";

impl LibraryState {
    pub(super) fn begin_import(
        &mut self,
        request: Request,
        files: Vec<File>,
        then: AfterImport,
    ) -> Effects {
        if self.work.is_some() {
            // What was not added must still be said when the other work has ended.
            self.messages.error = Some(match (&files[..], request) {
                ([], Request::Paste(..)) => format!("Your paste was {NOT_ADDED}"),
                ([], _) => BUSY.into(),
                ([file], _) => format!("{} was {NOT_ADDED}", file.name()),
                ([first, ..], _) => {
                    format!("{} and the files with it were {NOT_ADDED}", first.name())
                }
            });
            return Vec::new();
        }
        (self.messages, self.dialog) = (Messages::default(), None);
        self.work = Some(Work { progress: (Stage::Reading, 0), page: None, import: Some(then) });
        vec![Effect::Task(Task::Ask(Channel::Work, request, files)), focus(Landing::Status)]
    }

    pub(super) fn begin_export(&mut self, request: Request) -> Effects {
        if self.work.is_some() {
            self.messages.error = Some(BUSY.into());
            return Vec::new();
        }
        (self.messages.error, self.messages.remark) = (None, None);
        self.work = Some(Work { progress: (Stage::Writing, 0), page: None, import: None });
        vec![ask(Channel::Work, request)]
    }

    /// Only the worker knows whether the work can still be stopped, so that goes on until it says.
    pub(super) fn cancel_work(&self) -> Effects {
        vec![ask(Channel::Post, Request::CallOff(Undertaking::Work)), focus(Landing::Status)]
    }

    pub(super) fn end_work(&mut self, failure: Option<Failure>) -> Effects {
        let was_import = self.work.take().is_some_and(|work| work.import.is_some());
        self.messages.error.take_if(|error| error == BUSY);
        if was_import && failure == Some(Failure::NotLoaded) {
            // A remark outlasts Retry, which opens the library but does not repeat the import.
            self.messages.remark = Some(NOT_READ.into());
        }
        let Some(Failure::Other(cause)) = failure else { return Vec::new() };
        self.messages.error =
            Some(cause + if was_import { " The library is as it was." } else { "" });
        vec![focus(Landing::Status)]
    }
}
