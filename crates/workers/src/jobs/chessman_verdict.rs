use samedoku_solver::chessman::{Counts, Reach};
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Stop, WorkerKind};

/// Whether one count state reaches another.
#[derive(Serialize, Deserialize)]
pub struct Reachable {
    pub start: Counts,
    pub target: Counts,
}

#[derive(Serialize, Deserialize)]
pub struct Reachability {
    /// How many count states the start reaches.
    pub states: usize,
    /// Why the answer is NO, if it is.
    pub reason: Option<String>,
}

impl Job for Reachable {
    const NAME: &'static str = "chessman verdict";
    const WORKER: WorkerKind = WorkerKind::Quick;
    type Reply = Reachability;

    async fn run(self, context: Context<Reachability>) -> Result<(), Stop> {
        let reach = Reach::of(self.start);
        let reason = reach.verdict(self.target).err().map(|reason| reason.to_string());
        context.reply(&Reachability { states: reach.states().len(), reason });
        Ok(())
    }
}
