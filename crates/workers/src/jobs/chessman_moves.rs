use samedoku_solver::chessman::{Board, Case, Move, Reach, Solution, Strip, solve};
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Stop};

/// The moves from a case's start to its target, after some moves already `made`.
#[derive(Serialize, Deserialize)]
pub struct Solve {
    pub case: Case,
    pub made: Vec<Move>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Moves(Solution),
    /// There are none. This reachable strip is the nearest to the target.
    Nearest(Strip),
}

impl Outcome {
    pub fn moves(&self) -> &[Move] {
        match self {
            Self::Moves(solution) => &solution.moves,
            Self::Nearest(_) => &[],
        }
    }
}

impl Job for Solve {
    const NAME: &'static str = "chessman moves";
    type Reply = Outcome;

    async fn run(self, context: Context<Outcome>) -> Result<(), Stop> {
        // While someone types, the question is often out of date before its turn comes.
        context.yield_now().await?;
        let Case { start, target } = self.case;
        let board = self.made.into_iter().try_fold(Board::from(start), Board::play);
        let board = board.ok_or_else(|| Stop::Failed("A move was not legal.".to_owned()))?;
        context.reply(&match solve(board, target) {
            Some(solution) => Outcome::Moves(solution),
            None => {
                Outcome::Nearest(Reach::of(start.counts()).nearest(target, start).unwrap_or(start))
            }
        });
        Ok(())
    }
}
