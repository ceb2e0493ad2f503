//! What is typed: a given, or the value of a clue.

use samedoku_puzzle::{Clue, Value};

use super::tools::{Tool, is_only_text};
use super::{ClueEditor, Step};

impl ClueEditor {
    /// The clue that typing gives a value, which need not be in the puzzle yet.
    pub fn valued_clue(&self) -> Option<Clue> {
        let waiting = || {
            let clue = self.tool.clue_at(self.cursor, self.cursor, self.size());
            clue.filter(|_| matches!(self.tool, Tool::Mark(..)))
        };
        let clue = self.selected_clue().cloned().or_else(|| self.tool.clue_through(&self.draft));
        clue.or_else(waiting).filter(|clue| clue.kind().value() != Value::None)
    }

    /// Whether the cursor stands where a clue will be, once its text is typed.
    pub fn awaits_text(&self) -> bool {
        self.selected.is_none() && self.valued_clue().is_some_and(|clue| is_only_text(&clue))
    }

    /// That clue's value, as it was typed.
    pub fn text(&self) -> String {
        self.typed.clone().or_else(|| Some(self.valued_clue()?.text().into())).unwrap_or_default()
    }

    /// Why the clue does not take what was typed.
    pub fn objection(&self) -> Option<&'static str> {
        self.valued_clue()?.kind().value().objection(self.typed.as_deref()?)
    }

    pub(super) fn end_typing(&mut self) {
        (self.typed, self.has_typed_step) = (None, false);
    }

    /// The first character replaces a value, and the next ones add to it.
    pub(super) fn type_in(&mut self, character: char) {
        let text = format!("{}{character}", self.typed.as_deref().unwrap_or_default());
        if self.tool == Tool::Digit && self.selected.is_none() {
            let digit = character.to_digit(self.size().side() as u32 + 1);
            if let Some((cell, digit)) = self.cursor.cell(self.size()).zip(digit) {
                self.set_given(cell, digit as u8);
            }
        } else if self.valued_clue().is_some_and(|it| it.kind().value().objection(&text).is_none())
        {
            self.set_text(text);
        }
    }

    pub(super) fn erase(&mut self) {
        let mut text = self.text();
        if self.draft.pop().is_some() {
            self.cursor =
                self.draft.last().copied().filter(|it| it.is_centre()).unwrap_or(self.cursor);
            return;
        }
        let is_only_text = self.selected_clue().is_some_and(is_only_text);
        if text.pop().is_none() || is_only_text && text.is_empty() {
            self.end_typing();
            self.remove();
        } else {
            self.set_text(text.trim_end().into());
        }
    }

    pub(super) fn set_text(&mut self, text: String) {
        self.finish();
        let Some(clue) = self.valued_clue() else { return };
        let is_sound = clue.kind().value().objection(&text).is_none();
        let clue = clue.with_typed_text(&text, self.size());
        let is_unseen = clue.text().is_empty() && is_only_text(&clue);
        self.typed = Some(text);
        if !is_sound || is_unseen {
            return;
        }
        let before = self.puzzle().clone();
        match self.selected {
            // Typing on is the same step for undo.
            Some(index) if self.has_typed_step => {
                let puzzle = before.clone().with_clue(index, Some(clue));
                self.history.amend(Step { puzzle, ..self.history.present().clone() });
            }
            Some(_) => self.replace_selected(Some(clue)),
            None => self.add(clue),
        }
        self.has_typed_step |= *self.puzzle() != before;
    }
}
