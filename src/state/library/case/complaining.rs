//! The three steps from a case to a complaint.

use samedoku_library::case::{Bibliography, Change, CitedBook};
use samedoku_puzzle::Role;
use samedoku_workers::library::PrepareComplaint;
use serde::{Deserialize, Serialize};

use super::{AfterSaving, CaseDialog, CaseState};
use crate::state::library::focus::{FocusTarget, focus};
use crate::state::library::shared::Shared;
use crate::state::library::task::Effects;
use crate::state::store::Effect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub enum ComplaintStep {
    Books,
    Sender,
    Send,
}

impl CaseState {
    /// Goes to a step. The links of what it prepares lead to `app_address`.
    pub(super) fn go_to_step(
        &mut self,
        step: ComplaintStep,
        app_address: String,
        shared: &mut Shared,
    ) -> Option<Effects> {
        let (case, mut effects) = (self.open.clone()?, Vec::new());
        match self.dialog.replace(CaseDialog::Complaint(step)) {
            Some(CaseDialog::Complaint(ComplaintStep::Books)) => {
                let books = Bibliography::of(&case);
                let shown = Role::ALL.into_iter().flat_map(|role| books.with_copies(role));
                effects = self.confirm(shown, shared);
            }
            Some(CaseDialog::Complaint(_)) => {}
            // Nothing is declared for the user, not even what they declared before.
            _ => self.declarations = Default::default(),
        }
        (self.prepared, shared.messages.remark) = (None, None);
        if step == ComplaintStep::Send {
            let declarations = self.declarations.clone();
            let job = PrepareComplaint { case: case.id, declarations, app_address };
            self.waiting = Some(AfterSaving::Complaint(job));
            effects.extend(self.send_next(shared));
        }
        effects.extend([focus(FocusTarget::Step), Effect::BringIntoView(FocusTarget::Step.id())]);
        Some(effects)
    }

    /// Takes the details of some books, which the user has seen, as the user's own.
    pub(super) fn confirm<'a>(
        &mut self,
        shown: impl Iterator<Item = &'a CitedBook>,
        shared: &Shared,
    ) -> Effects {
        let suggested = shown.filter(|it| !it.book.is_confirmed());
        let changes = suggested.map(|it| Change::Book(it.collection, it.book.clone().into()));
        changes.filter_map(|change| self.change_case(change, shared)).flatten().collect()
    }

    /// What was declared is not kept, so the step that asks for it comes again.
    pub(in crate::state::library) fn prepare_for_reload(&mut self) {
        if let Some(CaseDialog::Complaint(step @ ComplaintStep::Send)) = &mut self.dialog {
            *step = ComplaintStep::Sender;
        }
    }
}
