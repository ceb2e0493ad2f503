//! A worker's answer as component state.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use samedoku_workers::{Job, message};
use yew::prelude::*;

use super::worker::{self, Running, Update};
use crate::state::failure::Failure;

/// How often a failed worker was to be tried again, or has come after all. The frame provides it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Retries(pub u32);

/// Calls back when work that failed for want of a worker is to be done again.
#[hook]
pub fn use_retry(on_retry: Callback<()>) {
    let Retries(count) = use_context::<Retries>().unwrap_or_default();
    use_effect_with(count, move |&count| {
        if count > 0 {
            on_retry.emit(());
        }
    });
}

/// How far the worker has come with the question on the page.
pub struct Answer<J: Job> {
    /// The latest reply to this question.
    pub reply: Option<Rc<J::Reply>>,
    /// The latest reply to any question, with that question. Showing it, marked as out of date,
    /// keeps the page from jumping between a keystroke and its answer.
    pub last: Option<(Rc<J>, Rc<J::Reply>)>,
    pub done: bool,
    pub failure: Option<Failure>,
}

/// Asks a worker whenever `job` changes, and cancels the question before. `None` asks nothing.
/// A job whose worker stops is tried once more.
#[hook]
pub fn use_job<J>(job: Option<J>) -> Answer<J>
where
    J: Job,
{
    let retries = use_context::<Retries>().unwrap_or_default();
    // One for each time that a question is put, since the same question may come back.
    let attempt = use_memo((job.as_ref().map(message::encode), retries), |_| Attempt::default());
    let last = use_state(|| None::<(Rc<J>, Rc<J::Reply>)>);
    let redraw = use_force_update();

    use_effect_with((attempt.clone(), attempt.is_second.get()), {
        let (attempt, set_last) = (attempt.clone(), last.setter());
        move |_| {
            let running: Option<Running> = job.map(Rc::new).map(|job| {
                worker::run(&*job.clone(), move |update| {
                    if let Some(reply) = attempt.note(update) {
                        set_last.set(Some((job.clone(), Rc::new(reply))));
                    }
                    redraw.force_update();
                })
            });
            move || drop(running)
        }
    });
    let reply = last.as_ref().filter(|_| attempt.is_answered.get()).map(|(_, reply)| reply.clone());
    let failure = attempt.failure.borrow().clone();
    Answer { reply, last: (*last).clone(), done: attempt.is_done.get(), failure }
}

#[derive(Default)]
struct Attempt {
    is_answered: Cell<bool>,
    is_done: Cell<bool>,
    is_second: Cell<bool>,
    failure: RefCell<Option<Failure>>,
}

/// Each attempt equals only itself.
impl PartialEq for Attempt {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Attempt {
    fn note<Reply>(&self, update: Update<Reply>) -> Option<Reply> {
        match update {
            Update::Reply(reply) => {
                self.is_answered.set(true);
                return Some(reply);
            }
            Update::Done => self.is_done.set(true),
            Update::Failed(Failure::Other(_)) if !self.is_second.get() => self.is_second.set(true),
            Update::Failed(failure) => *self.failure.borrow_mut() = Some(failure),
        }
        None
    }
}
