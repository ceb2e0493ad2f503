//! Lines that make sense only together, and are held back until it is known whether they do.

use std::borrow::Cow;

use samedoku_classic::FEWEST_GIVENS;

use super::columns::{Columns, on_one_line};
use super::list;
use super::tidy::Line;
use crate::cause::Cause;
use crate::cells::from_placed;
use crate::found::{self, Item};
use crate::limits::HELD_ROWS;
use crate::{known, other_sizes};

/// A longer line is no row of another size.
const LONGEST_ROW: usize = 200;
/// A quotation mark that is still open after so many lines was never meant to open a field.
const MOST_RECORD_LINES: usize = 200;
const MOST_BYTES: usize = 1 << 20;

pub struct Passage {
    kind: PassageKind,
    lines: Vec<(usize, String)>,
    bytes: usize,
}

enum PassageKind {
    /// A given on each line: its row, its column and its digit.
    Triples(Vec<[u8; 3]>),
    /// The rows of grids of another size than 9×9, each with its line.
    Rows {
        side: usize,
        rows: Vec<(usize, Vec<String>)>,
    },
    SoloSave,
    /// A record of CSV with line breaks between quotation marks.
    Record {
        delimiter: u8,
        is_open: bool,
    },
}

/// What a passage turns out to be.
pub enum Meaning {
    Items(Vec<(usize, Item)>),
    /// Lines to be read by themselves.
    Lines(Vec<(usize, String)>),
}

impl Passage {
    /// The record of CSV that this line begins but does not end.
    pub fn of_record(text: &str, number: usize, columns: Option<&Columns>) -> Option<Self> {
        let delimiter = columns.map_or(b',', Columns::delimiter);
        let kind = PassageKind::Record { delimiter, is_open: true };
        ends_in_quotes(text, delimiter, false).then(|| Self {
            kind,
            lines: vec![(number, text.into())],
            bytes: 0,
        })
    }

    /// The passage of any other kind that this line may begin.
    pub fn starting_with(line: &Line, is_mid_grid: bool) -> Option<Self> {
        let kind = if line.content().starts_with("SAVEFILE:") {
            PassageKind::SoloSave
        } else if let Some(triple) = triple(line.content()) {
            PassageKind::Triples(vec![triple])
        } else {
            let row = (!is_mid_grid).then(|| other_row(line)).flatten()?;
            PassageKind::Rows { side: row.len(), rows: vec![(line.number, row)] }
        };
        Some(Self { kind, lines: vec![(line.number, line.raw.into())], bytes: 0 })
    }

    /// Adds the line, unless the passage has ended before it.
    pub fn takes(&mut self, text: &str, number: usize) -> bool {
        self.bytes += text.len() + 1;
        let line = Line::new(text, number);
        let takes = match &mut self.kind {
            _ if self.bytes > MOST_BYTES => false,
            PassageKind::Triples(triples) => {
                triple(line.content()).map(|triple| triples.push(triple)).is_some()
            }
            PassageKind::Rows { side, rows } => match other_row(&line) {
                Some(row) if rows.len() < HELD_ROWS || rows.len() % *side != 0 => {
                    (row.len() == *side).then(|| rows.push((number, row))).is_some()
                }
                Some(_) => false,
                None => rows.len() % *side != 0 && !line.content().contains(char::is_alphanumeric),
            },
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

    pub fn meaning(self, columns: Option<&Columns>) -> Meaning {
        let first = self.lines[0].0;
        let items = match &self.kind {
            PassageKind::Triples(triples) => from_placed(triples)
                .ok()
                .filter(|grid| grid.givens() >= FEWEST_GIVENS && grid.obeys_rules())
                .map(|grid| vec![(first, Ok(found::record(grid, "List of givens")))]),
            PassageKind::Rows { side, rows } => {
                rows.chunks(*side).map(|rows| other_grid(rows, *side)).collect()
            }
            PassageKind::SoloSave => Some(vec![(first, solo_game(&self.lines))]),
            PassageKind::Record { is_open: true, .. } => None,
            PassageKind::Record { delimiter, .. } => {
                let lines: Vec<&str> = self.lines.iter().map(|(_, text)| text.as_str()).collect();
                let joined = on_one_line(&lines.join("\n"), *delimiter);
                // Without a header, it may as well be prose or source code.
                let is_record = columns.is_some() || is_headless_record(&joined, &lines);
                return Meaning::Lines(if is_record { vec![(first, joined)] } else { self.lines });
            }
        };
        items.map_or(Meaning::Lines(self.lines), Meaning::Items)
    }
}

/// Whether a record has several fields and a puzzle, and joining its lines has lost no other.
fn is_headless_record(joined: &str, lines: &[&str]) -> bool {
    let has_grid = |text: &str| list::has_grid(&Line::new(text, 1));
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

/// The cells of a line, if it could be a row of a grid of another size.
fn other_row(line: &Line) -> Option<Vec<String>> {
    let content = line.content();
    let is_rule = !content.contains(char::is_alphanumeric) && content.contains(['-', '+', '=']);
    if line.text.len() > LONGEST_ROW || is_rule {
        return None;
    }
    let fields: Vec<&str> = line.text.split(['\t', ',', ';']).map(str::trim).collect();
    let words: Vec<&str> = content
        .split(|found| " \t,;|![]{}\"'".contains(found))
        .filter(|word| !word.is_empty())
        .collect();
    let joined = Cow::from(words.concat());
    let is_row = |cells: &Vec<&str>| {
        other_sizes::SIDES.contains(&cells.len())
            && cells.iter().all(|cell| other_sizes::is_symbol(cell, cells.len()))
    };
    // A last comma adds a field, but no cell.
    let has_empty_fields =
        fields.iter().rev().skip(1).any(|field| field.is_empty()) || !is_row(&words);
    let ways =
        [has_empty_fields.then_some(fields), Some(words), Some(other_sizes::characters(&joined))];
    Some(ways.into_iter().flatten().find(is_row)?.into_iter().map(String::from).collect())
}

fn other_grid(rows: &[(usize, Vec<String>)], side: usize) -> Option<(usize, Item)> {
    let cells: Vec<&String> = rows.iter().flat_map(|(_, row)| row).collect();
    let puzzle = other_sizes::from_symbols(&cells).filter(|_| rows.len() == side)?;
    Some((rows[0].0, Ok(found::record(puzzle, "Grid of another size"))))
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
