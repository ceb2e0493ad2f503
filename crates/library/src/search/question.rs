//! What a search asks.

use samedoku_puzzle::{Record, Role};
use samedoku_solver::collection::{Criteria, audit_pairs};
use serde::{Deserialize, Serialize};

use crate::catalog::Catalog;
use crate::collection::{Collection, Home, spans};

/// What to look for, where, and what counts as a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// What to look for.
    pub subject: Subject,
    /// Where to look. Their puzzles are numbered from 0, one collection after another.
    pub targets: Vec<Collection>,
    /// What counts as a match, at a chosen distance. Without one, every test of a check is run.
    pub criteria: Option<Criteria>,
}

/// What to look for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    /// One puzzle.
    Puzzle(Box<Sought>),
    /// Each puzzle of a collection.
    Collection(Box<Collection>),
    /// Each puzzle of the one target.
    Audit,
}

/// A lone puzzle to look for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sought {
    /// The puzzle.
    pub record: Record,
    /// Where it is stored, if it is. It is no match for itself.
    pub home: Option<Home>,
    /// Its side in any match.
    pub role: Role,
}

impl From<Record> for Sought {
    fn from(record: Record) -> Self {
        Self { record, home: None, role: Role::Suspect }
    }
}

impl Question {
    /// The same question of the collections as they are named and described now, unless one of
    /// them is gone or has other grids.
    pub fn refreshed(&self, catalog: &Catalog) -> Option<Self> {
        let fresh = |old: &Collection| {
            catalog.collection(old.id).filter(|new| new.has_same_grids(old)).cloned()
        };
        let subject = match &self.subject {
            Subject::Collection(source) => Subject::Collection(fresh(source)?.into()),
            other => other.clone(),
        };
        let targets = self.targets.iter().map(fresh).collect::<Option<_>>()?;
        Some(Self { subject, targets, criteria: self.criteria })
    }

    /// Whether it looks for the puzzles of a collection in that same collection.
    pub fn is_audit(&self) -> bool {
        matches!(self.subject, Subject::Audit)
    }

    /// The collection whose puzzles are looked for, unless a lone puzzle is.
    pub(crate) fn source(&self) -> &[Collection] {
        match &self.subject {
            Subject::Puzzle(_) => &[],
            Subject::Collection(collection) => std::slice::from_ref(&**collection),
            Subject::Audit => &self.targets,
        }
    }

    /// The side that the puzzles looked for take. A search mostly asks whether they copy a stored
    /// puzzle; an audit, whether a later puzzle copies an earlier one.
    pub(crate) fn sought_role(&self) -> Role {
        match &self.subject {
            Subject::Puzzle(sought) => sought.role,
            Subject::Collection(_) => Role::Suspect,
            Subject::Audit => Role::Original,
        }
    }

    /// The number of a lone puzzle among the targets, if it is one of them.
    pub(crate) fn own_number(&self) -> Option<usize> {
        let Subject::Puzzle(sought) = &self.subject else { return None };
        let Home { collection, index } = sought.home?;
        let start =
            spans(&self.targets).into_iter().find(|span| span.collection.id == collection)?;
        (index < start.collection.puzzles).then_some(start.first + index)
    }

    /// How many puzzles are looked for.
    pub(crate) fn queries(&self) -> usize {
        self.source().first().map_or(1, |source| source.puzzles)
    }

    /// How many stored puzzles can be found.
    pub(crate) fn searched(&self) -> usize {
        self.targets.iter().map(|target| target.puzzles).sum()
    }

    pub(crate) fn pairs(&self) -> u64 {
        match self.subject {
            Subject::Audit => audit_pairs(self.searched()),
            _ => self.queries() as u64 * self.searched() as u64,
        }
    }
}
