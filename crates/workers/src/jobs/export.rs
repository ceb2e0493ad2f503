use samedoku_formats::write;
use samedoku_puzzle::Record;
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Stop};

/// Asks for a link that SudokuPad opens. Its writer is too large for the page.
#[derive(Serialize, Deserialize)]
pub struct WriteSudokuPadLink(pub Record);

impl Job for WriteSudokuPadLink {
    const NAME: &'static str = "sudokupad-link";
    type Reply = String;

    async fn run(self, context: Context<String>) -> Result<(), Stop> {
        context.reply(&write::link_for_sudokupad(&self.0));
        Ok(())
    }
}
