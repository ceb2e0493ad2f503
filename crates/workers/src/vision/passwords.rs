//! Asks the page for the password of a PDF, whichever job has met it.

use std::cell::RefCell;
use std::collections::VecDeque;

use futures_channel::oneshot::{self, Sender};
use serde::{Deserialize, Serialize};

use crate::message::FromWorker;

thread_local! {
    /// Those given so far, since a contest's booklets share one. They end with the worker.
    static KNOWN: RefCell<Vec<String>> = RefCell::default();
    /// The page answers in the order in which it is asked.
    static WAITING: RefCell<VecDeque<Sender<bool>>> = RefCell::default();
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// `None` for a paste.
    pub file: Option<String>,
    /// Whether the last answer did not open it.
    pub was_wrong: bool,
}

pub(super) fn known() -> Vec<String> {
    KNOWN.with_borrow(Clone::clone)
}

/// Waits for the user, and tells whether there is a new password among the [`known`].
pub(super) async fn ask(question: Question) -> bool {
    let (sender, answer) = oneshot::channel();
    WAITING.with_borrow_mut(|waiting| waiting.push_back(sender));
    FromWorker::NeedsPassword(question).post();
    answer.await.unwrap_or(false)
}

/// Takes the page's answer, which is `None` if the user gives none.
pub(crate) fn answer(password: Option<String>) {
    let is_given = password.is_some();
    KNOWN.with_borrow_mut(|known| known.extend(password));
    if let Some(sender) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        let _ = sender.send(is_given);
    }
}
