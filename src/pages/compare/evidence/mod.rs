//! What the workers find out about a pair: the verdict, the proof, the details and the report.

mod answers;
mod details;
mod finding;
mod player;
mod proof;
mod report;

use std::rc::Rc;

use samedoku_classic::solve::Solutions;
use samedoku_puzzle::{Both, Detail, Disguise, Record};
use samedoku_solver::formats::Details;
use samedoku_solver::formats::own_link::Side;
use samedoku_solver::sudoku::comparison::Pair;
use samedoku_workers::jobs::examine::Examine;
use samedoku_workers::jobs::verdict::Decide;
use yew::prelude::*;

use self::answers::Answers;
pub use self::report::SaveReport;
use crate::browser::job::{Answer, use_job};
use crate::components::notice::FailureNotice;

/// All that is known so far.
#[derive(Clone)]
pub struct Evidence(Rc<Known>);

struct Known {
    records: Option<Rc<Both<Record>>>,
    decided: Answer<Decide>,
    examined: Answer<Examine>,
    answers: Option<Answers>,
}

impl PartialEq for Evidence {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Examines a pair. `None` asks nothing.
#[hook]
pub fn use_evidence(records: Option<Rc<Both<Record>>>) -> Evidence {
    let pair = records.as_deref().map(|records| Pair::of(sides(records).each_ref()));
    let decided = use_job(pair.map(Decide));
    // The large worker is not fetched until the first verdict is in.
    let examined = use_job(pair.filter(|_| decided.last.is_some()).map(Examine));
    let answers = pair.and(Answers::of(&decided, &examined));
    Evidence(Rc::new(Known { records, decided, examined, answers }))
}

fn sides(records: &Both<Record>) -> [Side; 2] {
    [&records.original, &records.suspect].map(|record| {
        let [title, author, date, source] =
            Detail::ALL.map(|detail| record.details().get(detail).map(Into::into));
        Side {
            givens: record.puzzle().givens_grid().unwrap_or_default(),
            variant: record.puzzle().is_variant(),
            details: Details { title, author, date, source },
        }
    })
}

impl Evidence {
    pub fn headline(&self) -> String {
        self.0.answers.as_ref().map(finding::headline).unwrap_or_default()
    }

    /// Takes each cell of Original to its partner in Suspect, where the two are related.
    pub fn partners(&self) -> Option<Disguise> {
        self.0.answers.as_ref()?.partners().map(Into::into)
    }

    pub fn solutions(&self) -> Both<Option<Solutions>> {
        let known = self.0.answers.as_ref().and_then(Answers::solutions);
        known
            .map(|[original, suspect]| Both::new(Some(original), Some(suspect)))
            .unwrap_or_default()
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub evidence: Evidence,
    /// Whether the grids may be about to change.
    #[prop_or_default]
    pub is_busy: bool,
}

#[component]
pub fn FindingView(props: &Props) -> Html {
    let Known { decided, examined, answers, .. } = &*props.evidence.0;
    html! {
        <>
            { finding::finding(answers.as_ref(), decided.reply.is_some() && !props.is_busy) }
            <FailureNotice failure={decided.failure.clone().or(examined.failure.clone())} />
        </>
    }
}

#[component]
pub fn EvidenceView(props: &Props) -> Html {
    let answers = props.evidence.0.answers.as_ref();
    let is_stale = answers.is_some_and(|answers| answers.is_stale);
    html! {
        <div class={classes!("evidence", is_stale.then_some("stale"))}>{ answers.map(details::evidence) }</div>
    }
}
