//! Penpa+: `…/penpa-edit/#m=solve&p=…`. It is a drawing tool, so its data has no rules in it.

use samedoku_classic::{CELLS, Grid};
use samedoku_puzzle::Record;
use serde_json::Value;

use super::format::Format;
use crate::cause::Cause;
use crate::codecs::{deflate, json};
use crate::details;
use crate::found::{self, Found, Item};
use crate::link::Link;
use crate::variants;

const UNCERTAIN: &str = "A Penpa+ link is a drawing, so a variant cannot be ruled out.";
/// The parts of a layer that are not extra drawings, each by its code and by its name.
const NUMBERS: [&str; 2] = ["zN", "number"];
const EDGES: [&str; 2] = ["zE", "lineE"];
const HISTORY: [&str; 6] = ["zR", "command_redo", "zU", "command_undo", "z8", "command_replay"];

/// The header's field for the rules. The others escape only the comma.
const RULES: usize = 18;
const ESCAPES: [(&str, &str); 4] = [("%2C", ","), ("%2D", " "), ("%2E", "&"), ("%2F", "=")];
/// The modes in which a number fills its cell: normal, arrow, Tapa, medium and large.
const FULL_MODES: [usize; 5] = [1, 2, 4, 6, 10];
/// The mode that lists candidates, in which a lone digit is drawn large.
const CANDIDATES_MODE: usize = 7;

pub(super) const FORMAT: Format = Format { link: Some(read_link), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    let is_penpa = link.host.contains("penpa")
        || link.path().contains("penpa")
        || matches!(link.parameter("m"), Some("solve" | "edit"));
    // A `p` that is the address of another site is read as a link of its own.
    let payload =
        link.parameter("p").filter(|p| is_penpa && !p.is_empty() && !p.starts_with("http"));
    Found::from_iter(payload.map(read))
}

/// Where the grid lies among the ids, which count along rows that have two spare cells each side.
struct Layout {
    width: usize,
    height: usize,
    first: usize,
    /// The grid is shown turned clockwise, and then flipped.
    quarter_turns: usize,
    flips_columns: bool,
    flips_rows: bool,
}

fn read(payload: &str) -> Item {
    let text = deflate::from_raw_base64(payload)?;
    let lines: Vec<&str> = text.split('\n').take(6).collect();
    let [header, _, _, layer, _, cells] = lines[..] else { return Err(Cause::BrokenLink) };
    let header: Vec<&str> = header.split(',').take(20).collect();
    let layout = Layout::new(&header, &json::parse_loosely(cells)?)?;
    let layer = json::parse_loosely(layer)?;
    let mut record = found::record(Grid::EMPTY, "Penpa+ link");
    let has_variant_option = header.iter().skip(11).take(4).any(|&option| option == "1");
    found::mark_unread_clues(&mut record, has_variant_option);
    let mut has_boxes = false;
    for (key, part) in layer.as_object().ok_or(Cause::BrokenLink)? {
        if NUMBERS.contains(&key.as_str()) {
            layout.place_numbers(part, &mut record);
        } else if EDGES.contains(&key.as_str()) {
            let inner_edges = layout.box_edges(part);
            has_boxes = inner_edges == Some(36);
            found::mark_unread_clues(&mut record, !has_boxes && inner_edges != Some(0));
        } else {
            let is_drawing = json::is_set(part) && !HISTORY.contains(&key.as_str());
            found::mark_unread_clues(&mut record, is_drawing);
        }
    }
    if !record.puzzle().is_variant() {
        record.warn(if has_boxes { UNCERTAIN } else { variants::NO_BOXES });
    }
    // Penpa+ shortens `null` even within words, and has escapes of its own.
    let field = |index: usize| {
        let text = header.get(index).unwrap_or(&"").replace("zO", "null").replace("zZ", "z");
        let escapes = if index == RULES { &ESCAPES[..] } else { &ESCAPES[..1] };
        escapes.iter().fold(text, |text, (escape, plain)| text.replace(escape, plain))
    };
    details::note(record.details_mut(), "title", field(15).trim_start_matches("Title:"));
    details::note(record.details_mut(), "author", field(16).trim_start_matches("Author:"));
    details::note(record.details_mut(), "source", &field(17));
    variants::warn_of_rules(&mut record, &field(RULES));
    Ok(record)
}

impl Layout {
    fn new(header: &[&str], steps: &Value) -> Result<Self, Cause> {
        let size = |index: usize| header.get(index)?.parse::<u8>().ok().map(usize::from);
        let (columns, rows) = size(1).zip(size(2)).ok_or(Cause::BrokenLink)?;
        if !matches!(header[0], "sudoku" | "square") {
            return Err(Cause::malformed("this Penpa+ puzzle is not on a square grid"));
        }
        let mut ids = Vec::new();
        for step in json::list(steps) {
            let step = step.as_i64().ok_or(Cause::BrokenLink)?;
            ids.push(step.saturating_add(ids.last().copied().unwrap_or(0)));
        }
        let ids: Vec<usize> =
            ids.into_iter().filter_map(|id| u16::try_from(id).ok().map(usize::from)).collect();
        let first = ids.iter().copied().min().unwrap_or(0);
        let degrees = header.get(4).and_then(|angle| angle.parse::<i16>().ok()).unwrap_or(0);
        let [flips_columns, flips_rows] = [5, 6].map(|index| header.get(index) == Some(&"-1"));
        let quarter_turns = degrees.rem_euclid(360) as usize / 90;
        let layout = Self {
            width: columns + 4,
            height: rows + 4,
            first,
            quarter_turns,
            flips_columns,
            flips_rows,
        };
        let is_playing = |cell: usize| ids.contains(&(first + cell / 9 * layout.width + cell % 9));
        if ids.len() == CELLS && columns >= 9 && (0..CELLS).all(is_playing) {
            Ok(layout)
        } else if (rows, columns) == (9, 9) || ids.len() != rows * columns {
            Err(Cause::Length(ids.len()))
        } else {
            Err(Cause::Size { rows, columns })
        }
    }

    /// The row and column of `id`, counted from `origin`.
    fn place(&self, id: &str, origin: usize) -> Option<(usize, usize)> {
        let offset = id.parse::<usize>().ok()?.checked_sub(origin)?;
        Some((offset / self.width, offset % self.width))
    }

    /// The cell at which a place of the grid is shown.
    fn shown(&self, place: (usize, usize)) -> usize {
        let (row, column) =
            (0..self.quarter_turns).fold(place, |(row, column), _| (column, 8 - row));
        let flipped = |line: usize, flips: bool| if flips { 8 - line } else { line };
        flipped(row, self.flips_rows) * 9 + flipped(column, self.flips_columns)
    }

    /// Digits that fill a cell are givens, in any colour. Any other writing is a variant's clue.
    fn place_numbers(&self, numbers: &Value, record: &mut Record) {
        let mut has_clues = false;
        for (id, number) in numbers.as_object().into_iter().flatten() {
            let place = self.place(id, self.first).filter(|&(row, column)| row < 9 && column < 9);
            match (place, full_digit(&number[0], json::index(&number[2]))) {
                (Some(place), Some(digit @ 1..=9)) => {
                    record.set_puzzle(
                        record.puzzle().clone().with_given(self.shown(place), digit as u8),
                    );
                    // These styles put the digit in a circle.
                    has_clues |= matches!(json::index(&number[1]), Some(6 | 7 | 11));
                }
                _ => has_clues |= number[0] != "",
            }
        }
        found::mark_unread_clues(record, has_clues);
    }

    /// How many edges are drawn between boxes, unless any is drawn elsewhere than the frame.
    fn box_edges(&self, edges: &Value) -> Option<usize> {
        // Corners are numbered after the cells, each like the cell above and left of it.
        let origin = (self.width * self.height + self.first).checked_sub(self.width + 1)?;
        let mut count = 0;
        for ends in edges.as_object()?.keys() {
            let (a, b) = ends.split_once(',')?;
            let (a, b) = (self.place(a, origin)?, self.place(b, origin)?);
            let line = match (a.0.abs_diff(b.0), a.1.abs_diff(b.1)) {
                (0, 1) if a.1.max(b.1) <= 9 => a.0,
                (1, 0) if a.0.max(b.0) <= 9 => a.1,
                _ => return None,
            };
            match line {
                0 | 9 => {}
                3 | 6 => count += 1,
                _ => return None,
            }
        }
        Some(count)
    }
}

fn full_digit(value: &Value, mode: Option<usize>) -> Option<usize> {
    let mut candidates =
        (1..).zip(json::list(value)).filter(|(_, is_listed)| json::is_set(is_listed));
    match mode? {
        CANDIDATES_MODE => {
            candidates.next().filter(|_| candidates.next().is_none()).map(|(digit, _)| digit)
        }
        mode => json::index(value).filter(|_| FULL_MODES.contains(&mode)),
    }
}
