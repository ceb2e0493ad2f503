//! Penpa+: `…/penpa-edit/#m=solve&p=…`. It is a drawing tool, so its data has no rules in it.

use std::collections::BTreeSet;

use samedoku_puzzle::{Parts, Puzzle, Record, Regions, Size};
use serde_json::Value;

use super::format::Format;
use crate::cause::Cause;
use crate::codecs::{deflate, json};
use crate::details;
use crate::drawn::letter_digit;
use crate::found::{self, Found, Item};
use crate::link::Link;
use crate::variants;

const UNCERTAIN: &str = "A Penpa+ link is a drawing, so a variant cannot be ruled out.";
/// The parts of a layer that are not extra drawings, each by its code and by its name.
const NUMBERS: [&str; 2] = ["zN", "number"];
const EDGES: [&str; 2] = ["zE", "lineE"];
/// What a white digit can be seen on: shading, or a shape.
const BACKGROUNDS: [&str; 4] = ["zS", "surface", "zY", "symbol"];
const SHORTEST_PAYLOAD: usize = 200;
const WHITE: usize = 4;
const HISTORY: [&str; 6] = ["zR", "command_redo", "zU", "command_undo", "z8", "command_replay"];

/// The header's field for the rules. The others escape only the comma.
const RULES: usize = 18;
const ESCAPES: [(&str, &str); 4] = [("%2C", ","), ("%2D", " "), ("%2E", "&"), ("%2F", "=")];
/// The modes in which a number fills its cell: normal, arrow, Tapa, medium and large.
const FULL_MODES: [usize; 5] = [1, 2, 4, 6, 10];
/// The mode that lists candidates, in which a lone digit is drawn large.
const CANDIDATES_MODE: usize = 7;

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), line: Some(read_line), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    let is_penpa = link.host.contains("penpa")
        || link.path().contains("penpa")
        || matches!(link.parameter("m"), Some("solve" | "edit"));
    // A `p` that is the address of another site is read as a link of its own.
    let payload =
        link.parameter("p").filter(|p| is_penpa && !p.is_empty() && !p.starts_with("http"));
    Found::from_iter(payload.map(read))
}

/// What follows a link's `#` or `?`, with no address before it.
fn read_line(line: &str) -> Found {
    let query = line.strip_prefix(['#', '?']).unwrap_or(line);
    if query.starts_with("m=") {
        return read_link(&Link::new(&format!("?{query}")));
    }
    // Nothing marks a payload alone, so only a sound one counts.
    let may_be_payload =
        query.len() > SHORTEST_PAYLOAD && query.bytes().take(32).any(|it| it.is_ascii_uppercase());
    Found::from_iter(
        may_be_payload.then(|| read(query.trim_start_matches("p="))).filter(Result::is_ok),
    )
}

/// Where the grid lies among the ids, which count along rows that have two spare cells each side.
struct PenpaGrid {
    size: Size,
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
    let layout = PenpaGrid::new(&header, &json::parse_loosely(cells)?)?;
    let layer = json::parse_loosely(layer)?;
    let mut record = found::record_of_parts(Parts::new(layout.size), "Penpa+ link")?;
    let has_variant_option = header.iter().skip(11).take(4).any(|&option| option == "1");
    found::mark_unread_clues(&mut record, has_variant_option);
    let mut has_boxes = false;
    for (key, part) in layer.as_object().ok_or(Cause::BrokenLink)? {
        if NUMBERS.contains(&key.as_str()) {
            layout.place_numbers(part, &layer, &mut record);
        } else if EDGES.contains(&key.as_str()) {
            let walls = layout.walls(part);
            let regions = walls.as_ref().and_then(|walls| layout.boxes(walls));
            has_boxes = regions.is_some();
            if let Some(regions) = regions {
                record.set_puzzle(Puzzle::new(Parts { regions, ..record.puzzle().to_parts() })?);
            }
            found::mark_unread_clues(
                &mut record,
                !has_boxes && walls.is_none_or(|it| !it.is_empty()),
            );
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

impl PenpaGrid {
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
        let side = ids.len().isqrt();
        let is_playing = |cell| ids.contains(&(first + cell / side * (columns + 4) + cell % side));
        let is_square =
            side * side == ids.len() && columns >= side && (0..ids.len()).all(is_playing);
        let size = Size::new(side).filter(|_| is_square).ok_or(
            if (rows, columns) == (9, 9) || ids.len() != rows * columns {
                Cause::Length(ids.len())
            } else {
                Cause::Size { rows, columns }
            },
        )?;
        Ok(Self {
            size,
            width: columns + 4,
            height: rows + 4,
            first,
            quarter_turns,
            flips_columns,
            flips_rows,
        })
    }

    /// The row and column of `id`, counted from `origin`.
    fn place(&self, id: &str, origin: usize) -> Option<(usize, usize)> {
        let offset = id.parse::<usize>().ok()?.checked_sub(origin)?;
        Some((offset / self.width, offset % self.width))
    }

    /// The cell at which a place of the grid is shown.
    fn shown(&self, place: (usize, usize)) -> usize {
        let last = self.size.side() - 1;
        let (row, column) =
            (0..self.quarter_turns).fold(place, |(row, column), _| (column, last - row));
        let flipped = |line: usize, flips: bool| if flips { last - line } else { line };
        flipped(row, self.flips_rows) * (last + 1) + flipped(column, self.flips_columns)
    }

    /// Digits that fill a cell are givens, in any colour that shows. Any other writing is a variant's clue.
    fn place_numbers(&self, numbers: &Value, layer: &Value, record: &mut Record) {
        let (side, mut has_clues) = (self.size.side(), false);
        for (id, number) in numbers.as_object().into_iter().flatten() {
            let place = self.place(id, self.first).filter(|&(row, column)| row.max(column) < side);
            match (place, full_digit(&number[0], json::index(&number[2]))) {
                _ if json::index(&number[1]) == Some(WHITE)
                    && !BACKGROUNDS.iter().any(|&key| json::is_set(&layer[key][id])) => {}
                (Some(place), Some(digit @ 1..)) if digit <= side => {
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

    /// The edges drawn within the frame, each as the two cells that it parts, unless any is no edge.
    fn walls(&self, edges: &Value) -> Option<BTreeSet<[usize; 2]>> {
        // Corners are numbered after the cells, each like the cell above and left of it.
        let origin = (self.width * self.height + self.first).checked_sub(self.width + 1)?;
        let (side, mut walls) = (self.size.side(), BTreeSet::new());
        for ends in edges.as_object()?.keys() {
            let (a, b) = ends.split_once(',')?;
            let (a, b) = (self.place(a, origin)?, self.place(b, origin)?);
            let ((row, column), last) = (a.min(b), a.max(b));
            let (line, before) = match (last.0 - row, last.1.abs_diff(column)) {
                _ if last.0.max(last.1).max(column) > side => return None,
                (0, 1) => (row, (row.wrapping_sub(1), column)),
                (1, 0) => (column, (row, column.wrapping_sub(1))),
                _ => return None,
            };
            if line % side != 0 {
                let [one, other] = [before, (row, column)].map(|place| self.shown(place));
                walls.insert([one.min(other), one.max(other)]);
            }
        }
        Some(walls)
    }

    /// The usual boxes, lying or upright, if these are just their walls.
    fn boxes(&self, walls: &BTreeSet<[usize; 2]>) -> Option<Regions> {
        let (side, (height, width)) = (self.size.side(), Regions::usual(self.size).box_shape()?);
        [(height, width), (width, height)].into_iter().find_map(|(height, width)| {
            let label = |cell: usize| Some((cell / side / height, cell % side / width));
            let across = (0..side * side).filter(|cell| cell % side > 0).map(|it| [it - 1, it]);
            let pairs = across.chain((side..side * side).map(|cell| [cell - side, cell]));
            let own: BTreeSet<_> =
                pairs.filter(|&[one, other]| label(one) != label(other)).collect();
            (own == *walls).then(|| Regions::from_labels(self.size, label))
        })
    }
}

fn full_digit(value: &Value, mode: Option<usize>) -> Option<usize> {
    let mut candidates =
        (1..).zip(json::list(value)).filter(|(_, is_listed)| json::is_set(is_listed));
    match mode? {
        CANDIDATES_MODE => {
            candidates.next().filter(|_| candidates.next().is_none()).map(|(digit, _)| digit)
        }
        mode => json::index(value)
            .or_else(|| letter_digit(json::text(value)))
            .filter(|_| FULL_MODES.contains(&mode)),
    }
}
