//! Selecting, changing and removing a variant's clues.

use samedoku_puzzle::Role;

use super::action::ClueAction;
use super::{CompareState, Effects, clue_list_id, panel_id};
use crate::state::store::{Effect, HistoryEntry};

impl CompareState {
    /// The place of the selected clue. When that clue is removed, the selection passes to the next.
    pub fn selected_clue(&self, role: Role) -> Option<usize> {
        let last = self.version().puzzle(role).clues().len().checked_sub(1)?;
        Some(self.selected_clues[role]?.min(last))
    }

    pub(super) fn edit_clue(&mut self, role: Role, action: ClueAction) -> Effects {
        let (puzzle, selected) = (self.version().puzzle(role).clone(), self.selected_clue(role));
        let mut focus = Some(clue_list_id(role));
        let edited = match (action, selected) {
            (ClueAction::Select(index), _) => {
                self.selected_clues[role] = Some(index);
                None
            }
            (ClueAction::Finish, _) | (_, None) => {
                self.selected_clues[role] = None;
                None
            }
            (ClueAction::SetText(text), Some(index)) => {
                focus = None;
                let clue = puzzle.clues()[index].clone().with_typed_text(&text, puzzle.size());
                Some(puzzle.with_clue(index, Some(clue)))
            }
            (ClueAction::Remove, Some(index)) => {
                if puzzle.clues().len() == 1 {
                    focus = Some(panel_id(role));
                }
                Some(puzzle.with_clue(index, None))
            }
        };
        let change =
            |puzzle| self.change(HistoryEntry::Same, |version| version.set_puzzle(role, puzzle));
        let mut effects = edited.map_or_else(Vec::new, change);
        effects.extend(focus.map(Effect::Focus));
        effects
    }
}
