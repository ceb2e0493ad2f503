//! The two puzzles as they stand between two changes, and the changes themselves.

use std::rc::Rc;

use samedoku_puzzle::{Both, Detail, Details, Parts, Puzzle, Record, Role};
use serde::{Deserialize, Serialize};

use super::cursor::{Cursor, Edit};

/// One step of the undo history.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Version {
    pub records: Rc<Both<Record>>,
    pub provenance: Both<Provenance>,
    /// The key that led here, so that undo and redo can take the cursor along.
    pub keystroke: Option<Keystroke>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keystroke {
    pub role: Role,
    pub before: Cursor,
    pub after: Cursor,
}

/// How a record came onto the page, and what the user has added since.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Provenance {
    pub way: Way,
    arrived_as: Puzzle,
    typed_details: Vec<Detail>,
    pub remark: Option<Remark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    #[default]
    Typed,
    Read,
    Link,
    Example,
    Disguise,
}

/// What became of the details when the puzzle was replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    TypedDetailsKept,
    OldDetailsDropped,
}

impl Version {
    pub fn new(records: Both<Record>, way: Way) -> Self {
        let mut version = Self::default();
        for role in Role::ALL {
            version.replace(role, records[role].clone(), way);
        }
        version
    }

    pub fn puzzle(&self, role: Role) -> &Puzzle {
        self.records[role].puzzle()
    }

    /// Whether its cells, clues, regions or rules have changed since it came.
    pub fn is_edited(&self, role: Role) -> bool {
        let (now, then) = (self.puzzle(role), &self.provenance[role].arrived_as);
        now.givens() != then.givens()
            || now.clues() != then.clues()
            || now.regions() != then.regions()
            || now.rules().global() != then.rules().global()
    }

    /// The records as reports and links cite them. One that names its file, or came with details,
    /// says if it was edited since.
    pub fn cited(&self) -> Rc<Both<Record>> {
        let mut records = self.records.clone();
        for role in Role::ALL {
            let (record, provenance) = (&self.records[role], &self.provenance[role]);
            let is_changed = *record.puzzle() != provenance.arrived_as;
            let is_attributed = record.origin().file().is_some()
                || record.details().iter().any(|(it, _)| !provenance.typed_details.contains(&it));
            // A picture's digits are edited to match it, and its cut-out shows whether they do.
            if is_changed && is_attributed && record.origin().picture().is_none() {
                Rc::make_mut(&mut records)[role].warn("It was edited by hand after it was read.");
            }
        }
        records
    }

    /// Where a puzzle goes that was aimed at neither grid: where it overwrites least.
    pub fn free_role(&self) -> Role {
        let is_users = |role| self.provenance[role].way == Way::Read || self.is_edited(role);
        let empty = Role::ALL.into_iter().find(|&role| self.puzzle(role).is_empty());
        empty.or(Role::ALL.into_iter().find(|&role| !is_users(role))).unwrap_or(Role::Suspect)
    }

    /// Leaves nothing of the record that was there.
    pub fn replace(&mut self, role: Role, record: Record, way: Way) {
        let arrived_as = record.puzzle().clone();
        self.provenance[role] = Provenance { way, arrived_as, ..Provenance::default() };
        *self.record_mut(role) = record;
    }

    /// Puts in a puzzle that was read, and keeps the details that may have been meant for it.
    pub fn receive(&mut self, role: Role, mut record: Record) {
        let former = &self.records[role];
        let is_same = former.puzzle().is_empty() || former.puzzle() == record.puzzle();
        let is_placeholder = self.provenance[role].way == Way::Example && !self.is_edited(role);
        let own = record.details().clone();
        let mut typed = self.provenance[role].typed_details.clone();
        if !is_same && !is_placeholder {
            typed.retain(|&detail| own.get(detail).is_none());
        }
        let mut details = only(former.details(), &typed);
        let is_doubtful = !is_same && !is_placeholder && !details.is_empty();
        details.complete_from(&own);
        // A link's details may have been typed. Those of a file or a paste go with it.
        let is_linked = self.provenance[role].way == Way::Link && former.origin().file().is_none();
        if is_same && is_linked {
            details.complete_from(former.details());
        }
        *record.details_mut() = details;
        self.replace(role, record, Way::Read);
        self.provenance[role].typed_details = typed;
        self.provenance[role].remark = is_doubtful.then_some(Remark::TypedDetailsKept);
    }

    pub fn edit(&mut self, role: Role, Edit { cell, digit }: Edit) {
        self.record_mut(role).set_given(cell, digit);
        if is_typed_over(&self.provenance[role].arrived_as, self.puzzle(role)) {
            self.disown(role);
        }
    }

    /// Changes the puzzle, and keeps what is known about it.
    pub fn set_puzzle(&mut self, role: Role, puzzle: Puzzle) {
        self.record_mut(role).set_puzzle(puzzle);
    }

    /// Takes a puzzle back from the clue editor. One of another size is another puzzle.
    pub fn redraw(&mut self, role: Role, puzzle: &Puzzle) {
        let former = self.puzzle(role).clone();
        if former.size() != puzzle.size() {
            self.disown(role);
        }
        self.record_mut(role).redraw(puzzle.clone());
        self.set_puzzle(role, puzzle.clone());
    }

    pub fn describe(&mut self, role: Role, detail: Detail, text: String) {
        self.record_mut(role).details_mut().set(detail, text);
        let provenance = &mut self.provenance[role];
        provenance.remark = None;
        if !provenance.typed_details.contains(&detail) {
            provenance.typed_details.push(detail);
        }
    }

    pub fn swap(&mut self) {
        self.records = Rc::new(Both::clone(&self.records).swapped());
        self.provenance = self.provenance.clone().swapped();
    }

    /// Forgets all that came with the puzzle which has been typed over, but for clues in view.
    fn disown(&mut self, role: Role) {
        let former = self.records[role].clone();
        let typed_details = std::mem::take(&mut self.provenance[role].typed_details);
        let record = Record::from(with_unread_clues(former.puzzle(), false))
            .with_details(only(former.details(), &typed_details));
        let has_lost = record.details() != former.details() || record.puzzle() != former.puzzle();
        let remark = has_lost.then_some(Remark::OldDetailsDropped);
        self.provenance[role] = Provenance { typed_details, remark, ..Provenance::default() };
        *self.record_mut(role) = record;
    }

    pub(super) fn record_mut(&mut self, role: Role) -> &mut Record {
        &mut Rc::make_mut(&mut self.records)[role]
    }
}

/// The puzzle, marked as having rules that are not on the page, or as having none.
pub fn with_unread_clues(puzzle: &Puzzle, has_unread_clues: bool) -> Puzzle {
    Puzzle::new(Parts { has_unread_clues, ..puzzle.to_parts() }).unwrap_or_else(|_| puzzle.clone())
}

/// Whether half of the givens are gone and more than a row's worth of cells differ. Mending slips
/// does not go so far, and neither does solving.
fn is_typed_over(former: &Puzzle, edited: &Puzzle) -> bool {
    let changes = former.givens().iter().zip(edited.givens()).filter(|(was, is)| was != is);
    let lost = changes.clone().filter(|&(&was, _)| was != 0).count();
    // Clues that stay in view keep it the same puzzle, whatever becomes of its few givens.
    let is_known_by_clues = !former.clues().is_empty() && !edited.clues().is_empty();
    !former.is_empty()
        && !is_known_by_clues
        && 2 * lost >= former.given_count()
        && changes.count() > former.size().side()
}

fn only(details: &Details, wanted: &[Detail]) -> Details {
    let kept = details.iter().filter(|(detail, _)| wanted.contains(detail));
    kept.fold(Details::default(), |details, (detail, text)| details.with(detail, text))
}
