//! sudoku.coach: addresses that end in 81 cells, and state strings with the JSON within.

mod constraints;

use samedoku_puzzle::{PuzzleError, Size, Style};
use serde_json::Value;

use super::format::Format;
use crate::cause::Cause;
use crate::cells::{char_cell, exact_grid};
use crate::codecs::{deflate, json};
use crate::drawn::{Canvas, Shape, Sheet};
use crate::found::{self, Found, Item};
use crate::link::{Link, first_word};

const HOST: &str = "sudoku.coach";
const ADVICE: &str =
    "open it, and paste the puzzle's 81 cells or its state, which starts with “SCv7_32_”";
/// What is drawn with the tools for solving, which a setter may use too.
const SKETCHES: [&str; 2] = ["quickDrawLineSegments", "quickDrawSymbols"];

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), line: Some(read_line), json: Some(read_json), xml: None };

fn read_link(link: &Link) -> Found {
    if !link.is_on(HOST) {
        return Found::new();
    }
    if let Some(state) = link.rest.find("SCv") {
        return read_line(&link.rest[state..]);
    }
    let segments: Vec<&str> = first_word(link.path()).trim_end_matches('/').split('/').collect();
    match segments[..] {
        [.., "s", _] => {
            vec![Err(Cause::ShortLink { address: link.address_on(HOST), advice: ADVICE })]
        }
        [.., "play" | "solver" | "construct", cells] if cells.len() > 15 => {
            vec![exact_grid(cells).map(|givens| found::record(givens, "sudoku.coach link"))]
        }
        _ => Found::new(),
    }
}

fn read_line(line: &str) -> Found {
    let Some(state) = line.strip_prefix("SCv") else { return Found::new() };
    vec![match state.strip_prefix("7_32_") {
        Some(payload) => read_payload(payload),
        None => {
            Err(Cause::malformed("only sudoku.coach states that start with “SCv7_32_” are known"))
        }
    }]
}

fn read_payload(payload: &str) -> Item {
    read_state(&json::parse_loosely(&deflate::from_zlib_base32(payload)?)?)
}

fn read_json(object: &Value) -> Found {
    Found::from_iter(
        object.get("gridSize").and(object.get("givenDigits")).map(|_| read_state(object)),
    )
}

fn read_state(state: &Value) -> Item {
    let side = json::index(&state["gridSize"]).ok_or(Cause::BrokenLink)?;
    // How larger grids write their digits is not known.
    let size =
        Size::new(side).filter(|_| side <= 9).ok_or(Cause::Size { rows: side, columns: side })?;
    let mut canvas = Canvas::with_boxes(size);
    if let Some(digits) = state["givenDigits"].as_str() {
        canvas.givens = givens(digits, size)?;
    }
    if let Some(mut labels) = region_labels(&state["regions"]) {
        labels.resize(size.cells(), None);
        canvas.regions = Some(labels);
    }
    let mut sheet = Sheet::new(canvas)?;
    sheet.details = json::details(state);
    sheet.prose = json::prose(&state["rules"]);
    let given = json::list(&state["givenConstraints"]);
    for constraint in given {
        if constraints::read(&mut sheet, constraint).is_none() {
            sheet.leave_out(&format!("the constraint “{}”", json::words(&constraint["type"])));
        }
    }
    if given.is_empty() && json::is_set(&state["givenConstraints"]) {
        sheet.leave_out("constraints in an unknown form");
    }
    add_shading(&mut sheet, state);
    // On a classic they are a solver's chains, far more often than not.
    let has_sketches = SKETCHES.iter().any(|&key| json::is_set(&state[key]));
    if has_sketches && !given.is_empty() {
        sheet.leave_out("freehand drawings");
    }
    let mut record = sheet.finish("sudoku.coach state")?;
    if has_sketches && given.is_empty() {
        record.warn("Its freehand drawings were taken for a solver's, and left out.");
    }
    Ok(record)
}

fn givens(digits: &str, size: Size) -> Result<Vec<String>, Cause> {
    let digit = |symbol: char| char_cell(symbol).ok_or(Cause::Stray(symbol));
    let digits: Vec<u8> = match size {
        Size::CLASSIC => exact_grid(digits)?.cells().to_vec(),
        _ => digits.chars().map(digit).collect::<Result<_, _>>()?,
    };
    if digits.len() != size.cells() {
        return Err(PuzzleError::CellCount(size, digits.len()).into());
    }
    Ok(digits
        .into_iter()
        .map(|digit| if digit == 0 { String::new() } else { digit.to_string() })
        .collect())
}

fn region_labels(regions: &Value) -> Option<Vec<Option<usize>>> {
    match regions {
        Value::Array(numbers) => Some(numbers.iter().map(json::index).collect()),
        Value::String(text) if text.contains(['-', ',']) => {
            Some(text.split(['-', ',']).map(|number| number.parse().ok()).collect())
        }
        Value::String(text) => Some(text.bytes().map(|symbol| Some(symbol.into())).collect()),
        _ => None,
    }
}

/// Each cell has a character for each of its colours, which is a place in the state's palette.
fn add_shading(sheet: &mut Sheet, state: &Value) {
    let cells = json::text(&state["givenColours"]).split(',').take(sheet.frame.size.cells());
    for (cell, places) in cells.enumerate() {
        for place in places.chars() {
            let fill = place.to_digit(36).map(|place| &state["colours"][place as usize]);
            match fill.and_then(constraints::paint) {
                Some(fill) => {
                    let centre = sheet.frame.cell(cell).into();
                    sheet.shapes.push(Shape::plain(centre, Style::square(fill, 100)));
                }
                None => sheet.leave_out("a cell in an unknown colour"),
            }
        }
    }
}
