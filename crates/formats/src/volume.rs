//! What the chapters, sheets and pictures of one book know of one another.

use std::collections::HashSet;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use samedoku_puzzle::Record;
use samedoku_solver::sudoku::{CELLS, Grid};
use samedoku_solver::wording::counted;

use crate::answers::{MISREAD, Unanswered, is_printed_answer};
use crate::batch::{Batch, Note};

/// The readers of a book's parts share it, since some of them run in the caller.
#[derive(Clone, Default)]
pub struct Volume(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    /// Whether full grids wait for the end of the book, as their puzzles may come after them.
    holds_back: bool,
    held: Vec<(Record, Option<Grid>)>,
    puzzles: Unanswered,
    /// Those of the puzzles that come from pictures, and so may be misread.
    pictured: Unanswered,
    /// The givens of the links whose pictures have not come yet.
    linked: HashSet<Grid>,
    answers: usize,
}

impl Volume {
    pub fn new(holds_back: bool) -> Self {
        Self(Arc::new(Mutex::new(Contents { holds_back, ..Contents::default() })))
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The record, if it is a puzzle of its own. `digits` are all that its grid shows, in any colour.
    pub fn admit(&self, record: Record, digits: Option<Grid>) -> Option<Record> {
        let mut book = self.contents();
        let (puzzle, is_pictured) = (record.puzzle(), record.origin().page().is_some());
        let leeway = if is_pictured { MISREAD } else { 0 };
        let is_full =
            digits.map_or(!puzzle.givens().contains(&0), |it| it.givens() + leeway >= CELLS);
        if (is_full || is_pictured) && book.is_answer(&record, digits) {
            book.answers += 1;
            return None;
        }
        if is_full && book.holds_back {
            book.held.push((record, digits));
            return None;
        }
        if is_pictured {
            book.pictured.push(puzzle);
            let is_linked = puzzle.givens_grid().is_some_and(|givens| book.linked.remove(&givens));
            return (!is_linked).then_some(record);
        }
        if record.origin().format().is_some_and(|format| format.ends_with("link")) {
            book.linked.extend(puzzle.givens_grid());
        }
        book.puzzles.push(puzzle);
        Some(record)
    }

    /// Ends the book of this name: the full grids that answer nothing, and a note on the others.
    pub fn finish(&self, file: Option<Arc<str>>) -> Vec<Batch> {
        let mut book = self.contents();
        let mut batches: Vec<Batch> = Vec::new();
        for (record, digits) in std::mem::take(&mut book.held) {
            match batches.last_mut() {
                _ if book.is_answer(&record, digits) => book.answers += 1,
                Some(last) if last.file.as_deref() == record.origin().file() => {
                    last.records.push(record)
                }
                _ => {
                    let file = record.origin().file().map(Arc::from);
                    batches.push(Batch { file, records: vec![record], ..Batch::default() });
                }
            }
        }
        if book.answers > 0 {
            let text = format!(
                "left out {} to its own puzzles",
                counted(book.answers, "answer", "answers")
            );
            batches.push(Batch { notes: vec![Note { file, text }], ..Batch::default() });
        }
        batches
    }
}

impl Contents {
    fn is_answer(&self, record: &Record, digits: Option<Grid>) -> bool {
        let is_pictured = record.origin().page().is_some();
        let answers = |digits: Grid| {
            let typeset = self.puzzles.grids().take_while(|_| is_pictured);
            let mut puzzles = self.pictured.grids().chain(typeset);
            puzzles.any(|puzzle| is_printed_answer(&digits, puzzle, MISREAD))
        };
        [&self.puzzles, &self.pictured].iter().any(|it| it.has_one_solved_by(record.puzzle()))
            || digits.is_some_and(answers)
    }
}

impl PartialEq for Volume {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Volume {}

impl fmt::Debug for Volume {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Volume").finish_non_exhaustive()
    }
}
