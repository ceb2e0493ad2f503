//! Sends each line to the reader that it needs.

pub mod document;
pub mod line_kind;
pub mod passage;
pub mod web_page;

use samedoku_puzzle::Regions;
use samedoku_solver::sudoku::{CELLS, Grid};

use self::document::Documents;
use self::line_kind::LineKind;
use self::passage::{Passage, Piece, Stage};
use crate::cause::{Cause, ReadError};
use crate::found::{self, Placed};
use crate::text::grids::Block;
use crate::text::grids::assemble;
use crate::text::headings;
use crate::text::headings::Heading;
use crate::text::headings::credits;
use crate::text::lines::tidy::Line;
use crate::text::lists;
use crate::text::lists::columns::Columns;
use crate::text::lists::links;
use crate::text::output::repeats::WrittenForm;
use crate::text::output::{ONE_LINE, Output};
use crate::text::rows::{COMMENT, EMPTY_LINE};
use crate::{known, other_sizes, region_maps};

/// The sections of a SadMan file that look like grids but are a solver's work.
const SOLVER_SECTIONS: [&str; 4] = ["[State]", "[PencilMarks]", "[Colours]", "[Colors]"];

#[derive(Default)]
pub struct Scanner {
    documents: Documents,
    block: Block,
    columns: Option<Columns>,
    /// The lines that are left of a section to pass over.
    ignored_lines: usize,
    passage: Option<Passage>,
    /// That of the passage whose lines are being read again, if any.
    stage: Stage,
    follows_empty_line: bool,
    is_in_quotation: bool,
}

impl Scanner {
    /// Whether a line of 81 cells would now be a puzzle and nothing more.
    pub fn is_idle(&self) -> bool {
        self.documents.is_idle()
            && self.block.is_empty()
            && self.ignored_lines == 0
            && self.passage.is_none()
            && !self.is_in_quotation
    }

    /// Whether the items of an array could now be read one by one, as it lies in no document.
    pub fn takes_items(&self) -> bool {
        !self.documents.is_open()
    }

    /// Whether a header has said what the fields of a line mean.
    pub fn has_columns(&self) -> bool {
        self.columns.is_some()
    }

    /// Notes that lines of 81 cells were read without it.
    pub fn pass_plain_lines(&mut self) {
        self.follows_empty_line = false;
        self.documents.pass_text();
    }

    pub fn scan(&mut self, text: &str, number: usize, out: &mut Output) -> Result<(), ReadError> {
        // What a passage leaves to be read again may begin another.
        while let Some(passage) = &mut self.passage {
            if passage.takes(text, number) {
                return Ok(());
            }
            self.end_passage(out)?;
        }
        if self.documents.claims(text, number) {
            self.block.finish(out);
            return self.documents.add(text, number, out);
        }
        if text.contains(char::is_alphanumeric) {
            self.documents.join_pieces(out);
        }
        self.passage = Passage::of_text(text, number, self.columns.as_ref(), self.stage);
        if self.passage.is_none() {
            let line = Line::new(text, number);
            self.read_line(&line, out);
            self.follows_empty_line = line.content().is_empty();
        }
        Ok(())
    }

    pub fn finish(&mut self, out: &mut Output) -> Result<(), ReadError> {
        self.end_passages(out)?;
        if let Some((first, text)) = self.documents.take_mistaken() {
            (first..)
                .zip(text.lines())
                .try_for_each(|(number, line)| self.scan(line, number, out))?;
            self.end_passages(out)?;
        }
        self.block.finish(out);
        self.documents.finish(out);
        Ok(())
    }

    fn end_passages(&mut self, out: &mut Output) -> Result<(), ReadError> {
        while self.passage.is_some() {
            self.end_passage(out)?;
        }
        Ok(())
    }

    fn end_passage(&mut self, out: &mut Output) -> Result<(), ReadError> {
        let Some(passage) = self.passage.take() else { return Ok(()) };
        out.hint(Cause::NoPuzzle.at(1, 1));
        let outer = std::mem::replace(&mut self.stage, passage.stage());
        for piece in passage.meaning(self.columns.as_ref()) {
            if !matches!(piece, Piece::Line(..)) {
                self.end_passages(out)?;
                self.block.finish(out);
                self.follows_empty_line = false;
            }
            match piece {
                Piece::Line(number, text) => self.scan(&text, number, out)?,
                Piece::Item(item, form) => out.add(item, form),
                Piece::Map(line, regions) => out.map(regions, line),
            }
        }
        self.stage = outer;
        Ok(())
    }

    fn read_line(&mut self, line: &Line, out: &mut Output) {
        let content = line.content();
        if !content.is_empty() {
            out.hint(Cause::NoPuzzle.at(1, 1));
            self.note_quotation(line, out);
        }
        if self.passes_over(line, out) || self.read_known(line, out) {
            return;
        }
        if is_comment(content) {
            self.read_comment(line, out);
        } else if !self.read_links(line, out) {
            self.read_cells(line, out);
        }
    }

    fn read_cells(&mut self, line: &Line, out: &mut Output) {
        let entry = lists::ListLine::find(line);
        if !entry.as_ref().is_some_and(lists::ListLine::is_plain) && self.read_other(line, out) {
            return;
        }
        match entry {
            Some(entry) => {
                self.block.finish(out);
                entry.read(self.columns.as_ref(), out);
            }
            None => self.read_row_or_words(line, out),
        }
    }

    /// Reads a line whose puzzle is no run of 81 cells: a program's data, a map, or another size.
    fn read_other(&mut self, line: &Line, out: &mut Output) -> bool {
        if let Some((offset, word, found)) = known::read_word_in(line.raw) {
            self.block.finish(out);
            let (before, after) = (&line.raw[..offset], &line.raw[offset + word.len()..]);
            for mut item in found {
                match (&mut item, &self.columns) {
                    (Ok(record), Some(columns)) => columns.describe(line.unquoted(), record),
                    (Ok(record), None) if !is_key(before) => headings::note_beside(before, record),
                    _ => {}
                }
                out.add_link(item, line.number, before.chars().count() + 1);
            }
            [before, after].iter().for_each(|text| {
                self.read_list_line(&Line::new(text, line.number), out);
            });
            return true;
        }
        if let Some(regions) = region_maps::of_word(line.content()).filter(Regions::are_irregular) {
            self.block.finish(out);
            out.map(regions, line.number);
            return true;
        }
        if !self.block.is_mid_grid() && !lists::has_grid(line) {
            self.passage = Passage::of_lines(line, self.stage);
        }
        self.passage.is_some()
    }

    /// Words on one side of a quotation's edge do not describe a puzzle on the other.
    fn note_quotation(&mut self, line: &Line, out: &mut Output) {
        let was_in_quotation = std::mem::replace(&mut self.is_in_quotation, line.is_quoted());
        if self.block.is_empty()
            && let Some(heading) = out.open_heading()
            && (was_in_quotation != self.is_in_quotation
                || line.raw.contains("[quote")
                || line.raw.contains("<blockquote"))
        {
            heading.forget_credits();
        }
    }

    fn passes_over(&mut self, line: &Line, out: &mut Output) -> bool {
        let content = line.content();
        let is = |section: &str| section.eq_ignore_ascii_case(content);
        if content.starts_with('[') && (is("[Puzzle]") || SOLVER_SECTIONS.into_iter().any(is)) {
            self.block.finish(out);
            self.ignored_lines = if is("[Puzzle]") { 0 } else { 9 };
            return true;
        }
        // All that follows is a formula for a SAT solver.
        if content.starts_with("p cnf ") {
            self.ignored_lines = usize::MAX;
        }
        let is_ignored = self.ignored_lines > 0 && !content.is_empty();
        if is_ignored {
            // The whole section may stand on one line.
            self.ignored_lines = if lists::has_grid(line) { 0 } else { self.ignored_lines - 1 };
        }
        is_ignored
    }

    fn read_known(&mut self, line: &Line, out: &mut Output) -> bool {
        if let Some(puzzle) = other_sizes::from_line(line.content()) {
            self.block.finish(out);
            out.grid(found::record_at(puzzle, line.number, ONE_LINE), WrittenForm::Line);
            return true;
        }
        let found = known::read_line(line.content());
        if found.is_empty() {
            return false;
        }
        self.block.finish(out);
        let column = line.first_column();
        found.into_iter().for_each(|item| out.add_link(item, line.number, column));
        true
    }

    fn read_comment(&mut self, line: &Line, out: &mut Output) {
        if self.block.is_mid_grid() {
            return self.block.widen_gap(COMMENT);
        }
        self.block.finish(out);
        if lists::has_grid(line) {
            out.hint(Cause::Commented.at(line.number, line.first_column()));
        } else {
            self.read_words(line, out);
        }
    }

    fn read_links(&mut self, line: &Line, out: &mut Output) -> bool {
        let starts = links::starts(line.raw);
        let (Some(&first), Some(&last)) = (starts.first(), starts.last()) else { return false };
        self.block.finish(out);
        let mut found = links::read_all(line.raw, &starts);
        let columns = self
            .columns
            .as_ref()
            .filter(|columns| line.raw.as_bytes().contains(&columns.delimiter()));
        let has_variant = found
            .iter()
            .any(|(_, item)| item.as_ref().is_ok_and(|record| record.puzzle().is_variant()));
        if let Some(entry) = columns
            .filter(|_| !has_variant)
            .and_then(|columns| lists::ListLine::beside_links(line, columns))
        {
            entry.read(columns, out);
            return true;
        }
        let [before, after] =
            links::around(line.raw, first, last).map(|text| Line::new(text, line.number));
        let is_mere_link = |(_, item): &Placed| item.as_ref().is_err_and(Cause::is_mere_link);
        if found.iter().all(is_mere_link) {
            // The link only says where the puzzle beside it can be found.
            if lists::has_run(&before)
                || lists::has_run(&after)
                || headings::names_source(before.content())
            {
                return false;
            }
            if before.content().contains(char::is_alphabetic) {
                out.heading(self.follows_empty_line).note_other_words();
            }
            if found.is_empty() {
                let column = before.raw.chars().count() + 1;
                return self.read_unknown_link(line, &line.raw[first..], column, out);
            }
        }
        let is_linked = |grid: &Grid| {
            found.iter().any(|(_, item)| {
                item.as_ref().is_ok_and(|record| record.puzzle().givens() == grid.cells())
            })
        };
        let later = lists::first_grid(&after).filter(|grid| !is_linked(grid));
        let shows_linked = lists::first_grid(&before).is_some_and(|grid| is_linked(&grid));
        if let (Some(columns), Some((_, Ok(record)))) = (columns, found.first_mut()) {
            columns.describe(line.unquoted(), record);
        } else if lists::has_run(&before) {
            if !shows_linked {
                self.read_list_line(&before, out);
            }
        } else if let Some((_, Ok(record))) = found.first_mut() {
            headings::note_beside(before.raw, record);
        }
        let (mut passed, mut column) = (0, 1);
        for (offset, item) in found {
            column += line.raw.get(passed..offset).map_or(0, |text| text.chars().count());
            passed = passed.max(offset);
            out.add_link(item, line.number, column);
        }
        if let Some(givens) = later {
            out.grid(found::record_at(givens, line.number, ONE_LINE), WrittenForm::Line);
        }
        true
    }

    fn read_unknown_link(&self, line: &Line, link: &str, column: usize, out: &mut Output) -> bool {
        let link = link.split_whitespace().next().unwrap_or_default();
        let unknown = Cause::UnknownLink.at(line.number, column);
        if let Some(givens) = lists::first_grid(&Line::new(link, line.number)) {
            let warning = "The link's site is not known, so its digits may include a solver's, \
                and a variant cannot be ruled out.";
            let mut record = found::record_at(givens, line.number, "Link with 81 cells");
            record.warn(warning);
            out.grid(record, WrittenForm::Link);
        } else if lists::has_grid(line) {
            return false;
        } else if links::holds_data(link) {
            out.skip(unknown);
        } else {
            out.hint(unknown);
            out.heading(self.follows_empty_line).note_address(link);
        }
        true
    }

    fn read_list_line(&mut self, line: &Line, out: &mut Output) -> bool {
        let Some(entry) = lists::ListLine::find(line) else { return false };
        self.block.finish(out);
        entry.read(self.columns.as_ref(), out);
        true
    }

    fn read_row_or_words(&mut self, line: &Line, out: &mut Output) {
        self.passage = Passage::of_rows(line, self.block.is_mid_grid(), self.stage);
        if self.passage.is_some() {
            return;
        }
        let kind = line_kind::of(line, self.block.is_mid_grid());
        if let (LineKind::Row(_) | LineKind::Rule, Some(heading)) = (&kind, out.open_heading()) {
            heading.begin_grid();
        }
        match kind {
            LineKind::Empty => {
                self.block.widen_gap(EMPTY_LINE);
                out.open_heading().into_iter().for_each(Heading::end_paragraph);
            }
            LineKind::Rule => self.block.add_rule(line.content()),
            LineKind::Row(row) if row.is_whole_puzzle() => {
                self.block.finish(out);
                assemble::from_one_line(row, out);
            }
            LineKind::Row(row) => self.block.add_row(row, out),
            LineKind::TooLong => {
                self.block.finish(out);
                let cause = "the line is too long to be read as cells; put each puzzle on a line of its own";
                out.skip(Cause::malformed(cause).at(line.number, 1));
            }
            LineKind::Words => {
                self.block.finish(out);
                self.read_words(line, out);
            }
        }
    }

    fn read_words(&mut self, line: &Line, out: &mut Output) {
        // Excel reads the delimiter of a CSV file from such a line.
        if line.content().trim_start_matches('"').to_ascii_lowercase().starts_with("sep=") {
            return;
        }
        match Columns::from_header(line.unquoted()) {
            Some(columns) => self.columns = Some(columns),
            None => {
                let has_tags = line.raw.contains(['<', '[']);
                let words = if has_tags { line.content() } else { line.unquoted() };
                let is_comment = line.raw.trim_start().starts_with(['/', '#'])
                    && !(words.starts_with('#') && credits::is_code(words));
                out.note_words(words, is_comment, self.follows_empty_line);
            }
        }
    }
}

/// Whether words end as the name of a field in source code does: `input: "`.
fn is_key(text: &str) -> bool {
    text.strip_suffix(['"', '\'', '`']).is_some_and(|text| text.trim_end().ends_with(':'))
}

/// `#12` is a puzzle's number, and any other `#` at the start of a line begins a comment.
fn is_comment(content: &str) -> bool {
    content.strip_prefix('#').is_some_and(|rest| {
        let number = rest.split([' ', '\t', ':', ',']).next().unwrap_or_default();
        let number = number.trim_end_matches(['.', ')']);
        let is_number = (1..=6).contains(&number.len()) && number.parse::<u32>().is_ok();
        !is_number || rest.len() < CELLS
    })
}
