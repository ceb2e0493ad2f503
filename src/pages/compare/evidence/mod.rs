//! What the workers find out about a pair: the verdict, the proof, the details and the report.

mod chance;
mod clue_stage;
mod finding;
mod forms;
mod known;
mod player;
mod proof;
mod report;

use samedoku_compare::Stage;
use yew::prelude::*;

use self::chance::Chance;
pub use self::finding::FindingView;
use self::forms::Forms;
pub use self::known::{PairAnswers, use_evidence};
use self::proof::Proof;
pub use self::report::SaveReport;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub evidence: PairAnswers,
}

/// All that stands below the grids. What bears out the headline comes first.
///
/// Each part has an element of its own, or Yew would put one that arrives late after the others.
#[component]
pub fn EvidenceView(Props { evidence }: &Props) -> Html {
    let comparison = evidence.comparison();
    let is_bound = comparison.is_some_and(|it| {
        it.stage == Stage::Measuring || it.clues.as_ref().is_some_and(|clues| clues.is_bound)
    });
    html! {
        <div class={classes!("evidence", evidence.is_stale().then_some("stale"))} aria-busy={evidence.is_working().to_string()}>
            <div>
                for (place, line_up) in evidence.line_ups().into_iter().enumerate() {
                    <Proof {line_up} leads={place == 0} {is_bound} />
                }
            </div>
            <div>
                if let Some(comparison) = comparison {
                    <Chance comparison={comparison.clone()} />
                }
            </div>
            if let Some(forms) = evidence.forms() {
                <Forms {forms} />
            }
        </div>
    }
}
