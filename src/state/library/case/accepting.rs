//! Choosing which of a case's puzzles go into which archive.

use std::collections::BTreeSet;

use samedoku_library::case::Case;
use samedoku_library::{Collection, Destination, Id};
use samedoku_puzzle::Ownership;
use samedoku_solver::wording::counted;
use samedoku_workers::library::Acceptance;
use serde::{Deserialize, Serialize};

use super::{AfterSaving, CaseDialog, CaseState};
use crate::state::library::filing::FilingAction;
use crate::state::library::focus::{FocusTarget, focus};
use crate::state::library::shared::Shared;
use crate::state::library::task::{Effects, send};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Accepting {
    /// `None` is a new collection.
    pub archive: Option<Id>,
    pub name: String,
    /// Acceptable entries that are to stay out.
    pub unticked: BTreeSet<usize>,
}

impl CaseState {
    /// Which puzzles of a case are to be accepted, and into what.
    pub fn accepting(&self, case: &Case, shared: &Shared) -> Accepting {
        if let Some(chosen) = self.accepting.get(&case.id) {
            let archive = chosen.archive.filter(|&id| shared.collection(id).is_some());
            return Accepting { archive, ..chosen.clone() };
        }
        let is_own = |it: &&Collection| it.ownership != Ownership::Public && !it.is_sample();
        let mut originals = case.originals.iter().filter_map(|it| shared.collection(it.id));
        let archive = originals.find(is_own).map(|archive| archive.id);
        Accepting { archive, name: "Archive".into(), unticked: [].into() }
    }

    pub(super) fn archive(&mut self, shared: &Shared) -> Option<Effects> {
        self.dialog.take_if(|dialog| *dialog == CaseDialog::Archive)?;
        let case = self.open.as_ref()?;
        let (accepting, mut accepted) = (self.accepting(case, shared), case.acceptable());
        accepted.retain(|entry| !accepting.unticked.contains(entry));
        let archive =
            accepting.archive.map_or(Destination::New(accepting.name), Destination::Existing);
        self.waiting = Some(AfterSaving::Move(Acceptance::Accept(case.id, accepted, archive)));
        Some(self.send_next(shared))
    }

    pub(super) fn note_moved(
        &mut self,
        job: Acceptance,
        count: usize,
        shared: &mut Shared,
    ) -> Effects {
        let puzzles = counted(count, "puzzle", "puzzles");
        shared.remark(match job {
            Acceptance::Accept(case, ..) => {
                self.accepting.remove(&case);
                format!("Added {puzzles} to the archive.")
            }
            Acceptance::TakeBack(_) => format!("Took {puzzles} back out of the archive."),
        });
        self.is_stale = true;
        vec![focus(FocusTarget::Status), send(FilingAction::Finished)]
    }
}
