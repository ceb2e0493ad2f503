//! The workers' questions for passwords, which wait here until the user has answered them.

use std::cell::RefCell;
use std::collections::VecDeque;

use samedoku_workers::vision::passwords::Question;
use yew::Callback;

thread_local! {
    static WAITING: RefCell<VecDeque<(Question, Callback<Option<String>>)>> = RefCell::default();
    static ON_CHANGE: RefCell<Callback<()>> = RefCell::default();
}

/// Calls back whenever [`question`] may have changed.
pub fn report_changes_to(callback: Callback<()>) {
    ON_CHANGE.set(callback);
}

pub fn ask(question: Question, on_answer: Callback<Option<String>>) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back((question, on_answer)));
    ON_CHANGE.with_borrow(Clone::clone).emit(());
}

/// The oldest that is unanswered.
pub fn question() -> Option<Question> {
    WAITING.with_borrow(|waiting| Some(waiting.front()?.0.clone()))
}

/// Answers the [`question`]. With `None`, its file is skipped.
pub fn answer(password: Option<String>) {
    if let Some((_, on_answer)) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        on_answer.emit(password);
    }
    ON_CHANGE.with_borrow(Clone::clone).emit(());
}
