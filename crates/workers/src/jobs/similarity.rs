use samedoku_solver::sudoku::similarity::{Reason, similarity};
use samedoku_solver::sudoku::{Grid, Transform};
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Kind, Stop};

/// The strict verdict on an original and a suspect.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Similarity(pub [Grid; 2]);

impl Job for Similarity {
    const NAME: &'static str = "similarity";
    const WORKER: Kind = Kind::Quick;
    type Reply = Result<Transform, Reason>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let [original, suspect] = self.0;
        context.reply(&similarity(&original, &suspect));
        Ok(())
    }
}
