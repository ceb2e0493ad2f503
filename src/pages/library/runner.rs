//! Carries out the Library's tasks.

use std::collections::BTreeMap;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::Array;
use samedoku_workers::WorkerKind;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::browser::store::TaskRunner;
use crate::browser::worker::{Running, Update, Worker};
use crate::browser::{files, storage};
use crate::state::library::{
    Action, Call, Channel, FilingAction, LibraryState, SearchAction, SharedAction, Task,
};

pub struct Runner {
    /// One for each shard.
    workers: Vec<Worker>,
    running: BTreeMap<Channel, Running>,
    filing_timer: Option<Timeout>,
}

impl Default for Runner {
    fn default() -> Self {
        Self {
            workers: vec![Worker::new(WorkerKind::Heavy)],
            running: BTreeMap::new(),
            filing_timer: None,
        }
    }
}

impl TaskRunner<LibraryState> for Runner {
    fn run(&mut self, task: Task, send: &Callback<Action>) {
        let send = send.clone();
        match task {
            Task::Call(Call { channel, name, job, files, on_reply, on_end }) => {
                self.running.remove(&channel);
                let shard = if let Channel::Shard(number) = channel { number } else { 0 };
                let listener = Rc::new(move |update: Update<Vec<u8>>| {
                    send.emit(match update {
                        Update::Reply(reply) => on_reply(&reply),
                        Update::Done => on_end(None),
                        Update::Failed(failure) => on_end(Some(failure)),
                    });
                });
                let running =
                    self.workers[shard].start(name, job, Array::from_iter(files).into(), listener);
                self.running.insert(channel, running);
            }
            Task::Cancel(channel) => drop(self.running.remove(&channel)),
            Task::Send(action) => send.emit(*action),
            Task::CountCores => {
                let cores = gloo::utils::window().navigator().hardware_concurrency();
                send.emit(SearchAction::CoresCounted(cores as usize).into());
            }
            Task::KeepWorkers(count) => {
                self.running.retain(|channel, _| !matches!(channel, Channel::Shard(_)));
                self.workers.resize_with(count, || Worker::new(WorkerKind::Heavy));
            }
            Task::Save { name, url } => drop(files::save_url(&name, &url)),
            Task::WaitToFile(ms) => {
                self.filing_timer =
                    Some(Timeout::new(ms, move || send.emit(FilingAction::TimeUp.into())));
            }
            Task::CheckPersistence { may_ask } => spawn_local(async move {
                send.emit(SharedAction::Persistent(storage::persists(may_ask).await).into());
            }),
        }
    }
}
