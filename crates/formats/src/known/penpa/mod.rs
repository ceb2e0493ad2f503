//! Penpa+: `…/penpa-edit/#m=solve&p=…`. It is a drawing tool, so its data has no rules in it.

mod board;
mod cages;
mod layer;
mod lines;
mod numbers;
mod palette;
mod symbols;

use samedoku_puzzle::Details;
use serde_json::Value;

use self::board::Board;
use self::layer::Layer;
use super::format::Format;
use crate::codecs::{deflate, json};
use crate::drawn::{Canvas, Sheet};
use crate::found::{Found, Item};
use crate::link::Link;
use crate::{details, variants};

const UNCERTAIN: &str = "A Penpa+ link is a drawing, so a variant cannot be ruled out.";
const SHORTEST_PAYLOAD: usize = 200;

/// The lines of the unpacked text, from 0. Old links end before the later ones.
const HEADER: usize = 0;
const SETTERS_LAYER: usize = 3;
const PLAYING_CELLS: usize = 5;
const SHOWS_OWN_COLOURS: usize = 13;
const OWN_COLOURS: usize = 14;
const GENRES: usize = 17;

/// The fields of the header, from 0.
const TITLE: usize = 15;
const AUTHOR: usize = 16;
const SOURCE: usize = 17;
const RULES: usize = 18;
const BACKGROUND: usize = 21;

/// Only the rules use all of these. The other fields escape the comma alone.
const ESCAPES: [(&str, &str); 4] = [("%2C", ","), ("%2D", "\n"), ("%2E", "&"), ("%2F", "=")];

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

fn read(payload: &str) -> Item {
    let text = deflate::from_raw_base64(payload)?;
    let rows: Vec<&str> = text.split('\n').take(GENRES + 1).collect();
    let row = |index: usize| rows.get(index).copied().unwrap_or_default();
    let header: Vec<&str> = row(HEADER).split(',').take(BACKGROUND + 1).collect();
    let shows_own_colours = matches!(row(SHOWS_OWN_COLOURS), "1" | "\"true\"");
    let layer = Layer::new(row(SETTERS_LAYER), shows_own_colours.then(|| row(OWN_COLOURS)))?;
    let board = Board::new(&header, &json::parse_loosely(row(PLAYING_CELLS))?, &layer)?;

    let numbers::Givens { texts, least_digit } = numbers::givens(&board, &layer);
    let side = board.size.side();
    let mut sheet = Sheet::new(Canvas { rows: side, columns: side, givens: texts, regions: None })?;
    sheet.least_digit = Some(least_digit);
    sheet.details = details_in(&header);
    sheet.prose = field(&header, RULES);
    let words = [&sheet.prose, &field(&header, TITLE), row(GENRES)].concat();
    sheet.has_sandwiches = words.to_lowercase().contains("sandwich");

    lines::draw(&mut sheet, &board, &layer);
    symbols::draw(&mut sheet, &board, &layer);
    let sums = cages::draw(&mut sheet, &board, &layer);
    numbers::draw(&mut sheet, &board, &layer, &sums);
    for name in layer.unknown_parts() {
        sheet.leave_out(&format!("the drawing “{name}”"));
    }
    if has_background(&header) {
        sheet.leave_out("a background picture");
    }

    let mut record = sheet.finish("Penpa+ link")?;
    let has_boxes = record.reader_warnings().iter().all(|it| it != variants::NO_BOXES);
    if has_boxes && !record.puzzle().is_variant() {
        record.warn(UNCERTAIN);
    }
    Ok(record)
}

fn field(header: &[&str], index: usize) -> String {
    let text = layer::expanded(header.get(index).unwrap_or(&""));
    let escapes = if index == RULES { &ESCAPES[..] } else { &ESCAPES[..1] };
    escapes.iter().fold(text, |text, (escape, plain)| text.replace(escape, plain))
}

fn details_in(header: &[&str]) -> Details {
    let mut details = Details::default();
    details::note(&mut details, "title", field(header, TITLE).trim_start_matches("Title:"));
    details::note(&mut details, "author", field(header, AUTHOR).trim_start_matches("Author:"));
    details::note(&mut details, "source", &field(header, SOURCE));
    details
}

/// Its settings are packed once more, and are there even where no picture was chosen.
fn has_background(header: &[&str]) -> bool {
    let settings = deflate::from_raw_base64(&field(header, BACKGROUND)).unwrap_or_default();
    serde_json::from_str::<Value>(&settings).is_ok_and(|settings| json::is_set(&settings["url"]))
}
