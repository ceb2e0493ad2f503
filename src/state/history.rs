//! Undo and redo.

/// Enough for typing several pairs of grids.
const MOST_UNDOS: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    past: Vec<T>,
    present: T,
    future: Vec<T>,
}

impl<T: PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// Moves on to `next`, unless it changes nothing.
    pub fn record(&mut self, next: T) {
        if next != self.present {
            if self.past.len() == MOST_UNDOS {
                self.past.remove(0);
            }
            self.past.push(std::mem::replace(&mut self.present, next));
            self.future.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.present, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.present, later));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_after_an_undo_drops_the_redo() {
        let mut history = History::new(1);
        history.record(2);
        history.undo();
        history.record(1);
        assert!(history.can_redo());
        history.record(3);
        history.redo();
        assert_eq!(*history.present(), 3);
        history.undo();
        assert_eq!((*history.present(), history.can_undo()), (1, false));
    }
}
