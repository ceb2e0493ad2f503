use samedoku_compare::{Mode, Verdict};
use samedoku_puzzle::{Both, Puzzle};
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Stop, WorkerKind};

/// Asks for the strict verdict on an original and a suspect.
#[derive(Serialize, Deserialize)]
pub struct Decide(pub Both<Puzzle>);

impl Job for Decide {
    const NAME: &'static str = "decide";
    const WORKER: WorkerKind = WorkerKind::Quick;
    type Reply = Verdict;

    async fn run(self, context: Context<Verdict>) -> Result<(), Stop> {
        context.reply(&Verdict::of(&self.0, Mode::Whole));
        Ok(())
    }
}
