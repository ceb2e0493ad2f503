//! Collects what the readers of text find, and leaves out what is no puzzle of its own.

pub mod left_out;
pub mod repeats;

use std::collections::VecDeque;
use std::mem;

use samedoku_puzzle::{Origin, Record, Regions};
use samedoku_solver::sudoku::{CELLS, FEWEST_GIVENS, Grid};

use self::left_out::{LeftOut, OmissionKind};
use self::repeats::{Between, LastGrid, WrittenForm};
use crate::answers::{self, Unanswered, solves};
use crate::batch::{Batch, Note, Place, Skip};
use crate::cause::{Cause, ReadError};
use crate::found::{self, Item};
use crate::known::is_from_own_link;
use crate::region_maps;
use crate::text::grids::diagrams;
use crate::text::headings::credits;
use crate::text::headings::{Heading, Section, note_beside};

pub const ONE_LINE: &str = "One puzzle a line";
/// So many links may say where one grid can be played.
const LINKS_TO_A_GRID: usize = 3;
/// A link lies within so many grids of the one that it plays.
const NEAREST_GRIDS: usize = 12;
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
pub struct TextHistory {
    purpose: Purpose,
    /// Whether the lines stand for a sheet or an office document.
    is_document: bool,
    is_judge_input: bool,
    has_prose: bool,
    previous: LastGrid,
    /// The record of `previous` between two chunks, while the next may still add to it.
    held: Option<Record>,
    /// A document's last grids and links, from the latest on. They may stand side by side.
    recent: VecDeque<LastGrid>,
    /// The regions of a map that has no puzzle before it, and its line.
    map: Option<(Regions, usize)>,
    section: Section,
    unanswered: Unanswered,
    heading: Option<Box<Heading>>,
    puzzles: usize,
    /// Whether the first puzzle had no words above it, so that words may be captions.
    may_have_captions: bool,
    left_out: LeftOut,
    /// The grids that were left out, and the first of them.
    spare: Option<(usize, Record)>,
    /// Links without a puzzle, which are harmless if a grid follows.
    mere_links: Vec<ReadError>,
    links_after_grid: usize,
    /// What to say if nothing else turns up.
    hint: Option<ReadError>,
}

impl TextHistory {
    pub fn new(purpose: Purpose, is_document: bool) -> Self {
        Self { purpose, is_document, ..Self::default() }
    }

    fn is_diagram(&self, LastGrid { puzzle, form, between, .. }: &LastGrid) -> bool {
        let is_in_list = self.is_judge_input
            || (*form == WrittenForm::Line && (*between == Between::Nothing || self.is_document));
        let Some(grid) = puzzle.as_classic().filter(|_| !is_in_list && *form != WrittenForm::Link)
        else {
            return false;
        };
        let follows_puzzle = self.previous.puzzle.given_count() >= FEWEST_GIVENS;
        let follows_sound_one = || {
            let is_sound = self.previous.puzzle.givens_grid().is_some_and(|it| it.obeys_rules());
            follows_puzzle
                && is_sound
                && *between != Between::Nothing
                && *form == WrittenForm::SpacedRows
        };
        (diagrams::is_template(&grid)
            && (self.is_document || (follows_puzzle && *between == Between::Prose)))
            || (diagrams::is_working_table(&grid) && (self.is_document || follows_sound_one()))
    }

    /// Whether a document has shown this puzzle just before: as a grid beside a link, or the reverse.
    fn has_twin(&mut self, showing: &LastGrid) -> bool {
        let is_twin = |other: &LastGrid| {
            let adds_clues = showing.puzzle.is_variant() && showing.puzzle != other.puzzle;
            let is_second_link = other.line == showing.line && other.puzzle == showing.puzzle;
            (showing.is_linked_with(other) && !adds_clues && showing.form != WrittenForm::Line)
                || (is_second_link && other.form == WrittenForm::Link)
        };
        let twin = self.recent.iter().position(is_twin);
        // A link stands for one grid only, so that a book's repeats are kept.
        if let Some(link) = twin.filter(|_| showing.form != WrittenForm::Link) {
            self.recent.remove(link);
        }
        twin.is_some()
    }
}

pub struct Output<'a> {
    history: &'a mut TextHistory,
    batch: &'a mut Batch,
}

impl<'a> Output<'a> {
    pub fn new(history: &'a mut TextHistory, batch: &'a mut Batch) -> Self {
        batch.records.extend(history.held.take());
        Self { history, batch }
    }

    /// Ends a chunk. Where that cuts a line, more is coming and nobody waits for the last puzzle.
    pub fn pause(self, is_mid_line: bool) {
        let TextHistory { previous, is_document, held, .. } = self.history;
        if !previous.puzzle.is_empty() && (is_mid_line || *is_document || previous.may_change()) {
            *held = self.batch.records.pop();
        }
    }

    /// Lets the last grid go without waiting for a map of its regions.
    pub fn pass_on(&mut self) {
        self.history.previous.is_passed_on = self.history.previous.form != WrittenForm::Line;
    }

    /// The record of the previous puzzle, if that is sure to be at hand however the input is cut.
    fn last_record(&mut self) -> Option<&mut Record> {
        let TextHistory { previous, is_document, .. } = &*self.history;
        let is_held = !previous.puzzle.is_empty() && (*is_document || previous.may_change());
        self.batch.records.last_mut().filter(|_| is_held)
    }

    /// Puts a truer view of the previous puzzle in its place, and says if that could be done.
    fn replace_last(&mut self, record: &Record, showing: &LastGrid) -> bool {
        let Some(last) = self.last_record() else { return false };
        let (mut truer, line) = (record.clone(), last.origin().line());
        truer.details_mut().complete_from(last.details());
        self.batch.records.pop();
        self.history.puzzles -= 1;
        self.history.left_out.add(OmissionKind::FurtherView, line);
        self.history.recent.retain(|other| other.line != line);
        self.keep_shown(truer, showing.clone());
        true
    }

    /// Takes a map of regions. It makes a jigsaw of the puzzle before it, or else of the next.
    pub fn map(&mut self, regions: Regions, line: usize) {
        self.drop_map();
        let is_close = !matches!(self.between(), Between::Title | Between::Prose);
        let jigsaw =
            region_maps::jigsaw(&self.history.previous.puzzle, &regions).filter(|jigsaw| {
                regions.are_irregular() && (is_close || region_maps::are_obeyed(jigsaw))
            });
        if let Some(jigsaw) = jigsaw
            && let Some(last) = self.last_record()
        {
            last.set_puzzle(jigsaw.clone());
            (self.history.previous.puzzle, self.history.heading) = (jigsaw, None);
        } else {
            self.history.map = Some((regions, line));
        }
    }

    fn drop_map(&mut self) {
        if let Some((_, line)) = self.history.map.take() {
            self.diagram(Cause::NoPuzzle.at(line, 1));
        }
    }

    /// Gives a puzzle the regions of the map before it.
    fn apply_map(&mut self, record: &mut Record) {
        let regions = self.history.map.as_ref().map(|map| &map.0).filter(|it| it.are_irregular());
        let jigsaw = regions.and_then(|regions| region_maps::jigsaw(record.puzzle(), regions));
        if let Some(jigsaw) = jigsaw.filter(region_maps::are_obeyed) {
            record.set_puzzle(jigsaw);
            self.history.map = None;
        }
        self.drop_map();
    }

    /// As [`Self::grid`], but builds the record in its place in the list. `beside` is the rest of its line.
    #[inline]
    pub fn plain_line(&mut self, givens: Grid, beside: [&[u8]; 2], line: usize) {
        let describe = |record: &mut Record| {
            let fields = beside.into_iter().filter(|field| !field.is_empty());
            fields.flat_map(str::from_utf8).for_each(|text| note_beside(text, record));
        };
        let history = &mut *self.history;
        if givens.givens() >= CELLS - 9
            || history.map.is_some()
            || history.heading.is_some()
            || !history.mere_links.is_empty()
            || history.previous.form != WrittenForm::Line
        {
            let mut record = found::record_at(givens, line, ONE_LINE);
            describe(&mut record);
            return self.grid(record, WrittenForm::Line);
        }
        (history.previous.puzzle, history.previous.between) = (givens.into(), Between::Nothing);
        history.unanswered.push_grid(givens);
        history.may_have_captions |= history.puzzles == 0;
        history.puzzles += 1;
        history.links_after_grid = 0;
        let file = self.batch.file.clone();
        let record = || Record::new(givens, Origin::Text { file, line, format: ONE_LINE.into() });
        self.batch.records.extend(std::iter::once_with(record));
        self.batch.records.last_mut().into_iter().for_each(describe);
    }

    /// Adds a puzzle, unless it is an earlier one, shown again or solved.
    pub fn grid(&mut self, mut record: Record, form: WrittenForm) {
        let (between, line) = (self.between(), record.origin().line());
        let (cells, side) = (record.puzzle().givens(), record.puzzle().size().side());
        let blanks = answers::blanks(record.puzzle());
        if blanks <= side
            && !record.puzzle().is_variant()
            && let Some(regions) = region_maps::of_labels(cells)
            && (regions.are_irregular() || !self.history.is_judge_input)
        {
            return self.map(regions, line);
        }
        let follows_data = self.history.heading.as_ref().is_some_and(|it| it.has_data());
        self.settle_links(
            form != WrittenForm::Link && (form != WrittenForm::Line || between != Between::Nothing),
        );
        self.describe(&mut record);
        let history = &mut *self.history;
        history.has_prose |= between != Between::Nothing || form == WrittenForm::Link;
        let showing =
            LastGrid { puzzle: record.puzzle().clone(), form, between, line, is_passed_on: false };
        let is_bare_pair = history.purpose != Purpose::Collection && !history.has_prose;
        let is_solution = if is_bare_pair && !history.previous.puzzle.is_empty() {
            solves(&showing.puzzle, &history.previous.puzzle)
        } else {
            history.unanswered.has_one_solved_by(&showing.puzzle)
        };
        if is_solution && !showing.puzzle.is_variant() {
            return self.solution(record);
        }
        if blanks == 0 && follows_data && record.title().is_some_and(credits::names_solution) {
            let cause =
                "this is a solution, and the puzzle before it is in a form that is not known";
            return self.skip(Cause::malformed(cause).at(line, 1));
        }
        if (!is_bare_pair || history.is_document) && history.is_diagram(&showing) {
            return match history.is_document {
                true => self.diagram(Cause::NoPuzzle.at(line, 1)),
                false => self.leave_out(OmissionKind::Diagram, record),
            };
        }
        if history.is_document && history.has_twin(&showing) {
            return self.leave_out(OmissionKind::FurtherView, record);
        }
        let adds_clues = history.is_document
            && showing.puzzle.is_variant()
            && showing.is_linked_with(&history.previous);
        if adds_clues || (!is_bare_pair && showing.begins(&history.previous)) {
            if history.purpose == Purpose::LonePair && history.puzzles == 1 {
                record.warn(LOOKS_LIKE_ONE);
            } else if self.replace_last(&record, &showing) {
                return;
            }
        }
        let history = &mut *self.history;
        if showing.repeats(&history.previous) || showing.continues(&history.previous) {
            if !is_bare_pair || matches!(form, WrittenForm::PencilMarks | WrittenForm::StarredFrame)
            {
                return self.leave_out(OmissionKind::FurtherView, record);
            }
            if history.puzzles == 1 {
                record.warn(LOOKS_LIKE_ONE);
            }
        }
        self.keep_shown(record, showing);
    }

    fn keep_shown(&mut self, mut record: Record, mut showing: LastGrid) {
        if self.history.map.is_some() {
            self.apply_map(&mut record);
            showing.puzzle = record.puzzle().clone();
        }
        if self.history.is_document && showing.form != WrittenForm::Line {
            self.history.recent.truncate(NEAREST_GRIDS - 1);
            self.history.recent.push_front(showing.clone());
        }
        self.history.previous = showing;
        self.keep(record);
    }

    /// Notes a full grid that is printed beside its puzzle.
    pub fn solution(&mut self, mut record: Record) {
        self.describe(&mut record);
        if self.history.purpose != Purpose::Collection && !self.history.has_prose {
            self.history.previous = LastGrid::default();
        }
        self.leave_out(OmissionKind::Solution, record);
    }

    fn leave_out(&mut self, kind: OmissionKind, record: Record) {
        self.history.left_out.add(kind, record.origin().line());
        self.hint(Cause::NoPuzzle.at(1, 1));
        self.history.spare.get_or_insert((0, record)).0 += 1;
    }

    /// Notes rows that are no puzzle, and no damaged one either.
    pub fn diagram(&mut self, error: ReadError) {
        self.history.left_out.add(OmissionKind::Diagram, error.line);
        self.hint(error);
    }

    /// Takes a link that holds no puzzle. Beside a grid in a post, it only says where to play that.
    fn mere_link(&mut self, error: ReadError) {
        let TextHistory { previous, has_prose, heading, links_after_grid, .. } = &mut *self.history;
        let is_in_post = *has_prose || heading.is_some() || previous.form != WrittenForm::Line;
        *links_after_grid += 1;
        if !previous.puzzle.is_empty()
            && previous.form != WrittenForm::Link
            && is_in_post
            && *links_after_grid <= LINKS_TO_A_GRID
        {
            return self.history.left_out.add(OmissionKind::Link, error.line);
        }
        self.history.mere_links.push(error);
        if self.history.mere_links.len() > LINKS_TO_A_GRID {
            self.settle_links(false);
        }
    }

    fn settle_links(&mut self, are_harmless: bool) {
        for link in mem::take(&mut self.history.mere_links) {
            if are_harmless {
                self.history.left_out.add(OmissionKind::Link, link.line);
            } else {
                self.list_skip(link);
            }
        }
    }

    fn keep(&mut self, mut record: Record) {
        if let Origin::Text { file, .. } = record.origin_mut() {
            file.clone_from(&self.batch.file);
        }
        self.history.unanswered.push(record.puzzle());
        self.history.puzzles += 1;
        self.history.links_after_grid = 0;
        self.batch.records.push(record);
    }

    pub fn skip(&mut self, error: ReadError) {
        if error.cause.is_mere_link() {
            return self.mere_link(error);
        }
        self.settle_links(false);
        self.list_skip(error);
    }

    fn list_skip(&mut self, error: ReadError) {
        self.history.previous = LastGrid::default();
        self.history.heading = None;
        self.batch.skipped.push(Skip::in_text(self.batch.file.clone(), error));
    }

    pub fn add(&mut self, item: Result<Record, ReadError>, form: WrittenForm) {
        match item {
            Ok(record) => self.grid(record, form),
            Err(error) => self.skip(error),
        }
    }

    /// Adds what a link or a program's own notation holds.
    pub fn add_link(&mut self, item: Item, line: usize, column: usize) {
        match item.map(|record| found::on_line(record, line)) {
            // Its two grids were put there to be compared.
            Ok(mut record) if is_from_own_link(&record) => {
                self.settle_links(false);
                self.describe(&mut record);
                self.history.previous = LastGrid::default();
                self.keep(record);
            }
            item => self.add(item.map_err(|cause| cause.at(line, column)), WrittenForm::Link),
        }
    }

    /// The words that will describe the next puzzle, for a line that may follow an empty one.
    pub fn heading(&mut self, follows_empty_line: bool) -> &mut Heading {
        let touches_last = self.history.puzzles > 0 && !follows_empty_line;
        self.history.heading.get_or_insert_with(|| Heading::new(touches_last).into())
    }

    /// Notes a line of words, which may be a comment in source code.
    pub fn note_words(&mut self, line: &str, is_comment: bool, follows_empty_line: bool) {
        let warning = self.history.section.enter(line);
        let heading = self.heading(follows_empty_line);
        heading.note(line, is_comment);
        heading.offer_warning(warning);
    }

    /// The words since the last puzzle, if there are any.
    pub fn open_heading(&mut self) -> Option<&mut Heading> {
        self.history.heading.as_deref_mut()
    }

    pub fn between(&self) -> Between {
        self.history.heading.as_ref().map_or(Between::Nothing, |heading| heading.between())
    }

    fn describe(&mut self, record: &mut Record) {
        let history = &mut *self.history;
        match history.heading.take() {
            Some(heading) => heading.describe(record, history.may_have_captions),
            None => history.may_have_captions |= history.puzzles == 0,
        }
    }

    pub fn skip_count(&self) -> usize {
        self.batch.skipped.len()
    }

    /// Moves the latest skips to the right, when they were found in a part of a line.
    pub fn shift_skips(&mut self, first: usize, columns: usize) {
        for skip in &mut self.batch.skipped[first..] {
            if let Place::Text { column, .. } = &mut skip.place {
                *column += columns;
            }
        }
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
        self.settle_links(false);
        self.drop_map();
        let TextHistory { purpose, is_judge_input, puzzles, .. } = *self.history;
        match self.history.spare.take() {
            Some((1, mut second))
                if puzzles == 1 && (is_judge_input || purpose == Purpose::LonePair) =>
            {
                if !is_judge_input {
                    second.warn(LOOKS_LIKE_ONE);
                }
                self.keep(second);
            }
            _ if puzzles > 0 => {
                let note = |text| Note { file: self.batch.file.clone(), text };
                self.batch.notes.extend(self.history.left_out.notes().map(note));
            }
            _ => {}
        }
        match self.history.hint.take() {
            Some(hint) if hint.cause == Cause::NoPuzzle => Cause::NoPuzzle.at(1, 1),
            hint => hint.unwrap_or(Cause::Empty.at(1, 1)),
        }
    }
}
