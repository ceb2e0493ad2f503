//! The workers that help with the deep tests of a check.

use samedoku_library::{Errand, Helper, Shard, Swept, Unwatched};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::database::library;
use crate::job::{Context, Job, Stop};
use crate::subworker::{Subworker, cores};

/// Each holds the suspects, and about 40 MB.
const MOST_WORKERS: usize = 16;

/// It never pauses: to cancel it is to end its worker.
#[derive(Serialize, Deserialize)]
pub struct Help(Errand, Shard);

impl Job for Help {
    const NAME: &'static str = "help";
    type Reply = Swept;

    async fn run(self, context: Context<Swept>) -> Result<(), Stop> {
        let report = &mut |swept| context.reply(&swept);
        Ok(library().await.run_errand(self.0, self.1, report, &Unwatched).await?)
    }
}

/// A helper on each other core.
pub fn start_helpers(errand: &Errand) -> Vec<Helper> {
    let of = cores().min(MOST_WORKERS);
    let start = |number: usize| -> Helper {
        let mut worker = Subworker::start("heavy").ok();
        if let Some(worker) = &mut worker {
            worker.ask(Help::NAME, &Help(errand.clone(), Shard { number, of }), JsValue::NULL);
        }
        Box::new(move || worker.as_mut()?.reply_so_far())
    };
    (1..of).map(start).collect()
}
