//! Lines that make sense only together, and are held back until it is known whether they do.

use samedoku_puzzle::{Record, Regions};
use samedoku_solver::sudoku::FEWEST_GIVENS;

use crate::cause::{Cause, ReadError};
use crate::cells::from_placed;
use crate::found::{self, Item};
use crate::known;
use crate::limits::LINE_BYTES;
use crate::text::lines::tidy::Line;
use crate::text::lists;
use crate::text::lists::columns::{Columns, on_one_line};
use crate::text::lists::other_lines;
use crate::text::output::repeats::WrittenForm;
use crate::text::rows::other_rows::Rows;
use crate::text::scanning::web_page;

/// A quotation mark that is still open after so many lines was never meant to open a field.
const MOST_RECORD_LINES: usize = 200;
const MOST_BYTES: usize = 1 << 20;

pub struct Passage {
    kind: PassageKind,
    lines: Vec<(usize, String)>,
    bytes: usize,
}

enum PassageKind {
    WebPage,
    /// A record of CSV with line breaks between quotation marks.
    Record {
        delimiter: u8,
        is_open: bool,
    },
    /// A puzzle of this side on each line.
    Lines(usize),
    Rows(Rows),
    /// A given on each line: its row, its column and its digit.
    Triples(Vec<[u8; 3]>),
    SoloSave,
}

/// How far lines have been taken apart. Those of a passage can begin only one of a later stage.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Stage {
    #[default]
    Input,
    WebPage,
    Record,
    Lines,
    Rows,
}

/// A part of what a passage turns out to be.
pub enum Piece {
    Item(Result<Record, ReadError>, WrittenForm),
    /// A map of regions, with its line.
    Map(usize, Regions),
    /// A line to be read by itself.
    Line(usize, String),
}

impl Passage {
    fn new(kind: PassageKind, text: &str, number: usize) -> Self {
        Self { kind, lines: vec![(number, text.into())], bytes: 0 }
    }

    /// The web page, or the record of CSV, that this line begins.
    pub fn of_text(
        text: &str,
        number: usize,
        columns: Option<&Columns>,
        stage: Stage,
    ) -> Option<Self> {
        memchr::memchr2(b'<', b'"', text.as_bytes())?;
        let delimiter = columns.map_or(b',', Columns::delimiter);
        let kind = if stage < Stage::WebPage && web_page::may_start(text) {
            PassageKind::WebPage
        } else if stage < Stage::Record && ends_in_quotes(text, delimiter, false) {
            PassageKind::Record { delimiter, is_open: true }
        } else {
            return None;
        };
        Some(Self::new(kind, text, number))
    }

    /// The list of puzzles of another size that this line may begin.
    pub fn of_lines(line: &Line, stage: Stage) -> Option<Self> {
        let side = (stage < Stage::Lines).then(|| other_lines::side_of(line))??;
        Some(Self::new(PassageKind::Lines(side), line.raw, line.number))
    }

    /// The passage of any other kind that this line may begin.
    pub fn of_rows(line: &Line, is_mid_grid: bool, stage: Stage) -> Option<Self> {
        let kind = if stage == Stage::Rows {
            return None;
        } else if line.content().starts_with("SAVEFILE:") {
            PassageKind::SoloSave
        } else if let Some(triple) = triple(line.content()) {
            PassageKind::Triples(vec![triple])
        } else {
            PassageKind::Rows((!is_mid_grid).then(|| Rows::starting_with(line))??)
        };
        Some(Self::new(kind, line.raw, line.number))
    }

    pub fn stage(&self) -> Stage {
        match self.kind {
            PassageKind::WebPage => Stage::WebPage,
            PassageKind::Record { .. } => Stage::Record,
            PassageKind::Lines(_) => Stage::Lines,
            _ => Stage::Rows,
        }
    }

    /// Adds the line, unless the passage has ended before it.
    pub fn takes(&mut self, text: &str, number: usize) -> bool {
        self.bytes += text.len() + 1;
        let line = || Line::new(text, number);
        let takes = match &mut self.kind {
            PassageKind::WebPage => {
                let has_ended = self.lines.last().is_some_and(|(_, last)| last.contains("</html>"));
                self.bytes <= LINE_BYTES && self.lines.len() < MOST_BYTES && !has_ended
            }
            _ if self.bytes > MOST_BYTES => false,
            PassageKind::Triples(triples) => {
                triple(line().content()).map(|triple| triples.push(triple)).is_some()
            }
            PassageKind::Lines(side) => {
                let line = line();
                match other_lines::side_of(&line) {
                    Some(own) => own == *side && !lists::has_grid(&line),
                    None => other_lines::is_between(&line),
                }
            }
            PassageKind::Rows(rows) => rows.takes(&line(), self.lines.len()),
            PassageKind::SoloSave => save_field(text).is_some_and(|(key, _)| key != "SAVEFILE"),
            PassageKind::Record { delimiter, is_open }
                if *is_open && self.lines.len() < MOST_RECORD_LINES =>
            {
                *is_open = ends_in_quotes(text, *delimiter, true);
                true
            }
            PassageKind::Record { .. } => false,
        };
        if takes {
            self.lines.push((number, text.into()));
        }
        takes
    }

    pub fn meaning(self, columns: Option<&Columns>) -> Vec<Piece> {
        let first = self.lines[0].0;
        let one = |item: Item| {
            let item = item.map(|record| found::on_line(record, first));
            vec![Piece::Item(item.map_err(|cause| cause.at(first, 1)), WrittenForm::SpacedRows)]
        };
        let singly = |lines: Vec<(usize, String)>| {
            lines.into_iter().map(|(number, text)| Piece::Line(number, text)).collect()
        };
        let pieces = match self.kind {
            PassageKind::WebPage => web_page::with_plain_grids(&self.lines).map(singly),
            PassageKind::Triples(triples) => from_placed(&triples)
                .ok()
                .filter(|grid| grid.givens() >= FEWEST_GIVENS && grid.obeys_rules())
                .map(|grid| one(Ok(found::record(grid, "List of givens")))),
            PassageKind::Lines(_) => Some(other_lines::meaning(&self.lines, columns)),
            PassageKind::Rows(rows) => return rows.meaning(self.lines),
            PassageKind::SoloSave => Some(one(solo_game(&self.lines))),
            PassageKind::Record { is_open: true, .. } => None,
            PassageKind::Record { delimiter, .. } => {
                let lines: Vec<&str> = self.lines.iter().map(|(_, text)| text.as_str()).collect();
                let joined = on_one_line(&lines.join("\n"), delimiter);
                // Without a header, it may as well be prose or source code.
                let is_record = columns.is_some() || is_headless_record(&joined, &lines);
                is_record.then(|| vec![Piece::Line(first, joined)])
            }
        };
        pieces.unwrap_or_else(|| singly(self.lines))
    }
}

/// Whether a record has several fields and a puzzle, and joining its lines has lost no other.
fn is_headless_record(joined: &str, lines: &[&str]) -> bool {
    let has_grid = |text: &str| lists::has_grid(&Line::new(text, 1));
    let is_short = lines.len() < 9 || !lines.iter().any(|line| has_grid(line));
    is_short && joined.contains(',') && has_grid(joined)
}

/// Whether a field of CSV is still open at the end of the line. Only a quotation mark at the start
/// of a field opens one.
fn ends_in_quotes(line: &str, delimiter: u8, starts_in_quotes: bool) -> bool {
    let (bytes, mut is_open, mut closed_at) = (line.as_bytes(), starts_in_quotes, None);
    for mark in memchr::memchr_iter(b'"', bytes) {
        let before = mark.checked_sub(1);
        if is_open {
            (is_open, closed_at) = (false, Some(mark));
        } else {
            is_open = before == closed_at || before.is_none_or(|before| bytes[before] == delimiter);
        }
    }
    is_open
}

/// Like `1 4 5`, `(1, 4, 5),` or `r1c4=5`.
fn triple(text: &str) -> Option<[u8; 3]> {
    let inner = text.trim_matches(|found: char| !found.is_ascii_digit());
    let is_short = text.len() <= 24
        && inner.len() <= 11
        && ![".", ",,", ";;", "\t\t"].iter().any(|blank| inner.contains(blank));
    let mut numbers = is_short
        .then_some(inner)?
        .split(|found: char| !found.is_ascii_digit())
        .filter(|number| !number.is_empty());
    let mut digit = || numbers.next().filter(|number| number.len() == 1)?.parse().ok();
    Some([digit()?, digit()?, digit()?]).filter(|_| numbers.next().is_none())
}

/// A line of a saved game of Tatham's: its key, the length of its value, and the value.
fn save_field(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_at_checked(8)?;
    let (length, value) = rest.strip_prefix(':')?.split_once(':')?;
    length.parse::<usize>().is_ok().then_some((key.trim_end(), value.trim_end()))
}

fn solo_game(lines: &[(usize, String)]) -> Item {
    let field = |name| {
        lines
            .iter()
            .filter_map(|(_, line)| save_field(line))
            .find(|(key, _)| *key == name)
            .map_or("", |(_, value)| value)
    };
    let id = format!("{}:{}", field("CPARAMS"), field("DESC"));
    let game = known::read_solo_id(&id).pop().filter(|_| field("GAME") == "Solo");
    game.unwrap_or_else(|| {
        Err(Cause::malformed("this saved game is not a game of Solo from 4×4 to 16×16"))
    })
}
