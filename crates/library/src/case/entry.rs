//! One suspect of a case.

use samedoku_compare::dates::Precedence;
use samedoku_compare::{Finding, Likeness, Note};
use samedoku_puzzle::{Both, Record, Role};
use serde::{Deserialize, Serialize};

use crate::check::{Flaw, Trace};
use crate::placed::Placed;

/// What the user has made of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decision {
    /// Nothing yet.
    #[default]
    Open,
    /// They stand behind it.
    Confirmed,
    /// It is to be left out.
    Dismissed,
}

/// What a suspect counts as in the totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A copy that has not been dismissed.
    Copy,
    /// A match that is no evidence, and has not been dismissed.
    WeakLead,
    /// A match that the user has dismissed.
    Dismissed,
    /// No match was found.
    Clear,
}

impl Standing {
    /// Its name in a legend.
    pub fn label(self) -> &'static str {
        match self {
            Self::Copy => "Copy",
            Self::WeakLead => "Weak lead",
            Self::Dismissed => "Dismissed",
            Self::Clear => "No match",
        }
    }
}

/// What the dates of a pair say, where both have one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dates {
    /// The one that is dated earlier, where that is known.
    pub earlier: Option<Role>,
    /// That, and by how much, or why it is not known.
    pub sentence: String,
}

/// The original that comes closest to a suspect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// The original.
    pub original: Placed,
    /// A copy or a weak lead, judged for the number of originals.
    pub finding: Finding,
    /// Facts about the pair that are no evidence.
    pub notes: Vec<Note>,
    /// Which is dated earlier.
    pub dates: Option<Dates>,
}

/// A suspect, what was found about it, and the user's marks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The puzzle in question.
    pub suspect: Placed,
    /// What is wrong with the puzzle itself.
    pub flaw: Option<Flaw>,
    /// Its strongest match.
    pub found: Option<Box<Match>>,
    /// What the user has made of that.
    pub decision: Decision,
    /// The user's words on it.
    pub note: String,
    /// The name of the collection that it was accepted into, if it was.
    pub archived_in: Option<String>,
}

impl Entry {
    /// A suspect with no marks. `traced` is its trace, with that original.
    pub fn new(suspect: Placed, flaw: Option<Flaw>, traced: Option<(&Trace, Placed)>) -> Self {
        let found = traced.map(|(trace, original)| {
            let precedence =
                Precedence::of(Both::new(&original.record, &suspect.record).map(Record::details));
            let dates =
                precedence.map(|it| Dates { earlier: it.earlier(), sentence: it.to_string() });
            Box::new(Match {
                original,
                finding: trace.finding.clone(),
                notes: trace.notes.clone(),
                dates,
            })
        });
        Self {
            suspect,
            flaw,
            found,
            decision: Decision::Open,
            note: String::new(),
            archived_in: None,
        }
    }

    /// What it counts as.
    pub fn standing(&self) -> Standing {
        match &self.found {
            None => Standing::Clear,
            Some(_) if self.decision == Decision::Dismissed => Standing::Dismissed,
            Some(found) if found.finding.copy => Standing::Copy,
            Some(_) => Standing::WeakLead,
        }
    }

    /// Whether an editor may take it as new: a proper puzzle with nothing standing against it, which
    /// is not in the archive yet.
    pub fn is_acceptable(&self) -> bool {
        let is_exact = self
            .found
            .as_ref()
            .and_then(|found| found.finding.likeness())
            .is_some_and(Likeness::is_exact);
        let is_new = match self.standing() {
            Standing::Clear | Standing::Dismissed => true,
            Standing::WeakLead => self.decision == Decision::Open && !is_exact,
            Standing::Copy => false,
        };
        is_new && self.flaw.is_none() && self.archived_in.is_none()
    }

    /// Takes over the marks of this suspect from an earlier run. A decision was about one pair, so
    /// it lapses where the match is now with another puzzle.
    pub(super) fn keep_marks_of(&mut self, earlier: &Self) {
        if earlier.archived_in.is_some() {
            // It would now be found in the archive, as a copy of itself.
            self.clone_from(earlier);
            return;
        }
        self.note.clone_from(&earlier.note);
        if self.has_pair_of(earlier) {
            self.decision = earlier.decision;
        }
    }

    pub(super) fn has_pair_of(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|entry| {
            let found = entry.found.as_ref()?;
            Some([&found.original, &entry.suspect].map(|placed| placed.record.puzzle()))
        });
        own == other
    }
}
