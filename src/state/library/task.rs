//! What the stores can have done, above all by a worker.

use std::fmt;
use std::rc::Rc;

use samedoku_library::{Id, Stage};
use samedoku_workers::library::Reply;
use samedoku_workers::{Job, message};
use serde::de::DeserializeOwned;
use web_sys::File;

use super::Action;
use super::shared::SharedAction;
use crate::state::failure::Failure;
use crate::state::store::Effect;

pub type Effects = Vec<Effect<Task>>;

/// A stage of work, and the percentage of it that is done.
pub type Progress = (Stage, u8);

#[derive(Debug)]
pub enum Task {
    Call(Call),
    Cancel(Channel),
    /// For another store, which gets it at once.
    Send(Box<Action>),
    CountCores,
    /// Keeps this many workers, and cancels the work of every shard.
    KeepWorkers(usize),
    Save {
        name: String,
        url: String,
    },
    /// Says when so many milliseconds are up, in the place of any earlier wait.
    WaitToFile(u32),
    /// Finds out whether the storage is kept. Asking for that may show the user a prompt.
    CheckPersistence {
        may_ask: bool,
    },
}

/// Carries one job to a worker. A new one cancels the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Channel {
    Watch,
    /// The import or export under way.
    Work,
    /// A change to this collection or case.
    Change(Id),
    Correction,
    /// The backup that nobody has asked for.
    Filing,
    /// The check of a book.
    Check,
    /// Reads or changes a saved case.
    Case,
    Browse,
    Review,
    Overlaps,
    /// Reads the form's puzzle.
    Form,
    /// Reads a paste outside any field.
    LoosePaste,
    Results,
    /// For jobs that are done as soon as they arrive.
    Post,
    /// Shard 0 is the first worker's, which serves all other channels too.
    Shard(usize),
}

/// What a store hears of a job that gives a `Value`.
#[derive(Debug)]
pub enum News<Value> {
    Progress(Progress),
    /// How far the reading of a book has come.
    Page(Option<String>),
    Value(Value),
    /// With the cause, if it failed.
    Ended(Option<Failure>),
}

impl<Value> News<Value> {
    pub fn map<Other>(self, change: impl FnOnce(Value) -> Other) -> News<Other> {
        match self {
            Self::Progress(progress) => News::Progress(progress),
            Self::Page(page) => News::Page(page),
            Self::Value(value) => News::Value(change(value)),
            Self::Ended(failure) => News::Ended(failure),
        }
    }
}

/// A job on its way, with the actions that come of it.
pub struct Call {
    pub channel: Channel,
    pub name: &'static str,
    pub job: Vec<u8>,
    /// The files that it reads.
    pub files: Vec<File>,
    pub on_reply: Rc<ActionOfReply>,
    pub on_end: Rc<dyn Fn(Option<Failure>) -> Action>,
}

type ActionOfReply = dyn Fn(&[u8]) -> Action;

impl fmt::Debug for Call {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} on {:?}", self.name, self.channel)
    }
}

/// Has a worker do a job. `hear` makes an action of each piece of news.
pub fn ask<Value: DeserializeOwned, Heard: Into<Action>>(
    channel: Channel,
    job: impl Job<Reply = Reply<Value>>,
    hear: impl Fn(News<Value>) -> Heard + Clone + 'static,
) -> Effect<Task> {
    ask_with(channel, job, Vec::new(), hear)
}

/// The same for a job that reads files.
pub fn ask_with<J, Value, Heard>(
    channel: Channel,
    job: J,
    files: Vec<File>,
    hear: impl Fn(News<Value>) -> Heard + Clone + 'static,
) -> Effect<Task>
where
    J: Job<Reply = Reply<Value>>,
    Value: DeserializeOwned,
    Heard: Into<Action>,
{
    let hear_end = hear.clone();
    let on_end = Rc::new(move |failure| hear_end(News::Ended(failure)).into());
    let on_reply = Rc::new(move |bytes: &[u8]| match message::decode(bytes) {
        Some(Reply::Contents(contents)) => Action::Changed(contents),
        Some(Reply::Progress(stage, done)) => hear(News::Progress((stage, done))).into(),
        Some(Reply::Page(page)) => hear(News::Page(page)).into(),
        Some(Reply::Value(value)) => hear(News::Value(value)).into(),
        None => hear(News::Ended(Some(Failure::garbled()))).into(),
    });
    let job = message::encode(&job);
    Effect::Task(Task::Call(Call { channel, name: J::NAME, job, files, on_reply, on_end }))
}

/// For a job of which only a failure is news.
pub fn post(job: impl Job<Reply = Reply<()>>) -> Effect<Task> {
    ask(Channel::Post, job, SharedAction::Posted)
}

pub fn cancel(channel: Channel) -> Effect<Task> {
    Effect::Task(Task::Cancel(channel))
}

pub fn send(action: impl Into<Action>) -> Effect<Task> {
    Effect::Task(Task::Send(Box::new(action.into())))
}
