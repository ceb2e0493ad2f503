//! The totals of a case, and the words for them that page, dossier and command line share.

use std::collections::BTreeMap;

use samedoku_compare::FindingKind;
use samedoku_compare::words::one_in;
use samedoku_formats::imprint::BookDetail;
use samedoku_puzzle::{Detail, Role};
use samedoku_solver::wording::{counted, grouped, roughly};

use super::entry::{Decision, Entry, Standing};
use super::model::Case;
use crate::gap::Gap;
use crate::placed::Placed;

/// A case in numbers. Dismissed matches count only as dismissed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    /// The puzzles of the book, without what was skipped.
    pub suspects: usize,
    /// The copies of each kind that there are any of, the closest kind first.
    pub kinds: BTreeMap<FindingKind, usize>,
    /// The copies that the user has confirmed.
    pub confirmed: usize,
    /// The matches that are no evidence.
    pub weak_leads: usize,
    /// The suspects that only share the shapes of an original.
    pub related: usize,
    /// The matches that the user has dismissed.
    pub dismissed: usize,
    /// The suspects and the skipped items that were not checked.
    pub not_checked: usize,
    /// The weak leads that ask for a look.
    pub looks: usize,
    /// The suspects that copy an earlier one, whatever else they do.
    repeats: usize,
    /// The suspects that are not proper puzzles.
    flawed: usize,
    /// Those that match no original.
    unmatched: usize,
    original_earlier: usize,
    suspect_earlier: usize,
    /// The copies whose dates wait for the user to confirm what a file suggests.
    unconfirmed_dates: usize,
    /// The copies that are dated before all their sources.
    pub(super) older: usize,
    /// The chance matches that a suspect can expect, as close as each copy that is no repeat.
    expected: Vec<f64>,
    /// The same for the weakest copy.
    weakest: f64,
    unread_originals: Option<String>,
    /// False for a case of format 2, which keeps its words.
    is_judged_whole: bool,
}

impl Overview {
    /// The totals of a case as it now stands.
    pub fn of(case: &Case) -> Self {
        let mut overview = Self {
            suspects: case.entries.len(),
            not_checked: Gap::count(&case.gaps),
            unread_originals: case.coverage.unread_originals(),
            is_judged_whole: case.coverage.scrutiny.is_some(),
            ..Self::default()
        };
        for entry in &case.entries {
            overview.flawed += usize::from(entry.flaw.is_some());
            overview.repeats += usize::from(entry.repeats.is_some());
            overview.looks += usize::from(entry.asks_for_a_look());
            match entry.standing() {
                Standing::Copy => overview.count_copy(entry, case),
                Standing::WeakLead => overview.weak_leads += 1,
                Standing::Related => overview.related += 1,
                Standing::Dismissed => overview.dismissed += 1,
                Standing::NotChecked => overview.not_checked += 1,
                Standing::Repeat | Standing::Clear => overview.unmatched += 1,
            }
        }
        overview.expected.sort_unstable_by(f64::total_cmp);
        overview
    }

    fn count_copy(&mut self, entry: &Entry, case: &Case) {
        let Some(found) = &entry.found else { return };
        *self.kinds.entry(found.finding.kind).or_default() += 1;
        self.confirmed += usize::from(entry.decision == Decision::Confirmed);
        let earlier = found.dates.as_ref().and_then(|dates| dates.earlier);
        self.original_earlier += usize::from(earlier == Some(Role::Original));
        let has_dates = || [&found.original, &entry.suspect].iter().all(|it| has_date(it, case));
        self.unconfirmed_dates += usize::from(found.dates.is_none() && has_dates());
        if earlier == Some(Role::Suspect) {
            self.suspect_earlier += 1;
            self.older += usize::from(self.is_judged_whole && entry.is_older());
        }
        self.weakest = self.weakest.max(found.finding.expected);
        let repeated = entry.repeats.and_then(|earlier| case.entries.get(earlier));
        if repeated.is_none_or(|earlier| earlier.standing() != Standing::Copy) {
            self.expected.push(found.finding.expected);
        }
    }

    /// The copies of all kinds.
    pub fn copies(&self) -> usize {
        self.kinds.values().sum()
    }

    /// The [total](Self::total), and after it any [cautions](Self::cautions).
    pub fn headline(&self) -> String {
        self.cautions()
            .map_or_else(|| self.total(), |cautions| format!("{}. {cautions}", self.total()))
    }

    /// "135 of 200 puzzles are copies", or "18 copies, 8 without a match, 26 not checked", with no
    /// full stop.
    pub fn total(&self) -> String {
        let (copies, are_all_older) =
            (self.copies(), self.older > 0 && self.older == self.copies());
        if self.not_checked == 0 && !are_all_older {
            return Self::plain_total(copies, self.suspects);
        }
        let [copy, several] = if are_all_older { ["match", "matches"] } else { ["copy", "copies"] };
        let parts = [
            (copies, copy, several),
            (self.weak_leads, "weak lead", "weak leads"),
            (self.related, "related", "related"),
            (self.dismissed, "dismissed", "dismissed"),
            (self.unmatched, "without a match", "without a match"),
            (self.not_checked, "not checked", "not checked"),
        ];
        let total = match (named(parts), self.not_checked) {
            (_, 0) if self.suspects == 1 => "The puzzle matches".into(),
            (_, 0) => format!(
                "{} among {} puzzles",
                counted(copies, copy, several),
                grouped(self.suspects)
            ),
            (parts, all) if parts.len() == 1 => {
                counted(all, "puzzle not checked", "puzzles not checked")
            }
            (parts, _) => parts.join(", "),
        };
        total + if are_all_older { ", but Suspect is the older" } else { "" }
    }

    /// The total of a book that was all checked.
    pub(crate) fn plain_total(copies: usize, suspects: usize) -> String {
        match (copies, suspects) {
            (0, 1) => "No copy found".into(),
            (1, 1) => "The puzzle is a copy".into(),
            (0, _) => format!("No copies among {} puzzles", grouped(suspects)),
            (1, _) => format!("1 of {} puzzles is a copy", grouped(suspects)),
            _ => format!("{} of {} puzzles are copies", grouped(copies), grouped(suspects)),
        }
    }

    /// What the total must not be read without, in a sentence or a few.
    pub fn cautions(&self) -> Option<String> {
        let older = (1..self.copies())
            .contains(&self.older)
            .then(|| format!("In {} of the copies, Suspect is the older.", grouped(self.older)));
        let looks =
            named([(self.looks, "weak lead asks for a look.", "weak leads ask for a look.")]);
        let repeats = named([(self.repeats, "repeats an earlier one.", "repeat earlier ones.")]);
        let repeats = repeats.iter().map(|it| format!("Among the puzzles in question, {it}"));
        let others = looks.into_iter().chain(repeats);
        let all: Vec<String> =
            older.into_iter().chain(others).chain(self.unread_originals.clone()).collect();
        (!all.is_empty()).then(|| all.join(" "))
    }

    /// Whether every puzzle of both sides was read and searched.
    pub fn is_complete(&self) -> bool {
        self.not_checked == 0 && self.unread_originals.is_none()
    }

    /// What a kind of copy is, for a reader who has seen none.
    pub fn meaning(kind: FindingKind) -> &'static str {
        match kind {
            FindingKind::Identical => "The same puzzle as it stands",
            FindingKind::Similar => "The same puzzle, turned, rearranged or relabelled",
            FindingKind::NearCopy => "The same puzzle, apart from a few edits",
            FindingKind::SameSolution => "Other clues for the same solved grid",
            FindingKind::KeepsGivens => "Nearly all givens of the one stand in the other",
            FindingKind::KeepsClues => "Nearly all clues of the one stand in the other",
            FindingKind::NearSolution => "Solved grids that differ in only a few cells",
            FindingKind::WeakLead
            | FindingKind::Related
            | FindingKind::TooFewGivens
            | FindingKind::NotChecked
            | FindingKind::None => "Not shown to be a copy",
        }
    }

    /// How many suspects are not proper puzzles, in a sentence, if any are not.
    pub fn flaws(&self) -> Option<String> {
        let flawed = counted(
            self.flawed,
            "suspect is not a proper puzzle",
            "suspects are not proper puzzles",
        );
        (self.flawed > 0).then(|| flawed + ".")
    }

    /// What else there is, in a sentence, if there is anything.
    pub fn others(&self) -> Option<String> {
        let parts = [
            (
                self.weak_leads,
                "weak lead, which is not evidence",
                "weak leads, which are not evidence",
            ),
            (self.related, "related layout", "related layouts"),
            (self.dismissed, "dismissed match", "dismissed matches"),
        ];
        let named = named(parts);
        (!named.is_empty()).then(|| format!("Not counted: {}.", named.join("; ")))
    }

    /// What chance would bring, if there are any copies.
    pub fn chance(&self) -> Option<String> {
        let expected = self.weakest * self.suspects as f64;
        let books = if self.suspects == 1 { "puzzles" } else { "books of this size" };
        let count = match expected < 0.01 {
            true => "Chance is not a likely explanation.".into(),
            false => format!("Chance alone would bring {} such matches.", roughly(expected)),
        };
        let (odds, how_many) = match self.expected.len() {
            2.. if self.is_judged_whole => (self.odds_of_as_many(), "as many"),
            _ => (expected, "even one"),
        };
        (self.copies() > 0).then(|| match odds < 0.1 {
            true => format!(
                "{count} Fewer than {} unrelated {books} would have {how_many}.",
                one_in(odds)
            ),
            false => count,
        })
    }

    /// The same for a reader with no time, if chance is out of the question.
    pub fn chance_in_short(&self) -> Option<String> {
        let odds = match self.expected.len() {
            2.. if self.is_judged_whole => self.odds_of_as_many(),
            _ => self.weakest * self.suspects as f64,
        };
        let what = if self.copies() == 1 { "such a match" } else { "so many matches" };
        (self.copies() > 0 && odds < 0.1).then(|| {
            format!("The chance of {what} between unrelated puzzles is under {}.", one_in(odds))
        })
    }

    /// At most the chance that an unrelated book has as many matches as close. Where one is
    /// expected λ times, k come at most λ^k / k! of the time. That holds for the strongest k of any
    /// number, and the least bound is multiplied by the numbers tried.
    fn odds_of_as_many(&self) -> f64 {
        let (mut factorial, mut least) = (0.0, 0.0_f64);
        for (count, expected) in (1..).map(f64::from).zip(&self.expected) {
            factorial += count.ln();
            least = least.min(count * (expected * self.suspects as f64).ln() - factorial);
        }
        least.exp() * self.expected.len() as f64
    }

    /// What the dates of the copies say, if there are any.
    pub fn dates(&self) -> Option<String> {
        let copies = self.copies();
        let undecided =
            copies - self.original_earlier - self.suspect_earlier - self.unconfirmed_dates;
        let share = |count: usize| match count {
            _ if copies == 1 => String::new(),
            _ if count == copies => " in every pair".into(),
            _ => format!(" in {}", counted(count, "pair", "pairs")),
        };
        let parts = [
            (self.original_earlier, "Original is dated earlier"),
            (self.suspect_earlier, "Suspect is dated earlier"),
            (undecided, "The dates are missing, equal or unclear"),
        ];
        let said = parts
            .into_iter()
            .filter(|part| part.0 > 0)
            .map(|(count, what)| format!("{what}{}.", share(count)));
        let unconfirmed = (self.unconfirmed_dates > 0).then(|| {
            let which = if self.unconfirmed_dates < copies { "Some" } else { "The" };
            format!(
                "{which} dates are only what the files suggest, and count once they are confirmed."
            )
        });
        (copies > 0).then(|| said.chain(unconfirmed).collect::<Vec<_>>().join(" "))
    }
}

/// Whether a puzzle has a date, if only one that its book's file suggests.
fn has_date(placed: &Placed, case: &Case) -> bool {
    let own = case.collections().find(|it| placed.is_in(it.id));
    let suggested = || own?.books.of(&placed.record)?.imprint.get(BookDetail::Date);
    placed.record.details().get(Detail::Date).or_else(suggested).is_some()
}

/// Each count that is not 0, with the words that fit it.
fn named<const PARTS: usize>(parts: [(usize, &str, &str); PARTS]) -> Vec<String> {
    let counts = parts.into_iter().filter(|part| part.0 > 0);
    counts.map(|(count, one, many)| counted(count, one, many)).collect()
}
