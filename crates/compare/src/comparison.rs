//! All that is known about a pair.

use samedoku_puzzle::{Disguise, Role};
use serde::{Deserialize, Serialize};

use crate::evidence::{Evidence, Likeness, Strangers};
use crate::finding::Finding;
use crate::variant::Differences;
use crate::verdict::Verdict;

/// What an examination is doing. Each stage adds to the results of those before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stage {
    /// Looking for the closest disguise. The verdict is known, and the distance is a bound.
    Measuring,
    /// Running the other tests. The distance is exact.
    Testing,
    /// Drawing strangers for the histogram. The findings are settled.
    Sampling,
    /// Nothing is left to do.
    Finished,
}

/// The disguise of Original that comes closest to Suspect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Closest {
    /// The cells, or in a variant the clues, that still differ.
    pub distance: usize,
    /// The disguise.
    pub disguise: Disguise,
}

/// A fact about a pair that is no evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    /// A puzzle has clues that were not compared.
    GivensOnly,
    /// The givens stand in the same places, apart from any disguise.
    SharedLayout,
    /// Both were dug from stock solutions.
    BothStock,
    /// This one was, and the other was not.
    Stock(Role),
    /// The cages or the irregular regions are the same, apart from any disguise.
    SharedCages,
    /// Some common clues are figures that many setters draw.
    StockFigures,
}

/// What a histogram counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    /// The cells apart from Original.
    Distance,
    /// The givens shared with Original.
    Kept,
}

/// A pair beside a sample of strangers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Histogram<'a> {
    /// What is counted.
    pub measure: Measure,
    /// The pair's own count.
    pub own: usize,
    /// That of each stranger so far.
    pub samples: &'a [usize],
    /// Who they are.
    pub strangers: Strangers,
}

/// The answer about an original and a suspect, as far as its [`Stage`] has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// How far the work is.
    pub stage: Stage,
    /// The strict answer.
    pub verdict: Verdict,
    /// Missing where no disguise can lay one puzzle on the other.
    pub closest: Option<Closest>,
    /// What differs under that disguise, where clues were compared and not only 9×9 givens.
    pub clues: Option<Differences>,
    /// The most givens that they share under one disguise, and the givens of the sparser.
    pub kept: Option<[usize; 2]>,
    /// Whether their solutions are similar, where each puzzle has exactly one.
    pub same_solution: Option<bool>,
    /// The findings, the headline first. Empty until they are settled, and never after.
    pub findings: Vec<Finding>,
    /// Facts that are no evidence.
    pub notes: Vec<Note>,
    /// The distances from Original to a sample of strangers.
    pub distance_samples: Vec<usize>,
    /// The givens that those strangers share with Original, where the headline is about that.
    pub kept_samples: Vec<usize>,
}

impl Comparison {
    /// A comparison that knows only its verdict.
    pub fn new(verdict: Verdict) -> Self {
        Self {
            stage: Stage::Measuring,
            notes: verdict.givens_only.then_some(Note::GivensOnly).into_iter().collect(),
            closest: verdict.proof.clone().ok().map(|disguise| Closest { distance: 0, disguise }),
            verdict,
            clues: None,
            kept: None,
            same_solution: None,
            findings: Vec::new(),
            distance_samples: Vec::new(),
            kept_samples: Vec::new(),
        }
    }

    /// The finding that leads, once it is settled.
    pub fn headline(&self) -> Option<&Finding> {
        self.findings.first()
    }

    /// What the headline rests on.
    pub fn evidence(&self) -> Option<&Evidence> {
        self.headline()?.evidence.as_ref()
    }

    /// The picture of chance for the headline. There is none where samples of the givens would
    /// speak of something else, or where the strangers cannot be drawn at random.
    pub fn histogram(&self) -> Option<Histogram<'_>> {
        let headline = self.headline().filter(|it| it.was_weighed())?;
        if self.evidence().is_some_and(|it| it.strangers == Strangers::Sparse) {
            return None;
        }
        let (measure, own, samples) = match headline.likeness() {
            Some(likeness) if likeness.is_of_solutions() => return None,
            Some(Likeness::KeepsGivens { kept, .. }) => (Measure::Kept, kept, &self.kept_samples),
            _ => (Measure::Distance, self.closest.as_ref()?.distance, &self.distance_samples),
        };
        let is_stock = self.notes.contains(&Note::BothStock);
        let strangers = if is_stock { Strangers::Stock } else { Strangers::Ordinary };
        (!samples.is_empty()).then_some(Histogram { measure, own, samples, strangers })
    }
}
