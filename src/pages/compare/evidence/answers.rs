//! The two workers' replies, joined into one view of one pair.

use std::rc::Rc;

use samedoku_solver::sudoku::Transform;
use samedoku_solver::sudoku::comparison::{Pair, Statement, Verdict};
use samedoku_solver::sudoku::finding::Finding;
use samedoku_solver::sudoku::solve::Solutions;
use samedoku_workers::jobs::examine::{Examination, Examine};
use samedoku_workers::jobs::verdict::Decide;

use crate::browser::job::Answer;

pub struct Answers {
    pub pair: Pair,
    pub verdict: Rc<Verdict>,
    /// With the pair that it is about. For the moment after a keystroke that is the pair before,
    /// which keeps the page from flickering.
    pub examined: Option<(Pair, Rc<Examination>)>,
    /// Whether any of this is about an earlier pair.
    pub is_stale: bool,
}

impl Answers {
    pub fn of(decided: &Answer<Decide>, examined: &Answer<Examine>) -> Option<Self> {
        let (question, verdict) = decided.last.clone()?;
        let agrees = |known: &Examination| {
            examined.reply.is_some() || (known.closest.distance == 0) == verdict.proof.is_ok()
        };
        let last =
            examined.last.clone().filter(|(_, known)| agrees(known) && examined.failure.is_none());
        let is_stale = decided.reply.is_none() || (last.is_some() && examined.reply.is_none());
        let examined = last.map(|(question, known)| (question.0, known));
        Some(Self { pair: question.0, verdict, examined, is_stale })
    }

    pub fn examination(&self) -> Option<&Examination> {
        self.examined.as_ref().map(|(_, known)| &**known)
    }

    /// The findings, the headline first. Empty until they are settled.
    pub fn statements(&self) -> &[Statement] {
        let all = self.examination().map_or(&[][..], |known| &known.statements);
        match &self.verdict.statement {
            Some(strict) if all.first() != Some(strict) => std::slice::from_ref(strict),
            _ => all,
        }
    }

    /// Whether `finding` is the headline.
    pub fn leads_with(&self, finding: Finding) -> bool {
        self.statements().first().is_some_and(|first| first.finding == finding)
    }

    /// The transform that pairs the cells of the two grids, where they are related.
    pub fn partners(&self) -> Option<Transform> {
        let is_near = self.statements().iter().any(|it| it.finding == Finding::NearCopy);
        let nearest = self.examination().filter(|_| is_near).map(|known| known.closest.transform);
        self.verdict.proof.ok().or(nearest)
    }

    pub fn solutions(&self) -> Option<[Solutions; 2]> {
        self.examination().map(|known| [known.solutions.p, known.solutions.q])
    }
}
