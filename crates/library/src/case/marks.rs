//! The user's work on a case, and how it passes to another run or state of it.

use std::collections::{HashMap, VecDeque};

use super::entry::{Decision, Entry};
use super::model::{Case, Claim};
use crate::collection::Timestamp;
use crate::placed::Placed;
use crate::stamps::Field;

impl Case {
    /// Stamps what differs from the state `before`, which has the same entries.
    pub(crate) fn note_changes(&mut self, before: &Self, now: Timestamp) {
        self.stamps.note_changed([(Field::Name, self.name != before.name)], now);
        self.stamps.note_changed([(Field::Purpose, self.submissions != before.submissions)], now);
        for (checked, before) in self.collections_mut().zip(before.collections()) {
            let described =
                Vec::from_iter(before.books.later_in(&checked.books).into_iter().cloned());
            for book in described {
                checked.books.describe(&book, now.max(book.confirmed_at));
            }
        }
        self.stamps.note_changed(self.claim.changes(&before.claim), now);
        for (entry, before) in self.entries.iter_mut().zip(&before.entries) {
            entry.stamps.note_changed(entry.changes(before.decision, &before.note), now);
        }
    }

    /// A case of format 2 has no stamps, so all that is set counts from when it was saved.
    pub(crate) fn stamp_format2(&mut self, saved_at: Timestamp) {
        if self.stamps.at(Field::Run) > 0 {
            return;
        }
        self.stamps.note_changed([(Field::Run, true), (Field::Name, true)], saved_at);
        self.stamps.note_changed(self.claim.changes(&Claim::default()), saved_at);
        for entry in &mut self.entries {
            entry.stamps.note_changed(entry.changes(Decision::Open, ""), saved_at);
        }
    }

    /// The later run of two states of a case, with the later of each mark.
    pub(crate) fn merged(self, other: Self) -> Self {
        let is_later = other.stamps.at(Field::Run) > self.stamps.at(Field::Run);
        let (mut later, earlier) = if is_later { (other, self) } else { (self, other) };
        later.take_later_marks(&earlier);
        later
    }

    /// Takes the name, the claim and the marks from a case of the same book, where that set them
    /// later. Says how many of its decisions were about pairs that this one does not have.
    pub(crate) fn take_later_marks(&mut self, other: &Self) -> usize {
        for field in self.stamps.take_later(&other.stamps) {
            match field {
                Field::Name => self.name.clone_from(&other.name),
                Field::Claimant => self.claim.claimant.clone_from(&other.claim.claimant),
                Field::Contact => self.claim.contact.clone_from(&other.claim.contact),
                Field::Purpose => self.submissions = other.submissions,
                Field::Statement => self.claim.statement.clone_from(&other.claim.statement),
                _ => {}
            }
        }
        other.collections().for_each(|other| self.take_later_books(other.id, &other.books));
        self.received = self.received.take().or_else(|| other.received.clone());
        let mut lapsed = 0;
        for (number, other) in self.counterparts(other) {
            let entry = &mut self.entries[number];
            entry.take_later_marks(other);
            lapsed += usize::from(other.decision != Decision::Open && !entry.has_pair_of(other));
        }
        lapsed
    }

    /// Each entry's number, with the entry of its suspect in another case. In between, puzzles may
    /// have been added to the book, removed from it, or corrected against their pictures.
    fn counterparts<'a>(&self, other: &'a Self) -> Vec<(usize, &'a Entry)> {
        let place = |entry: &Entry| entry.suspect.record.origin().place();
        let key = |entry: &Entry| (place(entry), entry.suspect.record.puzzle().clone());
        let mut by_key: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (number, entry) in other.entries.iter().enumerate() {
            by_key.entry(key(entry)).or_default().push_back(number);
        }
        let mut unpaired: Vec<Option<&Entry>> = other.entries.iter().map(Some).collect();
        let same = |entry| unpaired[by_key.get_mut(&key(entry))?.pop_front()?].take();
        let same: Vec<_> = self.entries.iter().map(same).collect();
        let pair = |(number, same): (usize, Option<&'a Entry>)| {
            let is_corrected = |other: &&Entry| {
                other.suspect.record.origin().picture().is_some()
                    && place(other) == place(&self.entries[number])
            };
            Some((number, same.or_else(|| unpaired.get(number)?.filter(is_corrected))?))
        };
        same.into_iter().enumerate().filter_map(pair).collect()
    }

    /// Its notes that a later state has neither kept nor added to, each after its puzzle's title.
    pub(crate) fn notes_lost_in(&self, later: &Self) -> Vec<(String, &str)> {
        let pairs = later.counterparts(self).into_iter();
        let lost = pairs.filter(|(number, own)| !later.entries[*number].note.contains(&own.note));
        lost.map(|(_, own)| (own.suspect.title(), &*own.note)).collect()
    }

    /// Every suspect and every original that it holds.
    pub fn puzzles_mut(&mut self) -> impl Iterator<Item = &mut Placed> {
        self.entries.iter_mut().flat_map(|Entry { suspect, found, .. }| {
            let found = found.iter_mut();
            let originals = found.flat_map(|it| it.sources.iter_mut().chain([&mut it.original]));
            originals.chain([suspect])
        })
    }
}

impl Claim {
    fn changes(&self, before: &Self) -> [(Field, bool); 3] {
        [
            (Field::Claimant, self.claimant != before.claimant),
            (Field::Contact, self.contact != before.contact),
            (Field::Statement, self.statement != before.statement),
        ]
    }
}

impl Entry {
    fn changes(&self, decision: Decision, note: &str) -> [(Field, bool); 2] {
        [(Field::Decision, self.decision != decision), (Field::Note, self.note != note)]
    }

    /// A decision was about one pair, so it lapses where the match is now with another puzzle.
    fn take_later_marks(&mut self, other: &Self) {
        if self.archived_in.is_none() && other.archived_in.is_some() {
            // It keeps that result, or it would be found in the archive as a copy of itself. That
            // holds after it was taken back too, since a restore then returns it to the archive.
            let own = std::mem::replace(self, other.clone());
            return self.take_later_marks(&own);
        }
        for field in self.stamps.take_later(&other.stamps) {
            match field {
                Field::Note => self.note.clone_from(&other.note),
                Field::Decision if self.has_pair_of(other) => self.decision = other.decision,
                Field::Acceptance => self.archived_in.clone_from(&other.archived_in),
                _ => {}
            }
        }
    }

    fn has_pair_of(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|entry| {
            let found = entry.found.as_ref()?;
            Some([&found.original, &entry.suspect].map(|placed| placed.record.puzzle()))
        });
        own == other
    }
}
