use samedoku_solver::chessman::{Case, Judge, Reading, Strip, read};
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Stop};

/// Reads pasted text: a strip, a case, a whole judge input or a link.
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
        if let Some((_, query)) = self.0.trim().split_once("#/chessman?") {
            let case = Case::from_sent_query(query.split_whitespace().next().unwrap_or_default());
            let case = case.map(|(case, lost_cells)| Pasted::Case { case, lost_cells });
            context.reply(&case.map_err(|error| format!("the link is damaged: {error}")));
            return Ok(());
        }
        let reply = match read(&self.0) {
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
