//! Evidence that has been judged.

use serde::{Deserialize, Serialize};

use crate::evidence::{Evidence, FindingKind, Likeness, Strangers};
use crate::rule::{Judgement, Scope, Strength, WORTH_A_LOOK};
use crate::stock::Stock;
use crate::words::{Words, one_in, why_strangers_match};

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
    /// The common source that explains it, if one does.
    pub stock: Option<Stock>,
    /// What the page, the report and the dossier say.
    pub words: Words,
}

impl Finding {
    /// What the rule makes of one piece of evidence. An exact match is always reported as one.
    pub fn judge(evidence: Evidence, scope: Scope) -> Self {
        if evidence.likeness.kind() == FindingKind::Related {
            let (kind, words) = (FindingKind::Related, Words::related(evidence.likeness));
            return Self { kind, words, evidence: Some(evidence), ..Self::none(1.0) };
        }
        let Judgement { expected, strength } = scope.judge(evidence.likeness, evidence.rarity);
        let kind = match strength {
            _ if evidence.likeness.is_exact() => evidence.likeness.kind(),
            Strength::Copy => evidence.likeness.kind(),
            Strength::WeakLead => FindingKind::WeakLead,
            Strength::Nothing => return Self::none(expected),
        };
        let words = Words::of(&evidence, strength, expected, scope);
        let copy = strength == Strength::Copy;
        Self { kind, copy, expected, evidence: Some(evidence), stock: None, words }
    }

    /// A match that a common source explains. Any user of that source comes as close.
    fn of_stock(evidence: Evidence, stock: Stock) -> Self {
        let likeness = evidence.likeness;
        Self {
            kind: if likeness.is_exact() { likeness.kind() } else { FindingKind::WeakLead },
            words: Words::of_stock(&evidence, stock),
            evidence: Some(evidence),
            stock: Some(stock),
            ..Self::none(1.0)
        }
    }

    /// No sign of copying.
    pub fn none(expected: f64) -> Self {
        Self {
            kind: FindingKind::None,
            copy: false,
            expected,
            evidence: None,
            stock: None,
            words: Words::none(),
        }
    }

    /// Both grids have too few givens, which in a variant are not what makes the puzzle.
    pub fn too_few_givens(has_variant: bool) -> Self {
        let words = Words::too_few_givens(has_variant);
        Self { kind: FindingKind::TooFewGivens, words, ..Self::none(1.0) }
    }

    /// What was read shows no copy, and the rest might.
    pub(crate) fn not_checked(words: Words) -> Self {
        Self { kind: FindingKind::NotChecked, words, ..Self::none(1.0) }
    }

    /// Why its match is no evidence, where a common source or a stock of puzzles is the reason.
    pub fn stock_sentence(&self) -> Option<String> {
        let Evidence { likeness, rarity, strangers, .. } = *self.evidence.as_ref()?;
        let is_common = !matches!(strangers, Strangers::Ordinary | Strangers::ByClues)
            && Scope::Pair.judge(likeness, rarity).strength != Strength::Copy;
        let of_strangers = || is_common.then(|| why_strangers_match(likeness, strangers).into());
        self.stock.map(Stock::sentence).or_else(of_strangers)
    }

    /// What is shared, unless nothing was found.
    pub fn likeness(&self) -> Option<Likeness> {
        self.evidence.as_ref().map(|evidence| evidence.likeness)
    }

    /// Whether it rests on how close strangers come.
    pub(crate) fn was_weighed(&self) -> bool {
        self.stock.is_none()
            && !matches!(
                self.kind,
                FindingKind::Related | FindingKind::TooFewGivens | FindingKind::NotChecked
            )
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
/// or the first of these: a weak lead that asks for a look, a relation, any weak lead, and "none".
pub fn findings(evidence: impl IntoIterator<Item = Evidence>, scope: Scope) -> Vec<Finding> {
    let mut all: Vec<Finding> = evidence.into_iter().map(|it| Finding::judge(it, scope)).collect();
    let is_faint = |finding: &Finding| !finding.copy && finding.expected >= WORTH_A_LOOK;
    let order = |finding: &Finding| match finding.kind {
        FindingKind::WeakLead if is_faint(finding) => (FindingKind::Related, finding.lead()),
        kind => (kind, finding.lead()),
    };
    all.sort_by(|a, b| order(a).cmp(&order(b)).then(a.expected.total_cmp(&b.expected)));
    match all.first() {
        None => all.push(Finding::none(1.0)),
        Some(first) if first.copy && first.kind > FindingKind::Similar => all.retain(|it| it.copy),
        Some(_) => all.truncate(1),
    }
    all
}

/// Puts a weak lead in the place of a pair's findings, if `stock` explains them all.
pub fn excuse(findings: &mut Vec<Finding>, stock: Stock) {
    let mut evidence = findings.iter().filter_map(|finding| finding.evidence.as_ref());
    if let Some(leading) = evidence.clone().next().cloned()
        && leading.likeness.kind() != FindingKind::Related
        && evidence.all(|evidence| stock.explains(evidence))
    {
        *findings = vec![Finding::of_stock(leading, stock)];
    }
}
