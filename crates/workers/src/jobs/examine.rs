use samedoku_compare::{Comparison, Examination, Mode, Stage};
use samedoku_puzzle::{Both, Puzzle};
use samedoku_solver::sudoku::minlex::{Canonical, canonical};
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Stop};

/// Asks for all beyond the strict verdict. Each reply knows more than the one before.
#[derive(Serialize, Deserialize)]
pub struct Examine(pub Both<Puzzle>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Examined {
    pub comparison: Comparison,
    /// The minlex forms, where the comparison is one of 9×9 givens.
    pub forms: Option<Both<Canonical>>,
}

impl Job for Examine {
    const NAME: &'static str = "examine";
    type Reply = Examined;

    async fn run(self, context: Context<Examined>) -> Result<(), Stop> {
        // Fast typing queues many questions, of which all but the last are already cancelled.
        context.yield_now().await?;
        let forms = Mode::Whole.classic_grids(&self.0).map(|grids| grids.as_ref().map(canonical));
        let mut examination = Examination::new(&self.0, Mode::Whole);
        loop {
            let was_settled = examination.comparison().stage >= Stage::Sampling;
            let is_finished = examination.advance();
            let comparison = examination.comparison();
            let has_settled = !was_settled && comparison.stage >= Stage::Sampling;
            if context.pause().await? || has_settled || is_finished {
                context.reply(&Examined { comparison: comparison.clone(), forms });
            }
            if is_finished {
                return Ok(());
            }
        }
    }
}
