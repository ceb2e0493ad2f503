//! Puts the pages of a PDF or a picture together.
//!
//! Their decoders run apart, in a process or a worker that may crash or be stopped. They send
//! [`PageEvent`]s to a [`Book`], which knows where another run should go on.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use samedoku_puzzle::{Origin, Puzzle, Record};
use samedoku_solver::sudoku::Grid;
use samedoku_solver::wording::counted;
use serde::{Deserialize, Serialize};

use crate::answers::{MISREAD, is_answer_on_page};
use crate::batch::{Batch, Note, Place, Progress, Skip, WholeFile};
use crate::cause::Cause;
pub use crate::file_kind::is_svg;
use crate::imprint::Imprint;
use crate::limits::ANSWERED_PUZZLES;
use crate::readers::Turn;
use crate::volume::Volume;

/// The pages of one PDF.
pub const MOST_PAGES: usize = 20_000;
/// How long a page may take. A scan takes under a second.
pub const PAGE_TIME: Duration = Duration::from_secs(30);
/// So many pages in a row that stop their reader end the file.
const MOST_LOST_PAGES: usize = 3;

/// How a PDF is to be read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PdfOptions {
    /// What to try if it is locked.
    pub passwords: Vec<String>,
    /// As [`Options::wants_cut_outs`](crate::import::Options::wants_cut_outs).
    pub wants_cut_outs: bool,
    /// Which of its pages, or of a TIFF's, this reader takes.
    pub turn: Turn,
}

/// What the reader of a file tells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PageEvent {
    /// The file is open.
    Opened {
        /// All of its pages.
        pages: usize,
    },
    /// The next page.
    Page(PageReading),
    /// Why the file cannot be opened, as a clause without a full stop.
    Refused(String),
    /// The file needs a password.
    Locked {
        /// Whether one was given, which does not open it.
        was_tried: bool,
    },
}

/// What one page holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageReading {
    /// Its grids in reading order, answers included.
    pub grids: Vec<PageGrid>,
    /// Why other things on it, which look like puzzles, gave none.
    pub faults: Vec<String>,
    /// The number that the book gives it.
    pub printed: Option<String>,
    /// On the last of a book's first pages: what those and its properties say of it.
    pub imprint: Option<Box<Imprint>>,
}

/// One grid of a page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageGrid {
    /// The puzzle. The book fills in its file and page.
    pub record: Record,
    /// The givens, and the digits that are printed in another colour, row by row.
    pub with_entries: Vec<u8>,
    /// Whether the page only links to it, and does not show it.
    pub is_link: bool,
}

/// How a reader was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Loss {
    /// It crashed, or ran out of memory.
    #[error("it is damaged or too large, and its decoder crashed")]
    Crash,
    /// It was silent for [`PAGE_TIME`].
    #[error("it took more than {} seconds to read", PAGE_TIME.as_secs())]
    Silence,
}

/// One file, as far as it has been read.
#[derive(Debug)]
pub struct Book {
    file: Option<Arc<str>>,
    /// Unknown until the file is open.
    pages: Option<usize>,
    done: usize,
    is_given_up: bool,
    lost_in_a_row: usize,
    puzzles: VecDeque<Puzzle>,
    answers: usize,
    /// The document that the file is a picture in.
    volume: Option<Volume>,
    /// The puzzles so far, as grids and as bare links. A link to one of them is no new puzzle.
    shown: HashSet<Puzzle>,
    linked: HashSet<Puzzle>,
}

impl WholeFile {
    /// Starts on its pages. In a document, they may be answers to the puzzles of other parts.
    pub fn book(&self) -> Book {
        Book { volume: self.volume.clone(), ..Book::new(self.name.clone()) }
    }
}

impl Book {
    /// Starts on the file of this name.
    pub fn new(file: Option<Arc<str>>) -> Self {
        Self {
            file,
            pages: None,
            done: 0,
            is_given_up: false,
            lost_in_a_row: 0,
            puzzles: VecDeque::new(),
            answers: 0,
            volume: None,
            shown: HashSet::new(),
            linked: HashSet::new(),
        }
    }

    /// How many pages it has, once it is open.
    pub fn pages(&self) -> Option<usize> {
        self.pages
    }

    /// The page to be read next, counted from 1, unless the book is finished.
    pub fn next_page(&self) -> Option<usize> {
        (!self.is_given_up && self.pages.is_none_or(|pages| self.done < pages))
            .then_some(self.done + 1)
    }

    /// A batch that holds nothing but the progress so far.
    pub fn empty_batch(&self) -> Batch {
        Batch { file: self.file.clone(), progress: self.progress(), ..Batch::default() }
    }

    fn progress(&self) -> Option<Progress> {
        self.pages.map(|total| Progress { done: self.done, total })
    }

    /// Takes what the reader tells.
    pub fn take(&mut self, event: PageEvent) -> Batch {
        let mut batch = self.empty_batch();
        match event {
            PageEvent::Opened { pages } => self.pages = Some(pages),
            PageEvent::Refused(cause) => self.give_up(cause, &mut batch),
            PageEvent::Locked { was_tried } => {
                let cause = if was_tried {
                    "the password does not open the PDF"
                } else {
                    "the PDF needs a password"
                };
                self.give_up(cause.into(), &mut batch);
            }
            PageEvent::Page(PageReading { grids, mut faults, printed, imprint }) => {
                batch.imprint = imprint;
                self.done += 1;
                self.lost_in_a_row = 0;
                faults.dedup();
                batch.skipped.extend(faults.into_iter().map(|fault| self.skip(fault)));
                let printed = printed.map(Arc::new);
                for mut grid in grids {
                    let picture = grid.record.origin().picture().cloned().map(Box::new);
                    let (file, page, printed) = (self.file.clone(), self.done, printed.clone());
                    *grid.record.origin_mut() = Origin::Page { file, page, printed, picture };
                    let digits = grid.with_entries[..].try_into().ok().and_then(Grid::new);
                    let record = self.puzzle(grid);
                    batch.records.extend(match &self.volume {
                        Some(volume) => record.and_then(|it| volume.admit(it, digits)),
                        None => record,
                    });
                }
            }
        }
        self.completed(batch)
    }

    /// Lists the page on which the reader was lost. A new reader goes on from [`Book::next_page`].
    pub fn lose_page(&mut self, loss: Loss) -> Batch {
        let mut batch = self.empty_batch();
        let cause = loss.to_string();
        if self.pages.is_none() {
            self.give_up(cause, &mut batch);
        } else {
            self.done += 1;
            self.lost_in_a_row += 1;
            batch.skipped.push(self.skip(cause));
            if self.lost_in_a_row == MOST_LOST_PAGES && self.next_page().is_some() {
                let cause = format!(
                    "{MOST_LOST_PAGES} pages in a row failed, so those after page {} were not tried",
                    self.done
                );
                self.give_up(cause, &mut batch);
            }
        }
        self.completed(batch)
    }

    fn skip(&self, cause: String) -> Skip {
        Skip::on_page(self.file.clone(), self.done, cause)
    }

    fn give_up(&mut self, cause: String, batch: &mut Batch) {
        self.is_given_up = true;
        let skip = Skip::new(self.file.clone(), Place::File, Cause::Malformed(cause));
        if self.shown.is_empty() && self.linked.is_empty() {
            batch.skipped.push(Skip { is_whole_file: true, ..skip });
        } else {
            batch.broke_off = Some(skip);
        }
    }

    /// The grid's record, unless it is the answer to an earlier one, or that one again.
    fn puzzle(&mut self, PageGrid { record, with_entries, is_link }: PageGrid) -> Option<Record> {
        let leeway = if record.origin().picture().is_some() { MISREAD } else { 0 };
        // Books misprint answers, and pictures are misread. Beside other answers, it is one too.
        let blanks = with_entries.iter().filter(|&&digit| digit == 0).count();
        let is_among_answers = self.answers > 0 && blanks <= leeway.min(with_entries.len() / 16);
        let is_answered =
            |puzzle| is_answer_on_page(&with_entries, record.puzzle(), puzzle, leeway);
        if is_among_answers || self.puzzles.iter().rev().any(is_answered) {
            self.answers += 1;
            return None;
        }
        let puzzle = record.puzzle();
        let is_new = if is_link {
            !self.shown.contains(puzzle) && self.linked.insert(puzzle.clone())
        } else {
            self.shown.insert(puzzle.clone());
            !self.linked.remove(puzzle)
        };
        if self.puzzles.len() == ANSWERED_PUZZLES {
            self.puzzles.pop_front();
        }
        self.puzzles.push_back(record.puzzle().clone());
        is_new.then_some(record)
    }

    fn completed(&self, mut batch: Batch) -> Batch {
        batch.progress = self.progress();
        if self.next_page().is_none() && self.answers > 0 {
            let text = format!(
                "left out {} to its own puzzles",
                counted(self.answers, "answer", "answers")
            );
            batch.notes.push(Note { file: self.file.clone(), text });
        }
        batch
    }
}
