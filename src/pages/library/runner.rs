//! Carries out the Library's tasks.

use std::collections::BTreeMap;

use js_sys::Array;
use samedoku_workers::WorkerKind;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::browser::store::TaskRunner;
use crate::browser::worker::{Running, Update, Worker};
use crate::browser::{files, storage};
use crate::state::library::{Action, Channel, LibraryState, Task};

pub struct Runner {
    /// One for each shard.
    workers: Vec<Worker>,
    running: BTreeMap<Channel, Running>,
}

impl Default for Runner {
    fn default() -> Self {
        Self { workers: vec![Worker::new(WorkerKind::Heavy)], running: BTreeMap::new() }
    }
}

impl TaskRunner<LibraryState> for Runner {
    fn run(&mut self, task: Task, send: &Callback<Action>) {
        let send = send.clone();
        match task {
            Task::Ask(channel, request, files) => {
                self.running.remove(&channel);
                let shard = if let Channel::Shard(number) = channel { number } else { 0 };
                let attachment = Array::from_iter(files).into();
                let running = self.workers[shard].run(&request, attachment, move |update| {
                    send.emit(match update {
                        Update::Reply(reply) => Action::Replied(channel, reply),
                        Update::Done => Action::Ended(channel, None),
                        Update::Failed(failure) => Action::Ended(channel, Some(failure)),
                    });
                });
                self.running.insert(channel, running);
            }
            Task::Cancel(channel) => drop(self.running.remove(&channel)),
            Task::CountCores => {
                let cores = gloo::utils::window().navigator().hardware_concurrency();
                send.emit(Action::CoresCounted(cores as usize));
            }
            Task::KeepWorkers(count) => {
                self.running.retain(|channel, _| !matches!(channel, Channel::Shard(_)));
                self.workers.resize_with(count, || Worker::new(WorkerKind::Heavy));
            }
            Task::Save { name, url } => drop(files::save_url(&name, &url)),
            Task::CheckPersistence { may_ask } => spawn_local(async move {
                send.emit(Action::Persistent(storage::persists(may_ask).await));
            }),
        }
    }
}
