//! Undo and redo.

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
    past: Vec<Rc<T>>,
    present: Rc<T>,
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

    /// Drops the further half of the past and of the future. Says whether there was any.
    pub fn forget_half(&mut self) -> bool {
        let had_any = !self.is_untouched();
        for versions in [&mut self.past, &mut self.future] {
            versions.drain(..versions.len().div_ceil(2));
        }
        had_any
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

    #[test]
    fn the_oldest_steps_are_forgotten_first() {
        let mut history = History::new(0);
        (1..=4).for_each(|next| history.record(next));
        assert!(history.forget_half());
        assert_eq!(history.versions().copied().collect::<Vec<_>>(), [4, 3, 2]);
        while history.forget_half() {}
        assert_eq!(*history.present(), 4);
    }
}
