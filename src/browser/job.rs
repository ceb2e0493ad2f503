//! A worker's answer as component state.

use std::any::Any;
use std::rc::Rc;

use samedoku_workers::{Job, message};
use yew::prelude::*;

use super::worker::{self, Running, Update};

/// How far the worker has come with the question on the page.
pub struct Answer<J: Job> {
    /// The latest reply to this question.
    pub reply: Option<Rc<J::Reply>>,
    /// The latest reply to any question, with that question. Showing it, marked as out of date,
    /// keeps the page from jumping between a keystroke and its answer.
    pub last: Option<(Rc<J>, Rc<J::Reply>)>,
    pub done: bool,
    /// Why the job failed twice running.
    pub failure: Option<String>,
}

/// Asks a worker whenever `job` changes, and cancels the question before. `None` asks nothing.
#[hook]
pub fn use_job<J>(job: Option<J>) -> Answer<J>
where
    J: Job,
{
    let question = job.as_ref().map(message::encode);
    let start = job.map(|job| -> Start {
        let job = Rc::new(job);
        Box::new(move |listener| {
            let asked = job.clone();
            worker::run(&*job, move |update| {
                listener.emit(match update {
                    Update::Reply(reply) => Update::Reply((asked.clone(), Rc::new(reply))),
                    Update::Done => Update::Done,
                    Update::Failed(cause) => Update::Failed(cause),
                });
            })
        })
    });
    let progress = use_progress(question, start);
    let typed = |(job, reply): Exchange| Some((job.downcast().ok()?, reply.downcast().ok()?));
    let last = progress.last.and_then(typed);
    let reply = last.as_ref().filter(|_| progress.answered).map(|(_, reply)| Rc::clone(reply));
    Answer { reply, last, done: progress.done, failure: progress.failure }
}

/// A job and its reply. Untyped, so that the code below is in the wasm once for all jobs.
type Exchange = (Rc<dyn Any>, Rc<dyn Any>);
type Start = Box<dyn Fn(Callback<Update<Exchange>>) -> Running>;

#[derive(Clone, Default)]
struct Progress {
    question: Option<Vec<u8>>,
    last: Option<Exchange>,
    answered: bool,
    done: bool,
    retried: bool,
    failure: Option<String>,
}

#[hook]
fn use_progress(question: Option<Vec<u8>>, start: Option<Start>) -> Progress {
    let shared = use_mut_ref(Progress::default);
    let redraw = use_force_update();
    if shared.borrow().question != question {
        let last = shared.take().last;
        shared.replace(Progress { question: question.clone(), last, ..Progress::default() });
    }
    let now = shared.borrow().clone();
    use_effect_with((question.clone(), now.retried), move |_| {
        let listener = Callback::from(move |update| {
            let mut progress = shared.borrow_mut();
            match update {
                _ if progress.question != question => return,
                Update::Reply(reply) => (progress.last, progress.answered) = (Some(reply), true),
                Update::Done => progress.done = true,
                Update::Failed(cause) if progress.retried => progress.failure = Some(cause),
                Update::Failed(_) => progress.retried = true,
            }
            drop(progress);
            redraw.force_update();
        });
        let running = start.map(|start| start(listener));
        move || drop(running)
    });
    now
}
