//! One suspect of a case.

use samedoku_compare::dates::{Period, Precedence};
use samedoku_compare::{Finding, FindingKind, Likeness, Note};
use samedoku_puzzle::{Both, Detail, Flaw, Role};
use serde::{Deserialize, Serialize};

use crate::placed::Placed;
use crate::stamps::Stamps;
use samedoku_search::check::Unchecked;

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
    /// It only shares the shapes of an original, and that has not been dismissed.
    Related,
    /// A match that the user has dismissed.
    Dismissed,
    /// No copy was found, but not all of it was read or searched.
    NotChecked,
    /// It matches no original, but copies an earlier suspect.
    Repeat,
    /// No match was found.
    Clear,
}

/// What the dates of a pair say, where both have one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dates {
    /// The one that is dated earlier, where that is known.
    pub earlier: Option<Role>,
    /// That, and by how much, or why it is not known.
    pub sentence: String,
}

impl Dates {
    /// What their dates say, if both have one.
    pub fn of(original: &Placed, suspect: &Placed) -> Option<Self> {
        let precedence = precedence(original, suspect)?;
        Some(Self { earlier: precedence.earlier(), sentence: precedence.to_string() })
    }
}

fn precedence(original: &Placed, suspect: &Placed) -> Option<Precedence> {
    Precedence::of(Both::new(original, suspect).map(|it| it.record.details()))
}

/// Sorts the oldest first, and the undated last.
pub(super) fn age(placed: &Placed) -> (bool, Option<Period>) {
    let date = placed.record.details().get(Detail::Date).and_then(|date| Period::read(date).ok());
    (date.is_none(), date)
}

/// The original that comes closest to a suspect, and of several as close the oldest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaseFinding {
    /// The original.
    pub original: Placed,
    /// A copy or a weak lead, judged for the number of originals and for the whole book.
    pub finding: Finding,
    /// Facts about the pair that are no evidence.
    pub notes: Vec<Note>,
    /// Which is dated earlier.
    pub dates: Option<Dates>,
    /// Every original that matches, this one too: the oldest first, and the undated last.
    pub sources: Vec<Placed>,
    /// Whether it is a weak lead that would be a copy in a shorter book.
    pub asks_for_a_look: bool,
}

/// A suspect, what was found about it, and the user's marks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The puzzle in question.
    pub suspect: Placed,
    /// What is wrong with the puzzle itself.
    pub flaw: Option<Flaw>,
    /// Its strongest match.
    pub found: Option<Box<CaseFinding>>,
    /// The number of an earlier suspect that it copies.
    pub repeats: Option<usize>,
    /// Why it is not cleared, unless it is a copy anyway.
    pub unchecked: Option<Unchecked>,
    /// What the user has made of its match.
    pub decision: Decision,
    /// The user's words on it.
    pub note: String,
    /// The name of the collection that it was accepted into, if it was.
    pub archived_in: Option<String>,
    /// When those three were set.
    pub stamps: Stamps,
}

impl Entry {
    /// What it counts as.
    pub fn standing(&self) -> Standing {
        let is_dismissed = self.decision == Decision::Dismissed;
        match &self.found {
            Some(found) if found.finding.copy && !is_dismissed => Standing::Copy,
            _ if self.unchecked.is_some() => Standing::NotChecked,
            Some(_) if is_dismissed => Standing::Dismissed,
            Some(found) if found.finding.kind == FindingKind::Related => Standing::Related,
            Some(_) => Standing::WeakLead,
            None if self.repeats.is_some() => Standing::Repeat,
            None => Standing::Clear,
        }
    }

    /// Its match's original and itself, if it has a match.
    pub fn pair(&self) -> Option<Both<&Placed>> {
        Some(Both::new(&self.found.as_ref()?.original, &self.suspect))
    }

    /// Any original and then itself, to change.
    pub fn pair_mut(&mut self) -> impl Iterator<Item = &mut Placed> {
        self.found.iter_mut().map(|found| &mut found.original).chain([&mut self.suspect])
    }

    /// Whether it has a weak lead that may be a copy, and the user has not decided on that.
    pub fn asks_for_a_look(&self) -> bool {
        self.decision == Decision::Open && self.found.as_ref().is_some_and(|it| it.asks_for_a_look)
    }

    /// Whether it is dated before every original that it matches.
    pub fn is_older(&self) -> bool {
        let is_later = |source: &Placed| {
            precedence(source, &self.suspect).and_then(Precedence::earlier) == Some(Role::Suspect)
        };
        self.found.as_ref().is_some_and(|found| found.sources.iter().all(is_later))
    }

    /// Whether an editor may take it as new: a proper puzzle that was checked, with nothing standing
    /// against it, which is not in the archive yet.
    pub(super) fn is_acceptable(&self) -> bool {
        let is_mere_chance = |found: &CaseFinding| {
            !found.asks_for_a_look
                && found.finding.stock.is_none()
                && !found.finding.likeness().is_some_and(Likeness::is_exact)
        };
        let is_new = match self.standing() {
            Standing::Clear | Standing::Dismissed => true,
            Standing::WeakLead | Standing::Related => {
                self.decision == Decision::Open && self.found.as_deref().is_some_and(is_mere_chance)
            }
            Standing::Copy | Standing::NotChecked | Standing::Repeat => false,
        };
        is_new && self.repeats.is_none() && self.flaw.is_none() && self.archived_in.is_none()
    }
}
