//! Evidence that has been judged.

use serde::{Deserialize, Serialize};

use crate::evidence::{Evidence, FindingKind, Likeness};
use crate::rule::{Judgement, Scope, Strength};
use crate::words::{Words, one_in};

/// Something that can be said about two puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// Which finding it is.
    pub kind: FindingKind,
    /// Whether we stand behind it as evidence. An exact match of very few givens is not.
    pub copy: bool,
    /// As [`Judgement::expected`].
    pub expected: f64,
    /// What it rests on, unless nothing was found.
    pub evidence: Option<Evidence>,
    /// What the page, the report and the dossier say.
    pub words: Words,
}

impl Finding {
    /// What the rule makes of one piece of evidence. An exact match is always reported as one.
    pub fn judge(evidence: Evidence, scope: Scope) -> Self {
        let Judgement { expected, strength } = scope.judge(evidence.likeness, evidence.rarity);
        let kind = match strength {
            _ if evidence.likeness.is_exact() => evidence.likeness.kind(),
            Strength::Copy => evidence.likeness.kind(),
            Strength::WeakLead => FindingKind::WeakLead,
            Strength::Nothing => return Self::none(expected),
        };
        let words = Words::of(&evidence, strength, expected, scope);
        Self { kind, copy: strength == Strength::Copy, expected, evidence: Some(evidence), words }
    }

    /// No sign of copying.
    pub fn none(expected: f64) -> Self {
        Self {
            kind: FindingKind::None,
            copy: false,
            expected,
            evidence: None,
            words: Words::none(),
        }
    }

    /// Both grids have too few givens, which in a variant are not what makes the puzzle.
    pub fn too_few_givens(has_variant: bool) -> Self {
        let words = Words::too_few_givens(has_variant);
        Self { kind: FindingKind::TooFewGivens, words, ..Self::none(1.0) }
    }

    /// What is shared, unless nothing was found.
    pub fn likeness(&self) -> Option<Likeness> {
        self.evidence.as_ref().map(|evidence| evidence.likeness)
    }

    /// Its rarity in a few words, for a finding that stands below the headline.
    pub fn odds(&self) -> String {
        format!("By chance, under {}.", one_in(self.expected))
    }

    /// The finding that a weak lead falls short of.
    pub fn lead(&self) -> Option<FindingKind> {
        self.likeness().filter(|_| self.kind == FindingKind::WeakLead).map(Likeness::kind)
    }
}

/// What the evidence about one pair amounts to, the headline first. The list is never empty.
///
/// It holds an exact match alone, since all else follows from that; or each finding that is a copy;
/// or the first weak lead; or "none".
pub fn findings(evidence: impl IntoIterator<Item = Evidence>, scope: Scope) -> Vec<Finding> {
    let mut all: Vec<Finding> = evidence.into_iter().map(|it| Finding::judge(it, scope)).collect();
    let order = |finding: &Finding| (finding.kind, finding.lead());
    all.sort_by(|a, b| order(a).cmp(&order(b)).then(a.expected.total_cmp(&b.expected)));
    match all.first() {
        None => all.push(Finding::none(1.0)),
        Some(first) if first.copy && first.kind > FindingKind::Similar => all.retain(|it| it.copy),
        Some(_) => all.truncate(1),
    }
    all
}
