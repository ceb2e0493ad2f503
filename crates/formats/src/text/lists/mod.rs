//! A line of a list: a run of 81 cells, among ids, ratings, comments and perhaps its solution.

pub mod columns;
pub mod links;
pub mod other_lines;
pub mod plain;

use std::ops::Range;

use samedoku_puzzle::{Record, Regions};
use samedoku_solver::sudoku::{CELLS, FEWEST_GIVENS, Grid};

use self::columns::Columns;
use crate::cause::Cause;
use crate::cells::{self, cell, plain_grid};
use crate::text::headings;
use crate::text::lines::tidy::Line;
use crate::text::output::repeats::{WrittenForm, disagreements};
use crate::text::output::{ONE_LINE, Output};
use crate::text::rows::candidates;
use crate::text::rows::{SHORTEST_DAMAGED, WIDEST_WRAP};
use crate::{found, region_maps};

/// A full grid beside a puzzle is its solution, even with this many typing errors.
const SOLUTION_SLIPS: usize = 2;
/// The digits that a spreadsheet keeps of a long number.
const KEPT_DIGITS: usize = 17;

/// A word that is a grid, or looks like a damaged one.
struct Run {
    span: Range<usize>,
    grid: Result<Grid, (usize, Cause)>,
}

/// A line with at least one run.
pub struct ListLine<'a> {
    line: &'a Line<'a>,
    runs: Vec<Run>,
}

pub fn first_grid(line: &Line) -> Option<Grid> {
    runs(&line.text).into_iter().find_map(|run| run.grid.ok())
}

pub fn has_grid(line: &Line) -> bool {
    first_grid(line).is_some()
}

/// Whether the line has a grid, sound or damaged.
pub fn has_run(line: &Line) -> bool {
    !runs(&line.text).is_empty()
}

/// Whether a spreadsheet may have replaced all but the first digits with zeros.
#[inline]
pub fn looks_rounded(symbols: &[u8]) -> bool {
    symbols.ends_with(&[b'0'; CELLS - KEPT_DIGITS])
        && symbols.iter().filter(|&&symbol| symbol != b'0').count() > 2
        && symbols[0] != b'0'
}

impl<'a> ListLine<'a> {
    pub fn find(line: &'a Line) -> Option<Self> {
        let runs = runs(&line.text);
        let first = runs.first()?;
        let may_be_wrapped = first.span.len() == line.content().len()
            && matches!(first.grid, Err((_, Cause::Length(..=WIDEST_WRAP))));
        (!may_be_wrapped).then_some(Self { line, runs })
    }

    /// Whether it needs no closer look: it has a puzzle, or little else than full grids.
    pub fn is_plain(&self) -> bool {
        let is_puzzle = |run: &Run| run.grid.as_ref().is_ok_and(|grid| grid.givens() < CELLS);
        self.runs.iter().any(is_puzzle)
            || (self.runs.iter().all(|run| run.grid.is_ok())
                && self.line.text.len() < CELLS * self.runs.len() + SHORTEST_DAMAGED)
    }

    /// The runs of a table's row that stand in no link, if there are any.
    pub fn beside_links(line: &'a Line, columns: &Columns) -> Option<Self> {
        let (text, mut runs) = (&*line.text, runs(&line.text));
        let is_in_link = |run: &Run| {
            text[..run.span.start]
                .rsplit([' ', char::from(columns.delimiter())])
                .next()
                .is_some_and(|field| field.contains('/'))
        };
        runs.retain(|run| !is_in_link(run) && !columns.is_derived(text, run.span.start));
        (!runs.is_empty()).then_some(Self { line, runs })
    }

    pub fn read(mut self, columns: Option<&Columns>, out: &mut Output) {
        let (line, text) = (self.line, &*self.line.text);
        let span = self.runs[0].span.start..self.runs[self.runs.len() - 1].span.end;
        let [before, mut after] = line.around(span);
        let map = (after.len() >= CELLS).then(|| take_map(&mut after)).flatten();
        if let Some(columns) = columns {
            self.runs.retain(|run| !columns.is_derived(text, run.span.start));
        }
        let mut puzzle_run: Option<&Run> = None;
        for (index, run) in self.runs.iter().enumerate() {
            // The solution may also come first.
            let next = self.runs.get(index + 1).filter(|_| self.runs.len() == 2);
            let is_solution = puzzle_run.or(next).is_some_and(|other| self.is_solution(run, other));
            match (&run.grid, is_solution) {
                (Ok(givens), true) => {
                    out.solution(found::record_at(*givens, line.number, ONE_LINE))
                }
                (Err(_), true) => {}
                (Err((offset, cause)), false) => {
                    out.skip(
                        explained(cause, &text[run.span.end..])
                            .at(line.number, line.column(run.span.start + offset)),
                    );
                }
                (Ok(givens), false) => {
                    let mut record = self.record(*givens, run);
                    if let Some(columns) = columns.filter(|_| index == 0) {
                        columns.describe(line.unquoted(), &mut record);
                    } else if index == 0 {
                        headings::note_beside(before, &mut record);
                        headings::note_beside(after, &mut record);
                    }
                    out.grid(record, WrittenForm::Line);
                }
            }
            puzzle_run = (!is_solution).then_some(run);
        }
        if let Some(regions) = map {
            out.map(regions, line.number);
        }
        if self.runs.is_empty() {
            let cause = Cause::malformed("the line has a solution but no puzzle");
            out.skip(cause.at(line.number, line.first_column()));
        }
    }

    fn symbols(&self, run: &Run) -> &[u8] {
        &self.line.text.as_bytes()[run.span.clone()]
    }

    fn record(&self, givens: Grid, run: &Run) -> Record {
        if run.span.len() == candidates::PLACES {
            return candidates::record(givens, self.line.number);
        }
        let mut record = found::record_at(givens, self.line.number, ONE_LINE);
        if looks_rounded(self.symbols(run)) {
            let warning = "Only its first cells are filled. A spreadsheet may have rounded it.";
            record.warn(warning);
        }
        record
    }

    /// Whether `run` is the solution, sound or damaged, of the puzzle in `other`.
    fn is_solution(&self, run: &Run, other: &Run) -> bool {
        let is_full = |run: &Run| match &run.grid {
            Ok(grid) => grid.givens() == CELLS,
            Err((_, cause)) => {
                *cause == Cause::Rounded
                    || !self.symbols(run).iter().any(|&symbol| cell(symbol) == Some(0))
            }
        };
        match (&run.grid, &other.grid) {
            (Ok(full), Ok(puzzle)) => {
                is_full(run)
                    && (FEWEST_GIVENS..CELLS).contains(&puzzle.givens())
                    && disagreements(puzzle, full) <= SOLUTION_SLIPS
            }
            (Err(_), Ok(_)) => is_full(run) && !is_full(other) && run.span.start > other.span.start,
            (_, Err(_)) => is_full(run) && (run.grid.is_ok() || run.span.start > other.span.start),
        }
    }
}

/// Cuts a map of regions, in letters, from what follows a puzzle.
fn take_map(text: &mut &str) -> Option<Regions> {
    let mut words = text.split(|found: char| !found.is_ascii_alphanumeric());
    let (word, regions) = words.find_map(|word| Some((word, region_maps::of_word(word)?)))?;
    *text = text.split(word).next()?;
    Some(regions)
}

/// Says more of too many cells where they run into a time of day.
fn explained(cause: &Cause, after: &str) -> Cause {
    match (cause, after.as_bytes()) {
        (Cause::Length(82..), [b':', b'0'..=b'5', b'0'..=b'9', b':', ..]) => {
            Cause::Malformed(format!(
                "{cause}: other fields, such as a clock, are joined to them; put spaces round the cells"
            ))
        }
        _ => cause.clone(),
    }
}

/// By table, since the letters and digits of an id would make any branch unpredictable.
fn separates(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut rest) = ([false; 256], b" \t!\"#&'(),/:;<=>[\\]`{|}".as_slice());
        while let [first, others @ ..] = rest {
            (table[*first as usize], rest) = (true, others);
        }
        table
    };
    TABLE[usize::from(byte)]
}

fn runs(text: &str) -> Vec<Run> {
    let bytes = text.as_bytes();
    let (mut runs, mut start) = (Vec::new(), 0);
    while start < bytes.len() {
        let rest = &bytes[start..];
        let whole =
            rest.first_chunk().filter(|_| rest.get(CELLS).is_none_or(|&next| separates(next)));
        let starts_field = start == 0 || b",;\t\"".contains(&bytes[start - 1]);
        let sound = whole.and_then(|symbols| {
            plain_grid(symbols).or_else(|| with_spaces(rest).filter(|_| starts_field))
        });
        let length = match sound {
            Some(_) => CELLS,
            None => rest.iter().position(|&byte| separates(byte)).unwrap_or(rest.len()),
        };
        let span = start..start + length;
        start = span.end + 1;
        let grid = sound.map(Ok).or_else(|| examine(without_full_stop(text, &span)));
        runs.extend(grid.map(|grid| Run { span, grid }));
    }
    // A sign that parts other lines' fields may be this one's blank.
    if !runs.iter().any(|run| run.grid.as_ref().is_ok_and(|grid| grid.givens() < CELLS))
        && let Some(run) = with_separator_as_blank(text)
    {
        runs.retain(|other| other.span.start > run.span.end);
        runs.insert(0, run);
    }
    if let Some(first) = runs.first().filter(|run| run.grid.is_err())
        && let Some(run) = split_by_stray(text, first.span.start)
    {
        runs.retain(|other| other.span.start > run.span.end);
        runs.insert(0, run);
    }
    if let [Run { grid: Ok(full), span }] = &runs[..]
        && full.givens() == CELLS
        && let Some(run) = spaces_that_do_not_add_up(&text[..span.start])
    {
        runs.insert(0, run);
    }
    runs
}

/// A word, without the full stop of its sentence where that cannot be one of its blanks.
fn without_full_stop<'a>(text: &'a str, span: &Range<usize>) -> &'a str {
    let word = &text[span.clone()];
    let ends_sentence = |cells: &&str| {
        cells.contains('0')
            && !cells.contains('.')
            && text.starts_with(char::is_alphabetic)
            && span.start > 0
    };
    word.strip_suffix('.').filter(ends_sentence).unwrap_or(word)
}

fn is_digit_or_space(byte: &u8) -> bool {
    matches!(byte, b'1'..=b'9' | b' ')
}

/// The field of 81 digits and spaces that starts `rest`, unless it is one padded row.
fn with_spaces(rest: &[u8]) -> Option<Grid> {
    let symbols = &rest[..CELLS];
    let words = || symbols.split(|&byte| byte == b' ').filter(|word| !word.is_empty());
    if !symbols.iter().all(is_digit_or_space) || rest.get(CELLS).is_some_and(is_digit_or_space) {
        return None;
    }
    let is_row = words().flatten().count() == 9
        || (words().count() == 9 && words().all(|word| word.is_sorted()));
    let has_blanks = symbols.windows(2).any(|pair| pair == b"  ") && words().count() > 0;
    (has_blanks && !is_row).then(|| cells::from_symbols(symbols).ok())?
}

/// Keeps a solution from passing for the puzzle before it, whose spaces were trimmed.
fn spaces_that_do_not_add_up(before: &str) -> Option<Run> {
    let is_puzzle = before.bytes().filter(is_digit_or_space).count() > 60
        && before.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_GIVENS;
    is_puzzle.then_some(Run { span: 0..before.len(), grid: Err((0, Cause::Spaces)) })
}

fn with_separator_as_blank(text: &str) -> Option<Run> {
    let (text, mut end) = (Some(text).filter(|text| text.len() > CELLS - 9)?, 0);
    let mut words = text.split([' ', '\t', ',', ';', '|', '"', '\'']);
    words.find_map(|word| {
        let span = end..end + word.len();
        end = span.end + 1;
        let blank = word
            .bytes()
            .take_while(|_| word.len().abs_diff(CELLS) < 9)
            .find(|&it| separates(it))?;
        let givens = word.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).count();
        let blanks = word.bytes().filter(|&byte| byte == blank).count();
        let is_cells = givens + blanks == word.len() && givens.min(blanks) >= FEWEST_GIVENS;
        let grid = match cells::with_other_blank(word.chars(), blank.into()) {
            Some(grid) => Ok(grid),
            None if is_cells && word.len() != CELLS => {
                Err((word.len().min(CELLS), Cause::Length(word.len())))
            }
            None => return None,
        };
        Some(Run { span, grid })
    })
}

/// A word of 81 characters, one of which was taken for a separator.
fn split_by_stray(text: &str, inside: usize) -> Option<Run> {
    let start = text[..inside].rfind([' ', '\t']).map_or(0, |space| space + 1);
    let word = text[start..].split([' ', '\t']).next().filter(|word| word.len() == CELLS)?;
    let is_quoted = word.bytes().next().is_some_and(separates);
    let is_one = word.bytes().filter(|&byte| cell(byte).is_none()).count() == 1;
    (is_one && !is_quoted)
        .then(|| Run { span: start..start + CELLS, grid: cells::located_grid(word) })
}

/// The grid or the fault of a word, if it looks like a puzzle at all.
fn examine(word: &str) -> Option<Result<Grid, (usize, Cause)>> {
    if word.len() < SHORTEST_DAMAGED {
        return is_rounded(word).then_some(Err((0, Cause::Rounded)));
    }
    let length = word.chars().count();
    let count = |counts: fn(u8) -> bool| word.bytes().filter(|&byte| counts(byte)).count();
    let cells = count(|byte| cell(byte).is_some() || byte == b'+');
    let digits = count(|byte| byte.is_ascii_digit());
    let is_empty_grid = count(|byte| byte == b'.') + 2 >= length && length.abs_diff(CELLS) < 9;
    let is_leader =
        word.contains("....") && word.bytes().filter(u8::is_ascii_alphabetic).count() > 2;
    if length == 256 && count(|byte| byte == b'.' || byte == b'0') > 64 && cells < length {
        return Some(Err((0, Cause::DoubtfulSize(16))));
    }
    let has_digits = digits > 4 || (digits > 0 && length.abs_diff(CELLS) < 9 && !is_leader);
    // A puzzle whose blanks are some other symbol has few kinds of stray.
    let stray = cells::first_stray(word).map(|(_, stray)| word.matches(stray).count());
    let is_cells = cells * 10 >= length * 9 || (length == CELLS && stray == Some(length - cells));
    if !(is_cells && (has_digits || is_empty_grid)) {
        return None;
    }
    let other_blank = || cells::with_other_blank(word.chars(), cells::first_stray(word)?.1);
    if let Some(givens) = candidates::from_places(word.as_bytes())
        .or_else(|| with_row_ends(word))
        .or_else(other_blank)
    {
        return Some(Ok(givens));
    }
    // Markdown's bold and italics.
    let inner = ["**", "__", "*", "_"].into_iter().find_map(|mark| {
        let inner = word.strip_prefix(mark)?.strip_suffix(mark)?;
        (length != CELLS && !inner.contains(&mark[..1])).then_some((mark.len(), inner))
    });
    let (start, inner) = inner.unwrap_or((0, word));
    Some(if is_rounded(word) {
        Err((0, Cause::Rounded))
    } else {
        cells::located_grid(inner).map_err(|(offset, cause)| (start + offset, cause))
    })
}

/// Nine rows with a sign between them that is not their blank.
fn with_row_ends(word: &str) -> Option<Grid> {
    let sign = word.chars().nth(9).filter(|sign| sign.is_ascii_punctuation())?;
    let rows: Vec<&str> = word.strip_suffix(sign).unwrap_or(word).split(sign).collect();
    rows.iter().all(|row| row.len() == 9).then(|| cells::exact_grid(&rows.concat()).ok())?
}

/// Like `4.3E+77`: a number of up to 81 digits.
fn is_rounded(word: &str) -> bool {
    match word.as_bytes() {
        [mantissa @ .., b'E' | b'e', b'+', b'6'..=b'8', b'0'..=b'9'] => {
            !mantissa.is_empty() && mantissa.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.'))
        }
        _ => false,
    }
}
