use samedoku_formats::encoding;
use samedoku_formats::own_link::as_written;
use samedoku_solver::chessman::{Case, Judge, Reading, Strip, read};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::Blob;

use crate::{Context, Job, Stop, blob};

const MOST_BYTES: f64 = 100e6;

/// Reads this text, or else the attached file: a strip, a case, a whole judge input or a link.
#[derive(Serialize, Deserialize)]
pub struct ReadStrips(pub String);

#[derive(Debug, Serialize, Deserialize)]
pub enum Pasted {
    Strip(Strip),
    /// A link may have lost cells at its end, which were taken to be empty.
    Case {
        case: Case,
        lost_cells: usize,
    },
    /// Each with its verdict.
    Cases(Vec<(Case, bool)>),
}

impl Job for ReadStrips {
    const NAME: &'static str = "chessman text";
    /// Or the place and cause of a fault.
    type Reply = Result<Pasted, String>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let text = match context.attachment().dyn_ref::<Blob>() {
            None => self.0,
            Some(file) if file.size() > MOST_BYTES => {
                return Err(Stop::Failed(
                    "the file has over 100 MB; the command line takes it".into(),
                ));
            }
            Some(file) => encoding::text(&blob::bytes(file).await.map_err(Stop::Failed)?),
        };
        if let Some((_, query)) = text.trim().split_once("#/chessman?") {
            let query = as_written(query.split_whitespace().next().unwrap_or_default());
            let case = Case::from_sent_query(&query);
            let case = case.map(|(case, lost_cells)| Pasted::Case { case, lost_cells });
            context.reply(&case.map_err(|error| format!("the link is damaged: {error}")));
            return Ok(());
        }
        let reply = match read(&text) {
            Err(error) => Err(error.to_string()),
            Ok(Reading::Strip(strip)) => Ok(Pasted::Strip(strip)),
            Ok(Reading::Cases(cases)) => match cases[..] {
                [] => Err("the input has no cases".to_owned()),
                [case] => Ok(Pasted::Case { case, lost_cells: 0 }),
                _ => {
                    let (mut judge, mut judged) = (Judge::default(), Vec::new());
                    for case in cases {
                        let verdict = judge.verdict(case.start.counts(), case.target.counts());
                        judged.push((case, verdict.is_ok()));
                        context.pause().await?;
                    }
                    Ok(Pasted::Cases(judged))
                }
            },
        };
        context.reply(&reply);
        Ok(())
    }
}
