//! The clue editor at work on one of the two grids.

use std::rc::Rc;

use samedoku_puzzle::Role;

use super::{CompareState, Effects};
use crate::state::clue_editor::{ClueEditor, EditorAction};
use crate::state::history::Direction;
use crate::state::store::HistoryEntry;

/// All that is drawn while the editor is open is one step of the page's own history.
#[derive(Clone, Debug)]
pub struct ClueEditing {
    pub role: Role,
    pub editor: Rc<ClueEditor>,
    /// Whether that step has been made.
    has_step: bool,
}

impl CompareState {
    pub fn clue_editing(&self) -> Option<&ClueEditing> {
        self.clue_editing.as_ref()
    }

    pub(super) fn open_clues(&mut self, role: Role) -> Effects {
        let editor = Rc::new(ClueEditor::new(self.version().puzzle(role).clone()));
        self.clue_editing = Some(ClueEditing { role, editor, has_step: false });
        Vec::new()
    }

    pub(super) fn edit_clues(&mut self, action: EditorAction) -> Effects {
        let Some(mut editing) = self.clue_editing.take() else { return Vec::new() };
        Rc::make_mut(&mut editing.editor).apply(action);
        let (role, puzzle, mut effects) = (editing.role, editing.editor.puzzle(), Vec::new());
        if puzzle != self.version().puzzle(role) {
            if editing.has_step {
                self.history.travel(Direction::Undo);
            }
            editing.has_step = puzzle != self.version().puzzle(role);
            effects = self.change(HistoryEntry::Same, |version| version.redraw(role, puzzle));
        }
        self.clue_editing = Some(editing);
        effects
    }

    /// Cells that are marked for a clue become that clue.
    pub(super) fn close_clues(&mut self) -> Effects {
        let effects = self.edit_clues(EditorAction::Finish);
        self.clue_editing = None;
        effects
    }
}
