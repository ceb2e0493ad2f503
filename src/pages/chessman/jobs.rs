//! What the page's store asks of the workers: to read a paste, and to find a plan for hints.

use samedoku_workers::Job;
use samedoku_workers::jobs::chessman_moves::Solve;
use samedoku_workers::jobs::chessman_text::ReadStrips;
use yew::Callback;

use super::strips::side_in_focus;
use crate::browser::focus;
use crate::browser::store::TaskRunner;
use crate::browser::worker::{self, Running, Worker};
use crate::state::chessman::ChessmanState;
use crate::state::chessman::action::{Action, Task};
use crate::state::chessman::strips::{Side, StripCell};
use crate::state::failure::Failure;

#[derive(Default)]
pub struct Jobs {
    /// A paste does not cancel the one before.
    readings: Vec<Running>,
    plan: Option<Running>,
}

impl TaskRunner<ChessmanState> for Jobs {
    fn run(&mut self, task: Task, send: &Callback<Action>) {
        let send = send.clone();
        match task {
            Task::Read(paste) => {
                self.readings.retain(Running::is_under_way);
                let (job, file) = (ReadStrips(paste.text.clone()), paste.file.clone().into());
                self.readings.push(Worker::shared(ReadStrips::WORKER).run(
                    &job,
                    file,
                    move |update| {
                        if let Some(outcome) = update.outcome() {
                            let outcome =
                                outcome.and_then(|reading| reading.map_err(Failure::Other));
                            send.emit(Action::Read(paste.clone(), outcome));
                        }
                    },
                ));
            }
            Task::Plan(request) => {
                let job = Solve { case: request.case, made: request.made.clone() };
                self.plan = Some(worker::run(&job, move |update| {
                    // The frame reports a worker's failure.
                    if let Some(Ok(outcome)) = update.outcome() {
                        send.emit(Action::Planned(request.clone(), outcome.moves().to_vec()));
                    }
                }));
            }
            Task::LeaveStart if side_in_focus() == Some(Side::Start) => {
                focus::move_to(&StripCell { side: Side::Target, number: 1 }.id());
            }
            Task::LeaveStart => {}
        }
    }
}
