//! Saving the user's work to a file, where the browser has not promised to keep its storage. Safari
//! deletes that after seven days without a visit.

use samedoku_workers::library::{Download, OfferedFile};
use serde::{Deserialize, Serialize};

use super::shared::Shared;
use super::task::{Channel, Effects, News, Task, ask};
use crate::state::store::Effect;

/// Long enough for what the user has just asked for to come first.
const AFTER_FINISHING_MS: u32 = 1_500;
/// Work that has lain so long counts as finished, since a tab can close without warning.
const AFTER_WORK_MS: u32 = 60_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Filing {
    /// Whether some work exists only in the browser's storage.
    is_due: bool,
}

#[derive(Debug)]
pub enum FilingAction {
    /// Such work has been stored, and more is likely to follow.
    Worked,
    /// The same for the last of it.
    Finished,
    /// The user has turned to something else.
    TurnedAway,
    TimeUp,
    Writing(News<OfferedFile>),
    Dismiss,
}

impl Filing {
    pub(super) fn apply(&mut self, action: FilingAction, shared: &mut Shared) -> Effects {
        self.is_due |= matches!(action, FilingAction::Worked | FilingAction::Finished);
        let wait = |ms| vec![Effect::Task(Task::WaitToFile(ms))];
        match action {
            FilingAction::Worked => return wait(AFTER_WORK_MS),
            FilingAction::Finished | FilingAction::TurnedAway if self.is_due => {
                return wait(AFTER_FINISHING_MS);
            }
            // The user may be making a backup just now.
            FilingAction::TimeUp if shared.work.is_some() => return wait(AFTER_FINISHING_MS),
            FilingAction::TimeUp => return self.file(shared).into_iter().collect(),
            FilingAction::Writing(News::Value(OfferedFile { name, url, .. })) => {
                shared.messages.filed_as = Some(name.clone());
                return vec![Effect::Task(Task::Save { name, url })];
            }
            FilingAction::Writing(News::Ended(Some(failure))) => {
                self.is_due = true;
                shared.report(Some(failure));
            }
            FilingAction::Dismiss => shared.messages.filed_as = None,
            _ => {}
        }
        Vec::new()
    }

    fn file(&mut self, shared: &Shared) -> Option<Effect<Task>> {
        let contents = shared.contents.as_ref()?;
        let is_kept = shared.is_persistent && contents.unsaved.is_none();
        let is_needed =
            std::mem::take(&mut self.is_due) && !is_kept && !contents.catalog.is_backed_up();
        is_needed.then(|| ask(Channel::Filing, Download::Backup, FilingAction::Writing))
    }
}
