use samedoku_compare::Comparison;
use samedoku_puzzle::{Both, Record};
use samedoku_render::report;
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Stop};

/// Asks for the evidence report on a pair that has been examined to the end.
#[derive(Serialize, Deserialize)]
pub struct WriteReport {
    pub records: Both<Record>,
    pub comparison: Comparison,
    pub app_address: String,
}

impl Job for WriteReport {
    const NAME: &'static str = "report";
    type Reply = String;

    async fn run(self, context: Context<String>) -> Result<(), Stop> {
        let section =
            report::comparison(self.records.as_ref(), &self.comparison, &self.app_address);
        context.reply(&report::evidence_report([section]));
        Ok(())
    }
}
