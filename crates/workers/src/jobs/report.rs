use samedoku_solver::formats::own_link::Side;
use samedoku_solver::report::{comparison_section, evidence_report};
use samedoku_solver::sudoku::comparison::{Comparison, Pair};
use samedoku_solver::sudoku::distance::Closest;
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Kind, Stop};

/// Asks for the evidence report on a pair that has been examined to the end.
#[derive(Serialize, Deserialize)]
pub struct WriteReport {
    pub sides: [Side; 2],
    pub warnings: [Vec<String>; 2],
    pub closest: Closest,
    pub samples: Vec<usize>,
    pub app_address: String,
}

impl Job for WriteReport {
    const NAME: &'static str = "report";
    const WORKER: Kind = Kind::Heavy;
    type Reply = String;

    async fn run(self, context: Context<String>) -> Result<(), Stop> {
        let mut comparison = Comparison::new(&Pair::of(self.sides.each_ref()), self.closest);
        comparison.evidence.samples = self.samples;
        let warnings = self.warnings.each_ref().map(Vec::as_slice);
        let section = comparison_section(&self.sides, warnings, &comparison, &self.app_address);
        context.reply(&evidence_report(&section));
        Ok(())
    }
}
