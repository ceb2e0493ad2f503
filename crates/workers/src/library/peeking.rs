//! Reading only the first puzzle of some input.

use std::ops::ControlFlow;

use samedoku_formats::import::{self, Batch, Options, Skip};
use samedoku_puzzle::Record;
use serde::{Deserialize, Serialize};

use super::importing::attached_files;
use super::reply::Reply;
use crate::blob;
use crate::job::{Context, Job, Stop};

/// Reads this text, or else the attached array of one file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Peek(pub Option<String>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FirstPuzzle {
    pub record: Record,
    /// How many puzzles the input holds, sound or damaged.
    pub count: usize,
    /// The place and cause of its first damage.
    pub skipped: Option<String>,
}

/// What is kept of some input while its first puzzle is looked for.
#[derive(Default)]
struct Start {
    record: Option<Record>,
    damage: Option<Skip>,
    count: usize,
}

impl Start {
    fn take(&mut self, batch: Batch) {
        self.count += batch.records.len() + batch.skipped.len();
        self.record = self.record.take().or(batch.records.into_iter().next());
        self.damage = self.damage.take().or(batch.skipped.into_iter().next()).or(batch.broke_off);
    }
}

impl Job for Peek {
    const NAME: &'static str = "peek";
    type Reply = Reply<FirstPuzzle>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let (mut start, options) = (Start::default(), Options::default());
        if let Some(text) = self.0 {
            start.take(import::read(None, text.as_bytes(), &options));
        } else if let Some(file) = attached_files(&context).first() {
            blob::read(file, Some(&file.name()), &options, async |batch, _| {
                start.take(batch);
                context.pause().await?;
                Ok(ControlFlow::Continue(()))
            })
            .await?;
        }
        let skipped = start.damage.map(|skip| skip.to_string());
        match (start.record, skipped) {
            (Some(record), skipped) => {
                context.give(FirstPuzzle { record, count: start.count, skipped });
                Ok(())
            }
            (None, Some(damage)) => Err(Stop::Failed(format!("No puzzle was read: {damage}."))),
            (None, None) => Err(Stop::Failed("No puzzle was read.".into())),
        }
    }
}
