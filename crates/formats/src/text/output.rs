//! Collects what the readers of text find, and leaves out what is no puzzle of its own.

use samedoku_classic::wording::counted;
use samedoku_classic::{CELLS, Grid};
use samedoku_puzzle::{Origin, Record};

use super::heading::Heading;
use super::showings::{Between, Form, Showing, Unanswered, solves};
use crate::batch::{Batch, Note, Skip};
use crate::cause::{Cause, ReadError};
use crate::found::{self, Item};
use crate::known::OWN_LINK;

pub const ONE_LINE: &str = "One puzzle a line";
const LOOKS_LIKE_ONE: &str = "It looks like the grid before it, shown again or solved, so the input may hold only one puzzle.";

/// What the puzzles of a file are wanted for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    /// Each puzzle once: solutions, and further showings of a puzzle, are left out.
    #[default]
    Collection,
    /// To be compared two at a time. Grids without words among them are all kept, but for a
    /// solution directly after its puzzle.
    Pairs,
    /// As [`Purpose::Pairs`], with no other input. Exactly two grids are then two puzzles.
    LonePair,
}

/// What must be remembered from one chunk to the next.
#[derive(Default)]
pub struct History {
    purpose: Purpose,
    is_judge_input: bool,
    has_prose: bool,
    previous: Showing,
    unanswered: Unanswered,
    heading: Option<Box<Heading>>,
    puzzles: usize,
    solutions: LeftOut,
    showings: LeftOut,
    /// What to say if nothing else turns up.
    hint: Option<ReadError>,
}

#[derive(Default)]
struct LeftOut {
    count: usize,
    first: Option<Record>,
}

impl History {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, ..Self::default() }
    }
}

impl LeftOut {
    fn add(&mut self, record: Record) {
        self.count += 1;
        self.first.get_or_insert(record);
    }

    fn note(&self, one: &str, many: &str) -> Option<String> {
        let line = self.first.as_ref()?.origin().line();
        let place = if self.count == 1 { "on" } else { "the first on" };
        Some(format!("left out {}, {place} line {line}", counted(self.count, one, many)))
    }
}

pub struct Output<'a> {
    history: &'a mut History,
    batch: &'a mut Batch,
}

impl<'a> Output<'a> {
    pub fn new(history: &'a mut History, batch: &'a mut Batch) -> Self {
        Self { history, batch }
    }

    /// As [`Self::grid`], but builds the record in its place in the list.
    #[inline]
    pub fn bare_line(&mut self, givens: Grid, line: usize) {
        let history = &mut *self.history;
        if givens.givens() == CELLS
            || history.heading.is_some()
            || history.previous.form != Form::Line
        {
            return self.grid(found::record_at(givens, line, ONE_LINE), Form::Line);
        }
        (history.previous.puzzle, history.previous.between) = (givens.into(), Between::Nothing);
        history.unanswered.push(givens);
        history.puzzles += 1;
        let file = self.batch.file.clone();
        let record = || Record::new(givens, Origin::Text { file, line, format: ONE_LINE.into() });
        self.batch.records.extend(std::iter::once_with(record));
    }

    /// Adds a puzzle, unless it is an earlier one, shown again or solved.
    pub fn grid(&mut self, mut record: Record, form: Form) {
        let between = self.describe(&mut record);
        let history = &mut *self.history;
        history.has_prose |= between != Between::Nothing || form == Form::Link;
        let showing = Showing { puzzle: record.puzzle().clone(), form, between };
        let is_bare_pair = history.purpose != Purpose::Collection && !history.has_prose;
        let full = record.puzzle().as_classic().filter(|grid| grid.givens() == CELLS);
        let is_solution = full.is_some_and(|full| match history.previous.puzzle.givens_grid() {
            Some(previous) if is_bare_pair => solves(&full, &previous),
            _ => history.unanswered.has_one_solved_by(&full),
        });
        if is_solution {
            return self.leave_out_solution(record);
        }
        if showing.repeats(&history.previous) || showing.continues(&history.previous) {
            if !is_bare_pair || matches!(form, Form::PencilMarks | Form::StarredFrame) {
                return history.showings.add(record);
            }
            if history.puzzles == 1 {
                record.warn(LOOKS_LIKE_ONE);
            }
        }
        history.previous = showing;
        self.keep(record);
    }

    /// Notes a full grid that is printed beside its puzzle.
    pub fn solution(&mut self, mut record: Record) {
        self.describe(&mut record);
        self.leave_out_solution(record);
    }

    fn leave_out_solution(&mut self, record: Record) {
        self.history.previous = Showing::default();
        self.history.solutions.add(record);
    }

    fn keep(&mut self, mut record: Record) {
        if let Origin::Text { file, .. } = record.origin_mut() {
            file.clone_from(&self.batch.file);
        }
        if let Some(givens) = record.puzzle().givens_grid().filter(|grid| grid.givens() < CELLS) {
            self.history.unanswered.push(givens);
        }
        self.history.puzzles += 1;
        self.batch.records.push(record);
    }

    pub fn skip(&mut self, error: ReadError) {
        self.history.previous = Showing::default();
        self.history.heading = None;
        self.batch.skipped.push(Skip::in_text(self.batch.file.clone(), error));
    }

    pub fn add(&mut self, item: Result<Record, ReadError>, form: Form) {
        match item {
            Ok(record) => self.grid(record, form),
            Err(error) => self.skip(error),
        }
    }

    /// Adds what a link or a program's own notation holds.
    pub fn add_link(&mut self, item: Item, line: usize, column: usize) {
        match item.map(|record| found::on_line(record, line)) {
            // Its two grids were put there to be compared.
            Ok(mut record) if record.origin().format() == Some(OWN_LINK) => {
                self.describe(&mut record);
                self.history.previous = Showing::default();
                self.keep(record);
            }
            item => self.add(item.map_err(|cause| cause.at(line, column)), Form::Link),
        }
    }

    /// The words that will describe the next puzzle.
    pub fn heading(&mut self) -> &mut Heading {
        self.history.heading.get_or_insert_default()
    }

    pub fn end_paragraph(&mut self) {
        self.history.heading.iter_mut().for_each(|heading| heading.end_paragraph());
    }

    fn describe(&mut self, record: &mut Record) -> Between {
        self.history.heading.take().map_or(Between::Nothing, |heading| heading.describe(record))
    }

    /// Offers the reason to give if the input turns out to hold no puzzle.
    pub fn hint(&mut self, error: ReadError) {
        if self.history.hint.as_ref().is_none_or(|hint| hint.cause == Cause::NoPuzzle) {
            self.history.hint = Some(error);
        }
    }

    /// The judge's format has two puzzles, whatever they are.
    pub fn expect_pair(&mut self) {
        self.history.is_judge_input = true;
    }

    /// Ends the input, and gives the reason to report if it held nothing.
    pub fn finish(mut self) -> ReadError {
        let History { purpose, is_judge_input, puzzles, solutions, showings, .. } = self.history;
        let wants_pair = *is_judge_input || *purpose == Purpose::LonePair;
        if wants_pair
            && (*puzzles, solutions.count + showings.count) == (1, 1)
            && let Some(mut second) = solutions.first.take().or(showings.first.take())
        {
            if !*is_judge_input {
                second.warn(LOOKS_LIKE_ONE);
            }
            self.keep(second);
        }
        let notes = [
            self.history.solutions.note("solution", "solutions"),
            self.history.showings.note("further view of a puzzle", "further views of puzzles"),
        ];
        let note = |text| Note { file: self.batch.file.clone(), text };
        self.batch.notes.extend(notes.into_iter().flatten().map(note));
        match self.history.hint.take() {
            Some(hint) if hint.cause == Cause::NoPuzzle => Cause::NoPuzzle.at(1, 1),
            hint => hint.unwrap_or(Cause::Empty.at(1, 1)),
        }
    }
}
