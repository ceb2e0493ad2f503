//! The lists of a case, and where the user is in them.

use samedoku_library::case::{Case, Entry, Rebuttal, Standing};
use samedoku_library::{Gap, Id};
use serde::{Deserialize, Serialize};

/// The rows on one page.
pub const ROWS: usize = 12;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bookmark {
    pub(super) case: Option<Id>,
    pub list: List,
    /// The position in that list of the first row on show.
    pub first: usize,
    /// The entry whose row was opened in Compare, until the user is back.
    pub(super) opened: Option<usize>,
}

/// The lists into which a case's suspects fall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum List {
    #[default]
    Copies,
    WeakLeads,
    Related,
    NotChecked,
    Repeats,
    Others,
    /// These three are all the lists of a dossier that was sent to the user.
    Unanswered,
    Answered,
    Unproven,
}

impl List {
    pub const ALL: [Self; 9] = [
        Self::Copies,
        Self::WeakLeads,
        Self::Related,
        Self::NotChecked,
        Self::Repeats,
        Self::Others,
        Self::Unanswered,
        Self::Answered,
        Self::Unproven,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Copies => "Copies",
            Self::WeakLeads => "Weak leads",
            Self::Related => "Related",
            Self::NotChecked => "Not checked",
            Self::Repeats => "Repeats",
            Self::Others => "No match",
            Self::Unanswered => "Without a source",
            Self::Answered => "Answered by a source",
            Self::Unproven => "Not shown to be copies",
        }
    }

    /// Whether its rows are matches, to be decided on.
    pub fn is_of_matches(self) -> bool {
        matches!(
            self,
            Self::Copies | Self::WeakLeads | Self::Related | Self::Unanswered | Self::Answered
        )
    }

    fn of_exhibit(entry: &Entry, answer: Rebuttal) -> Self {
        match answer {
            Rebuttal::Public(_) | Rebuttal::Earlier(_) => Self::Answered,
            _ if answer == Rebuttal::NoCopy || entry.found.is_none() => Self::Unproven,
            _ => Self::Unanswered,
        }
    }

    /// The numbers of its entries: the strongest first, or else the flawed ones. Exhibits keep
    /// their order.
    pub fn entries(self, case: &Case) -> Vec<usize> {
        let those = |is_listed: fn(&Entry) -> bool| -> Vec<usize> {
            (0..case.entries.len()).filter(|&number| is_listed(&case.entries[number])).collect()
        };
        match self {
            Self::Unanswered | Self::Answered | Self::Unproven => {
                let exhibits = case.entries.iter().zip(case.answers()).enumerate();
                let own = exhibits.filter(|(_, it)| Self::of_exhibit(it.0, it.1) == self);
                own.map(|(number, _)| number).collect()
            }
            _ if case.received.is_some() => Vec::new(),
            Self::Copies => case.copies(),
            Self::WeakLeads => case.weak_leads(),
            Self::Related => case.related(),
            Self::NotChecked => those(|entry| entry.standing() == Standing::NotChecked),
            Self::Repeats => those(|entry| entry.repeats.is_some()),
            Self::Others => {
                let mut others =
                    those(|entry| matches!(entry.standing(), Standing::Clear | Standing::Repeat));
                others.sort_by_key(|&number| case.entries[number].flaw.is_none());
                others
            }
        }
    }

    /// What was skipped of the book, where that belongs in this list.
    pub fn gaps(self, case: &Case) -> &[Gap] {
        if self == Self::NotChecked { &case.gaps } else { &[] }
    }
}

impl Bookmark {
    /// The list on show, its entries, and the position of the first row. An empty list gives way to
    /// the first that is not.
    pub fn page(&self, case: &Case) -> (List, Vec<usize>, usize) {
        let mut lists =
            [self.list].into_iter().chain(List::ALL).map(|list| (list, list.entries(case)));
        let (list, entries) = lists
            .find(|(list, entries)| !entries.is_empty() || !list.gaps(case).is_empty())
            .unwrap_or_default();
        let first = self.first.min(entries.len().saturating_sub(1)) / ROWS * ROWS;
        (list, entries, first)
    }
}
