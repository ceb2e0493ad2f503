use samedoku_compare::dates::Precedence;
use samedoku_puzzle::{Both, Details};
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Stop};

/// Asks for a sentence on which date is earlier. The calendar is too large for the page.
#[derive(Serialize, Deserialize)]
pub struct CompareDates(pub Both<Details>);

impl Job for CompareDates {
    const NAME: &'static str = "dates";
    type Reply = Option<String>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        context.reply(&Precedence::of(self.0.as_ref()).map(|precedence| precedence.to_string()));
        Ok(())
    }
}
