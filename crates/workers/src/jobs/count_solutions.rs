use samedoku_constraints::{Answer, Budget, Solving};
use samedoku_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Stop};

/// Asks how many solutions a puzzle has.
#[derive(Serialize, Deserialize)]
pub struct CountSolutions(pub Puzzle);

impl Job for CountSolutions {
    const NAME: &'static str = "count solutions";
    type Reply = Answer;

    async fn run(self, context: Context<Answer>) -> Result<(), Stop> {
        // Fast typing queues many questions, of which all but the last are already cancelled.
        context.yield_now().await?;
        let mut solving = Solving::new(&self.0, Budget::AMPLE);
        while !solving.advance() {
            context.pause().await?;
        }
        context.reply(&solving.answer());
        Ok(())
    }
}
