use samedoku_solver::sudoku::comparison::{Pair, Verdict};
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Kind, Stop};

/// Asks for the strict verdict on an original and a suspect.
#[derive(Serialize, Deserialize)]
pub struct Decide(pub Pair);

impl Job for Decide {
    const NAME: &'static str = "decide";
    const WORKER: Kind = Kind::Quick;
    type Reply = Verdict;

    async fn run(self, context: Context<Verdict>) -> Result<(), Stop> {
        context.reply(&self.0.verdict());
        Ok(())
    }
}
