//! Undo and redo. Only the present outlasts a reload.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// Enough for typing several pairs of grids.
const MOST_UNDOS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History<T> {
    #[serde(skip, default = "Vec::new")]
    past: Vec<Rc<T>>,
    present: Rc<T>,
    #[serde(skip, default = "Vec::new")]
    future: Vec<Rc<T>>,
}

impl<T: PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present: present.into(), future: Vec::new() }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// The present, then the past from the latest on, then what was undone.
    pub fn versions(&self) -> impl Iterator<Item = &T> {
        let others = self.past.iter().rev().chain(self.future.iter().rev());
        [&self.present].into_iter().chain(others).map(Rc::as_ref)
    }

    pub fn is_untouched(&self) -> bool {
        self.past.is_empty() && self.future.is_empty()
    }

    /// Moves on to `next`, unless it changes nothing.
    pub fn record(&mut self, next: T) {
        if next != *self.present {
            if self.past.len() == MOST_UNDOS {
                self.past.remove(0);
            }
            self.past.push(std::mem::replace(&mut self.present, next.into()));
            self.future.clear();
        }
    }

    /// Replaces the present, as part of the step that led to it.
    pub fn amend(&mut self, present: T) {
        self.present = present.into();
    }

    pub fn can_travel(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.past.is_empty(),
            Direction::Redo => !self.future.is_empty(),
        }
    }

    /// Says whether there was a step to take.
    pub fn travel(&mut self, direction: Direction) -> bool {
        let (ahead, behind) = match direction {
            Direction::Undo => (&mut self.past, &mut self.future),
            Direction::Redo => (&mut self.future, &mut self.past),
        };
        let Some(next) = ahead.pop() else { return false };
        behind.push(std::mem::replace(&mut self.present, next));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{Redo, Undo};
    use super::*;

    #[test]
    fn a_change_after_an_undo_drops_the_redo() {
        let mut history = History::new(1);
        history.record(2);
        history.travel(Undo);
        history.record(1);
        assert!(history.can_travel(Redo));
        history.record(3);
        assert!(!history.travel(Redo));
        history.travel(Undo);
        assert_eq!((*history.present(), history.can_travel(Undo)), (1, false));
    }
}
