//! A case: its content, and the summary that the catalog holds.

use samedoku_compare::words::Words;
use samedoku_compare::{Evidence, Finding, FindingKind, Likeness, Note, Strangers};
use samedoku_formats::imprint::BookDetail;
use samedoku_puzzle::{Both, Disguise, Flaw, Puzzle, Role};
use serde::{Deserialize, Serialize};

use super::choice::{Choice, optional};
use super::placed::StoredPlaced;
use super::shared::{StoredDetails, decode_with, encode_with};
use crate::case::{
    Case, CaseFinding, CaseSummary, CheckedCollection, Claim, Dates, Decision, Entry, Overview,
};
use crate::collection::Id;
use crate::stamps::Stamps;
use crate::stored::checksum;
use crate::stored::format3::CaseAddition;
use samedoku_search::check::{Coverage, Depth};

/// The first byte of a case's content.
const VERSION: u8 = 1;

#[derive(Serialize, Deserialize)]
struct StoredSummary {
    book: u32,
    suspects: usize,
    copies: usize,
    checked_on: String,
}

#[derive(Serialize, Deserialize)]
struct StoredCase {
    version: u8,
    checked_on: String,
    book: StoredCollection,
    originals: Vec<StoredCollection>,
    coverage: StoredCoverage,
    entries: Vec<StoredEntry>,
    /// The claimant, the book's title and the statement. Format 3 keeps that title with the book.
    claim: [String; 3],
}

#[derive(Serialize, Deserialize)]
struct StoredCollection {
    id: u32,
    name: String,
    details: StoredDetails,
    puzzles: usize,
    revision: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredCoverage {
    originals: usize,
    whole: usize,
    near_copy: u8,
    near_solution: u8,
    lost_givens: Option<u8>,
    geometries: usize,
    stock_solutions: usize,
}

#[derive(Serialize, Deserialize)]
struct StoredEntry {
    suspect: StoredPlaced,
    flaw: Option<u8>,
    found: Option<Box<StoredMatch>>,
    decision: u8,
    note: String,
    archived_in: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredMatch {
    original: StoredPlaced,
    kind: u8,
    copy: bool,
    expected: f64,
    evidence: Option<StoredEvidence>,
    /// The headline, the rarity, the explanation and the caveat, as they were shown.
    words: [String; 4],
    notes: Vec<u8>,
    /// The role that is dated earlier, and the sentence.
    dates: Option<(Option<u8>, String)>,
}

#[derive(Serialize, Deserialize)]
struct StoredEvidence {
    likeness: StoredLikeness,
    transpose: bool,
    /// The rows, the columns and the digits, counted from 1.
    lists: [Vec<u8>; 3],
    rarity: f64,
    strangers: u8,
}

#[derive(Serialize, Deserialize)]
enum StoredLikeness {
    Identical,
    Similar,
    NearCopy {
        distance: usize,
    },
    SameSolution,
    KeepsGivens {
        kept: usize,
        of: usize,
        holder: u8,
    },
    NearSolution {
        distance: usize,
    },
    NearByClues {
        distance: usize,
    },
    // Format 3 adds the rest.
    KeepsClues {
        kept: usize,
        of: usize,
        holder: u8,
    },
    Related {
        kept: usize,
        of: usize,
        holder: u8,
    },
    /// The same or a near solution, with the two encoded solutions.
    Solutions {
        distance: usize,
        grids: [Vec<u8>; 2],
    },
}

/// Format 3 adds the headline, which takes the place of the counts.
pub fn write_case_summary(summary: &CaseSummary) -> Vec<u8> {
    let CaseSummary { book, headline, checked_on } = summary.clone();
    encode_with(&StoredSummary { book, suspects: 0, copies: 0, checked_on }, Some(headline))
}

/// `None` if it is damaged.
pub fn read_case_summary(bytes: &[u8]) -> Option<CaseSummary> {
    let (StoredSummary { book, suspects, copies, checked_on }, headline) = decode_with(bytes)?;
    let headline = headline.unwrap_or_else(|| Overview::plain_total(copies, suspects));
    Some(CaseSummary { book, headline, checked_on })
}

/// Its id and its name are in the catalog. The last four bytes are the CRC-32 of the rest.
pub fn write_case(case: &Case) -> Vec<u8> {
    let Claim { claimant, statement, .. } = case.claim.clone();
    let stored = StoredCase {
        version: VERSION,
        checked_on: case.checked_on.clone(),
        book: (&case.book).into(),
        originals: case.originals.iter().map(Into::into).collect(),
        coverage: case.coverage.into(),
        entries: case.entries.iter().map(Into::into).collect(),
        claim: [claimant, String::new(), statement],
    };
    checksum::appended(encode_with(&stored, Some(CaseAddition::of(case))))
}

/// `None` if it is damaged.
pub fn read_case(id: Id, name: &str, bytes: &[u8]) -> Option<Case> {
    let decoded = decode_with::<StoredCase, CaseAddition>(checksum::verified(bytes)?);
    let (stored, addition) = decoded.filter(|(stored, _)| stored.version == VERSION)?;
    let [claimant, title, statement] = stored.claim;
    let mut case = Case {
        id,
        name: name.into(),
        checked_on: stored.checked_on,
        book: stored.book.into(),
        originals: stored.originals.into_iter().map(Into::into).collect(),
        coverage: stored.coverage.of_suspects(stored.entries.len()),
        entries: stored.entries.into_iter().map(StoredEntry::checked).collect::<Option<_>>()?,
        gaps: Vec::new(),
        left_out: Vec::new(),
        stamps: Stamps::default(),
        claim: Claim { claimant, contact: String::new(), statement },
        submissions: None,
        received: None,
    };
    if let Some(mut book) = case.book.all_books().pop().filter(|_| !title.trim().is_empty()) {
        book.imprint.set(BookDetail::Title, &title);
        case.book.books.describe(&book, 1);
    }
    optional(addition, |addition| addition.add_to(&mut case))?;
    Some(case)
}

impl From<&CheckedCollection> for StoredCollection {
    fn from(checked: &CheckedCollection) -> Self {
        let CheckedCollection { id, name, details, puzzles, revision, .. } = checked.clone();
        Self { id, name, details: (&details).into(), puzzles, revision }
    }
}

impl From<StoredCollection> for CheckedCollection {
    fn from(StoredCollection { id, name, details, puzzles, revision }: StoredCollection) -> Self {
        Self { id, name, details: details.into(), puzzles, revision, ..Self::default() }
    }
}

impl From<Coverage> for StoredCoverage {
    fn from(Coverage { originals, whole, depth, stock_solutions, .. }: Coverage) -> Self {
        Self {
            originals,
            whole,
            near_copy: depth.near_copy as u8,
            near_solution: depth.near_solution as u8,
            lost_givens: depth.lost_givens.map(|lost| lost as u8),
            geometries: depth.geometries,
            stock_solutions,
        }
    }
}

impl StoredCoverage {
    fn of_suspects(self, suspects: usize) -> Coverage {
        let Self { originals, whole, geometries, stock_solutions, .. } = self;
        let depth = Depth {
            near_copy: self.near_copy.into(),
            near_solution: self.near_solution.into(),
            lost_givens: self.lost_givens.map(usize::from),
            geometries,
        };
        Coverage { suspects, originals, whole, depth, stock_solutions, scrutiny: None }
    }
}

impl From<&Entry> for StoredEntry {
    fn from(entry: &Entry) -> Self {
        Self {
            suspect: (&entry.suspect).into(),
            flaw: entry.flaw.map(Flaw::code),
            found: entry.found.as_deref().map(|found| Box::new(found.into())),
            decision: entry.decision.code(),
            note: entry.note.clone(),
            archived_in: entry.archived_in.clone(),
        }
    }
}

impl StoredEntry {
    fn checked(self) -> Option<Entry> {
        Some(Entry {
            suspect: self.suspect.checked()?,
            flaw: optional(self.flaw, Flaw::of_code)?,
            found: optional(self.found, |found| found.checked().map(Box::new))?,
            repeats: None,
            unchecked: None,
            decision: Decision::of_code(self.decision)?,
            note: self.note,
            archived_in: self.archived_in,
            stamps: Stamps::default(),
        })
    }
}

impl From<&CaseFinding> for StoredMatch {
    fn from(CaseFinding { original, finding, notes, dates, .. }: &CaseFinding) -> Self {
        let Words { headline, rarity, explanation, caveat } = finding.words.clone();
        let dated = |Dates { earlier, sentence }| (earlier.map(Role::code), sentence);
        Self {
            original: original.into(),
            kind: finding.kind.code(),
            copy: finding.copy,
            expected: finding.expected,
            evidence: finding.evidence.as_ref().map(Into::into),
            words: [headline, rarity, explanation, caveat],
            notes: notes.iter().map(|&note| note.code()).collect(),
            dates: dates.clone().map(dated),
        }
    }
}

impl StoredMatch {
    fn checked(self) -> Option<CaseFinding> {
        let [headline, rarity, explanation, caveat] = self.words;
        let finding = Finding {
            kind: FindingKind::of_code(self.kind)?,
            copy: self.copy,
            expected: self.expected,
            evidence: optional(self.evidence, StoredEvidence::checked)?,
            stock: None,
            words: Words { headline, rarity, explanation, caveat },
        };
        let dates = optional(self.dates, |(earlier, sentence)| {
            Some(Dates { earlier: optional(earlier, Role::of_code)?, sentence })
        })?;
        let notes = self.notes.into_iter().map(Note::of_code).collect::<Option<_>>()?;
        let original = self.original.checked()?;
        let sources = vec![original.clone().without_cut_out()];
        Some(CaseFinding { original, finding, notes, dates, sources, asks_for_a_look: false })
    }
}

impl From<&Evidence> for StoredEvidence {
    fn from(Evidence { likeness, disguise, rarity, strangers, solutions }: &Evidence) -> Self {
        let grids = solutions.as_ref().map(|it| [it.original.encode(), it.suspect.encode()]);
        let likeness = match *likeness {
            Likeness::SameSolution if let Some(grids) = grids => {
                StoredLikeness::Solutions { distance: 0, grids }
            }
            Likeness::NearSolution { distance } if let Some(grids) = grids => {
                StoredLikeness::Solutions { distance, grids }
            }
            Likeness::KeepsClues { kept, of, holder } => {
                StoredLikeness::KeepsClues { kept, of, holder: holder.code() }
            }
            Likeness::Related { kept, of, holder } => {
                StoredLikeness::Related { kept, of, holder: holder.code() }
            }
            Likeness::Identical => StoredLikeness::Identical,
            Likeness::Similar => StoredLikeness::Similar,
            Likeness::NearCopy { distance } => StoredLikeness::NearCopy { distance },
            Likeness::SameSolution => StoredLikeness::SameSolution,
            Likeness::KeepsGivens { kept, of, holder } => {
                StoredLikeness::KeepsGivens { kept, of, holder: holder.code() }
            }
            Likeness::NearSolution { distance } => StoredLikeness::NearSolution { distance },
            Likeness::NearByClues { distance } => StoredLikeness::NearByClues { distance },
        };
        Self {
            likeness,
            transpose: disguise.transposes(),
            lists: [disguise.rows(), disguise.cols(), disguise.digits()].map(Vec::from),
            rarity: *rarity,
            strangers: strangers.code(),
        }
    }
}

impl StoredEvidence {
    fn checked(self) -> Option<Evidence> {
        let mut solutions = None;
        let likeness = match self.likeness {
            StoredLikeness::Solutions { distance, grids: [original, suspect] } => {
                let grids = Both::new(original, suspect).map(|it| Puzzle::decode(&it).ok());
                solutions = Some(grids.transpose()?.into());
                Likeness::of_solutions(distance)
            }
            StoredLikeness::KeepsClues { kept, of, holder } => {
                Likeness::KeepsClues { kept, of, holder: Role::of_code(holder)? }
            }
            StoredLikeness::Related { kept, of, holder } => {
                Likeness::Related { kept, of, holder: Role::of_code(holder)? }
            }
            StoredLikeness::Identical => Likeness::Identical,
            StoredLikeness::Similar => Likeness::Similar,
            StoredLikeness::NearCopy { distance } => Likeness::NearCopy { distance },
            StoredLikeness::SameSolution => Likeness::SameSolution,
            StoredLikeness::KeepsGivens { kept, of, holder } => {
                Likeness::KeepsGivens { kept, of, holder: Role::of_code(holder)? }
            }
            StoredLikeness::NearSolution { distance } => Likeness::NearSolution { distance },
            StoredLikeness::NearByClues { distance } => Likeness::NearByClues { distance },
        };
        let [rows, cols, digits] = self.lists;
        let disguise = Disguise::new(self.transpose, rows, cols, digits)?;
        Some(Evidence {
            likeness,
            disguise,
            rarity: self.rarity,
            strangers: Strangers::of_code(self.strangers)?,
            solutions,
        })
    }
}
