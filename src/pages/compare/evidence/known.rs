//! The two workers' replies, joined into one view of one pair.

use std::rc::Rc;

use samedoku_compare::words::{Words, clues};
use samedoku_compare::{Comparison, FindingKind, Mode, Stage, Verdict};
use samedoku_constraints::Answer as Solutions;
use samedoku_puzzle::{Both, Disguise, Puzzle, Record, Role};
use samedoku_render::line_up::LineUp;
use samedoku_solver::sudoku::minlex::Canonical;
use samedoku_solver::wording::cells;
use samedoku_workers::jobs::count_solutions::CountSolutions;
use samedoku_workers::jobs::examine::Examine;
use samedoku_workers::jobs::verdict::Decide;
use yew::prelude::*;

use crate::browser::job::{Answer, use_job};
use crate::state::failure::Failure;

/// All that is known so far.
#[derive(Clone)]
pub struct PairAnswers(Rc<Answers>);

struct Answers {
    records: Option<Rc<Both<Record>>>,
    decided: Answer<Decide>,
    examined: Answer<Examine>,
    counted: Both<Answer<CountSolutions>>,
    shown: Option<Shown>,
}

/// A comparison with the puzzles that it is about. For the moment after a keystroke that is the
/// pair before, which keeps the page from flickering.
struct Shown {
    puzzles: Both<Puzzle>,
    comparison: Rc<Comparison>,
    forms: Option<Both<Canonical>>,
    is_stale: bool,
}

impl PartialEq for PairAnswers {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Examines a pair. `None` asks nothing.
#[hook]
pub fn use_evidence(records: Option<Rc<Both<Record>>>) -> PairAnswers {
    let puzzles = records.as_deref().map(|records| records.as_ref().map(|it| it.puzzle().clone()));
    let decided = use_job(puzzles.clone().map(Decide));
    // The large worker is not fetched until the first verdict is in.
    let puzzles = puzzles.filter(|_| decided.last.is_some());
    let count = |role: Role| puzzles.as_ref().map(|puzzles| CountSolutions(puzzles[role].clone()));
    let counted = Both::new(use_job(count(Role::Original)), use_job(count(Role::Suspect)));
    let examined = use_job(puzzles.map(Examine));
    let shown = records.as_ref().and_then(|_| Shown::of(&decided, &examined));
    PairAnswers(Rc::new(Answers { records, decided, examined, counted, shown }))
}

impl Shown {
    /// The last examination, unless it would contradict the verdict; then the verdict alone.
    fn of(decided: &Answer<Decide>, examined: &Answer<Examine>) -> Option<Self> {
        let (Decide(puzzles), verdict) = decided.last.as_ref().map(|(job, it)| (&**job, &**it))?;
        let is_current = examined.reply.is_some();
        let last = examined.last.as_ref().filter(|(job, known)| {
            let earlier = &known.comparison.verdict;
            let agrees =
                (&earlier.settled, earlier.answer()) == (&verdict.settled, verdict.answer());
            examined.failure.is_none() && (is_current || agrees && first_empty(&job.0).is_none())
        });
        Some(match last {
            Some((job, known)) => Self {
                puzzles: job.0.clone(),
                comparison: Rc::new(known.comparison.clone()),
                forms: known.forms,
                is_stale: !is_current,
            },
            None => Self {
                puzzles: puzzles.clone(),
                comparison: Rc::new(Comparison::new(verdict.clone())),
                forms: None,
                is_stale: decided.reply.is_none(),
            },
        })
    }
}

fn first_empty(puzzles: &Both<Puzzle>) -> Option<Role> {
    Role::ALL.into_iter().find(|&role| puzzles[role].is_empty())
}

impl PairAnswers {
    /// The pair on the page.
    pub fn records(&self) -> Option<&Rc<Both<Record>>> {
        self.0.records.as_ref()
    }

    /// The strict verdict on that very pair.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.0.decided.reply.as_deref()
    }

    /// The comparison to show. An empty grid is not a puzzle yet, and gets none.
    pub fn comparison(&self) -> Option<&Rc<Comparison>> {
        let shown = self.0.shown.as_ref()?;
        first_empty(&shown.puzzles).is_none().then_some(&shown.comparison)
    }

    /// The whole comparison of the pair on the page, once there is nothing left to do.
    pub fn finished(&self) -> Option<&Comparison> {
        let comparison = &self.0.examined.reply.as_ref()?.comparison;
        (comparison.stage == Stage::Finished).then_some(comparison)
    }

    /// The finding that leads, as soon as it is settled.
    pub fn leading(&self) -> Option<(FindingKind, &Words)> {
        let comparison = self.comparison()?;
        let settled = comparison.verdict.settled.as_ref().map(|(kind, words)| (*kind, words));
        comparison.headline().map(|finding| (finding.kind, &finding.words)).or(settled)
    }

    /// What to ask for while a grid is empty.
    pub fn request(&self) -> Option<&'static str> {
        let puzzles = &self.0.shown.as_ref()?.puzzles;
        Some(match first_empty(puzzles)? {
            Role::Original if puzzles.suspect.is_empty() => "Add two puzzles",
            Role::Original => "Now add Original",
            Role::Suspect => "Now add Suspect",
        })
    }

    /// The finding in a few words, or how far the work has come.
    pub fn headline(&self) -> String {
        let Some(comparison) = self.comparison() else {
            return self.request().unwrap_or_default().to_owned();
        };
        let cells = if comparison.clues.is_some() { clues } else { cells };
        match (self.leading(), &comparison.closest) {
            (Some((_, words)), _) => words.headline.clone(),
            _ if self.failure().is_some() => "The other tests could not run".to_owned(),
            (None, None) => "Measuring…".to_owned(),
            (None, Some(closest)) if comparison.stage == Stage::Measuring => {
                format!("At most {} apart…", cells(closest.distance))
            }
            (None, Some(closest)) => format!("{} apart…", cells(closest.distance)),
        }
    }

    /// The proofs, the headline's first.
    pub fn line_ups(&self) -> Vec<LineUp> {
        let pair = self.0.shown.as_ref().zip(self.comparison());
        pair.map(|(shown, it)| LineUp::all(shown.puzzles.as_ref(), it)).unwrap_or_default()
    }

    /// Takes each cell of Original to its partner in Suspect, where the two are related.
    pub fn partners(&self) -> Option<Disguise> {
        let comparison = self.comparison()?;
        let found = comparison.evidence().map(|evidence| &evidence.disguise);
        comparison.verdict.proof.as_ref().ok().or(found).cloned()
    }

    /// A classic's count comes at once, so after a keystroke the one before stands until then.
    pub fn solutions(&self) -> Both<Option<Rc<Solutions>>> {
        Both::from_fn(|role| {
            let Answer { reply, last, .. } = &self.0.counted[role];
            let present = self.records()?[role].puzzle();
            reply.clone().or_else(|| {
                let (job, count) = last.as_ref()?;
                let changes = job.0.as_classic()?.differences(&present.as_classic()?);
                (changes <= 1 && !job.0.is_empty()).then(|| count.clone())
            })
        })
    }

    pub fn forms(&self) -> Option<Both<Canonical>> {
        let shown = self.0.shown.as_ref().filter(|it| !it.puzzles.iter().all(Puzzle::is_empty))?;
        // A minlex form says nothing of a variant's clues.
        shown.forms.filter(|_| Mode::Whole.classic_grids(&shown.puzzles).is_some())
    }

    /// Whether what is shown is about an earlier pair.
    pub fn is_stale(&self) -> bool {
        self.0.shown.as_ref().is_some_and(|shown| shown.is_stale)
    }

    pub fn is_working(&self) -> bool {
        self.records().is_some() && self.finished().is_none() && self.failure().is_none()
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.0.decided.failure.as_ref().or(self.0.examined.failure.as_ref())
    }
}
