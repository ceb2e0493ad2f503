//! When the user last set each field of something. Of two states, each field's later value counts.

use std::collections::BTreeMap;

use samedoku_puzzle::{Detail, Details};
use serde::{Deserialize, Serialize};

use crate::collection::Timestamp;

/// Something of a collection, a record, a case or an entry that is set by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Field {
    Name,
    Detail(Detail),
    Ownership,
    /// A collection's gaps were forgotten.
    Gaps,
    /// A record's puzzle, with the check of its picture.
    Puzzle,
    /// A record, or an entry's puzzle, went from a book into an archive.
    Acceptance,
    /// A case's findings.
    Run,
    Claimant,
    Contact,
    Statement,
    /// Whether a case is one of submissions.
    Purpose,
    Decision,
    Note,
}

/// When some fields were set. One that the user never set has no stamp, and so overrides nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamps(pub(crate) BTreeMap<Field, Timestamp>);

impl Stamps {
    /// Format 2 has one time for all, or 0. It is given to `field` and to the details that are known.
    pub(crate) fn of_format2(time: Timestamp, field: Field, details: &Details) -> Self {
        let fields = details.iter().map(|(detail, _)| Field::Detail(detail)).chain([field]);
        Self(fields.filter(|_| time > 0).map(|field| (field, time)).collect())
    }

    /// 0 for a field that was never set.
    pub(crate) fn at(&self, field: Field) -> Timestamp {
        self.0.get(&field).copied().unwrap_or(0)
    }

    pub(crate) fn latest(&self) -> Timestamp {
        self.0.values().copied().max().unwrap_or(0)
    }

    /// The stamp rises even where the clock has been put back.
    pub(crate) fn note(&mut self, field: Field, now: Timestamp) {
        self.0.insert(field, now.max(self.at(field).saturating_add(1)));
    }

    /// Notes each field that has changed.
    pub(crate) fn note_changed(
        &mut self,
        fields: impl IntoIterator<Item = (Field, bool)>,
        now: Timestamp,
    ) {
        let changed = fields.into_iter().filter(|&(_, has_changed)| has_changed);
        changed.for_each(|(field, _)| self.note(field, now));
    }

    pub(crate) fn has_later_than(&self, other: &Self) -> bool {
        self.0.iter().any(|(&field, &time)| time > other.at(field))
    }

    /// Takes the stamps that are later in `other`, and says whose values must follow.
    pub(crate) fn take_later(&mut self, other: &Self) -> Vec<Field> {
        let later = other.0.iter().filter(|&(&field, &time)| time > self.at(field));
        let later: Vec<_> = later.map(|(&field, &time)| (field, time)).collect();
        self.0.extend(later.iter().copied());
        later.into_iter().map(|(field, _)| field).collect()
    }
}

/// For each detail, whether it differs.
pub(crate) fn changed_details(before: &Details, after: &Details) -> [(Field, bool); 4] {
    Detail::ALL.map(|detail| (Field::Detail(detail), before.get(detail) != after.get(detail)))
}
