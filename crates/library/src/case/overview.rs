//! The totals of a case, and the words for them that page, dossier and command line share.

use std::collections::BTreeMap;

use samedoku_classic::wording::{counted, grouped, roughly};
use samedoku_compare::FindingKind;
use samedoku_compare::words::one_in;
use samedoku_puzzle::Role;

use super::entry::{Decision, Standing};
use super::model::{Case, CaseSummary};

/// A case in numbers. Dismissed matches count only as dismissed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overview {
    /// The puzzles of the book.
    pub suspects: usize,
    /// The copies of each kind that there are any of, the closest kind first.
    pub kinds: BTreeMap<FindingKind, usize>,
    /// The copies that the user has confirmed.
    pub confirmed: usize,
    /// The matches that are no evidence.
    pub weak_leads: usize,
    /// The matches that the user has dismissed.
    pub dismissed: usize,
    /// The suspects that are not proper puzzles.
    pub flawed: usize,
    original_earlier: usize,
    suspect_earlier: usize,
    /// The chance matches that a suspect can expect, as close as the weakest copy.
    weakest: f64,
}

impl Overview {
    /// The totals of a case as it now stands.
    pub fn of(case: &Case) -> Self {
        let mut overview = Self { suspects: case.entries.len(), ..Self::default() };
        for entry in &case.entries {
            overview.flawed += usize::from(entry.flaw.is_some());
            match (entry.standing(), &entry.found) {
                (Standing::Copy, Some(found)) => {
                    *overview.kinds.entry(found.finding.kind).or_default() += 1;
                    overview.confirmed += usize::from(entry.decision == Decision::Confirmed);
                    let earlier = found.dates.as_ref().and_then(|dates| dates.earlier);
                    overview.original_earlier += usize::from(earlier == Some(Role::Original));
                    overview.suspect_earlier += usize::from(earlier == Some(Role::Suspect));
                    overview.weakest = overview.weakest.max(found.finding.expected);
                }
                (Standing::WeakLead, _) => overview.weak_leads += 1,
                (Standing::Dismissed, _) => overview.dismissed += 1,
                _ => {}
            }
        }
        overview
    }

    /// The copies of all kinds.
    pub fn copies(&self) -> usize {
        self.kinds.values().sum()
    }

    /// "135 of 200 puzzles are copies", with no full stop.
    pub fn headline(&self) -> String {
        headline(self.copies(), self.suspects)
    }

    /// What a kind of copy is, for a reader who has seen none.
    pub fn meaning(kind: FindingKind) -> &'static str {
        match kind {
            FindingKind::Identical => "The same puzzle as it stands",
            FindingKind::Similar => "The same puzzle, with lines moved or digits relabelled",
            FindingKind::NearCopy => "The same puzzle, apart from a few edits",
            FindingKind::SameSolution => "Other givens of the same solved grid",
            FindingKind::KeepsGivens => "Nearly all givens of the one stand in the other",
            FindingKind::NearSolution => "Solved grids that differ in only a few cells",
            FindingKind::WeakLead | FindingKind::TooFewGivens | FindingKind::None => "Not a copy",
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
            (self.dismissed, "dismissed match", "dismissed matches"),
        ];
        let named = parts
            .into_iter()
            .filter(|part| part.0 > 0)
            .map(|(count, one, many)| counted(count, one, many));
        let named: Vec<String> = named.collect();
        (!named.is_empty()).then(|| format!("Not counted: {}.", named.join("; ")))
    }

    /// How many such copies chance would bring, if there are any.
    pub fn chance(&self) -> Option<String> {
        let expected = self.weakest * self.suspects as f64;
        let (books, odds) =
            (if self.suspects == 1 { "puzzles" } else { "books of this size" }, one_in(expected));
        let count = format!("Chance alone would bring {} such matches.", roughly(expected));
        (self.copies() > 0).then(|| match expected < 0.1 {
            true => format!("{count} Fewer than {odds} unrelated {books} would have even one."),
            false => count,
        })
    }

    /// What the dates of the copies say, if there are any.
    pub fn dates(&self) -> Option<String> {
        let copies = self.copies();
        let undecided = copies - self.original_earlier - self.suspect_earlier;
        let share = |count: usize| match count {
            _ if copies == 1 => String::new(),
            _ if count == copies => format!(" in all {} pairs", grouped(copies)),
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
        (copies > 0).then(|| said.collect::<Vec<_>>().join(" "))
    }
}

fn headline(copies: usize, suspects: usize) -> String {
    match (copies, suspects) {
        (0, 1) => "No copy found".into(),
        (1, 1) => "The puzzle is a copy".into(),
        (0, _) => format!("No copies among {} puzzles", grouped(suspects)),
        (1, _) => format!("1 of {} puzzles is a copy", grouped(suspects)),
        _ => format!("{} of {} puzzles are copies", grouped(copies), grouped(suspects)),
    }
}

impl CaseSummary {
    /// As [`Overview::headline`].
    pub fn headline(&self) -> String {
        headline(self.copies, self.suspects)
    }
}
