//! SudokuPad's native object. It names no clue but cages and regions: the rest is drawn.

use samedoku_puzzle::{Clue, ClueKind, Colour, Point, Rule, Style};
use serde_json::Value;

use super::f_puzzles::drawn_cage;
use crate::codecs::json;
use crate::details;
use crate::drawn::{Canvas, GridFrame, Position, Shape, Sheet, Stroke, colour, hundredths};
use crate::found::Item;
use crate::write::SUDOKUPAD_RULES;

/// Thicknesses and font sizes are in these parts of a cell.
const PIXELS: f64 = 64.0;
/// What SudokuPad and its converters fill in where the setter said nothing.
const PLACEHOLDERS: [&str; 4] = [
    "Untitled",
    "Unknown",
    "No rules provided",
    "No rules provided for this puzzle. Please check the related video or website for rules.",
];

/// A field under its full name or its shortened one.
fn field<'a>(object: &'a Value, name: &str, short: &str) -> &'a Value {
    object.get(name).unwrap_or(&object[short])
}

fn items<'a>(object: &'a Value, name: &str, short: &str) -> impl Iterator<Item = &'a Value> {
    json::list(field(object, name, short)).iter().filter(|item| json::is_set(item))
}

pub(super) fn read(object: &Value, format: &'static str) -> Item {
    let (rows, columns, cells) = json::rectangle(field(object, "cells", "ce"))?;
    let given = |cell: &&Value| {
        if cell["given"] == false { String::new() } else { json::words(field(cell, "value", "v")) }
    };
    let givens = cells.iter().map(given).collect();
    let mut sheet =
        Sheet::new(Canvas { rows, columns, givens, regions: regions(object, rows, columns) })?;
    read_metadata(&mut sheet, object);
    items(object, "cages", "ca").for_each(|cage| read_cage(&mut sheet, cage));
    for (key, short) in [("title", "t"), ("author", "author"), ("rules", "rules")] {
        read_note(&mut sheet, key, &json::prose(field(object, key, short)));
    }
    for name in json::list(&object["global"]).iter().map(json::text) {
        match rule_named(name) {
            Some(rule) => sheet.rules.push(rule),
            None => sheet.leave_out_rule(&format!("the rule “{name}”")),
        }
    }
    items(object, "lines", "l").for_each(|line| read_stroke(&mut sheet, line, false));
    items(object, "arrows", "a").for_each(|arrow| read_stroke(&mut sheet, arrow, true));
    sheet.has_sandwiches = sheet.prose.to_lowercase().contains("sandwich");
    for shape in items(object, "underlays", "u").chain(items(object, "overlays", "o")) {
        if read_shape(&mut sheet, shape).is_none() {
            sheet.leave_out("a drawing with no place");
        }
    }
    for (number, cell) in cells.iter().enumerate() {
        sheet.add_candidates(number, &json::words(&cell["centremarks"]), cell["given"] == true);
    }
    sheet.finish(format)
}

fn regions(object: &Value, rows: usize, columns: usize) -> Option<Vec<Option<usize>>> {
    let mut labels = vec![None; rows * columns];
    for (label, region) in items(object, "regions", "re").enumerate() {
        for pair in json::list(region) {
            let place = json::index(&pair[0]).zip(json::index(&pair[1]));
            if let Some((row, column)) =
                place.filter(|&(row, column)| row < rows && column < columns)
            {
                labels[row * columns + column] = Some(label);
            }
        }
    }
    labels.iter().any(Option::is_some).then_some(labels)
}

fn rule_named(name: &str) -> Option<Rule> {
    SUDOKUPAD_RULES.iter().find_map(|&(rule, known)| (known == name).then_some(rule))
}

/// SudokuPad takes this from f-puzzles data too.
pub(super) fn read_metadata(sheet: &mut Sheet, object: &Value) {
    for (key, value) in object["metadata"].as_object().into_iter().flatten() {
        read_note(sheet, if key == "t" { "title" } else { key }, &json::prose(value));
    }
}

pub(super) fn read_note(sheet: &mut Sheet, key: &str, value: &str) {
    let value = value.trim();
    if value.is_empty()
        || PLACEHOLDERS.contains(&value)
        || details::note(&mut sheet.details, key, value)
    {
        return;
    }
    match (key, rule_named(key).filter(|_| value == "true")) {
        ("rules", _) if !sheet.prose.contains(value) => {
            let gap = if sheet.prose.is_empty() || sheet.prose.ends_with('\n') { "" } else { "\n" };
            sheet.prose.extend([gap, value, "\n"]);
        }
        ("solution", _) if value.contains(',') => {
            sheet.solution = value.split(',').map(|digit| digit.trim().into()).collect();
        }
        ("solution", _) => sheet.solution = value.chars().map(String::from).collect(),
        ("bgimage", _) => sheet.leave_out("a background picture"),
        // A padded canvas turns the checks of rows and columns off, though its grid has them.
        (_, Some(Rule::NoRowsAndColumns)) if sheet.frame.is_padded => {}
        (_, rule) => sheet.rules.extend(rule),
    }
}

fn spot(frame: GridFrame, pair: &Value) -> Option<Position> {
    Some(frame.spot(json::number(&pair[0])?, json::number(&pair[1])?))
}

fn read_cage(sheet: &mut Sheet, cage: &Value) {
    let text = json::words(field(cage, "value", "v"));
    let cell =
        |pair: &Value| Some(sheet.frame.centre(json::number(&pair[0])?, json::number(&pair[1])?));
    let cells: Vec<Point> = items(cage, "cells", "ce").filter_map(cell).collect();
    let is_note = |(key, _): &(&str, &str)| {
        cells.is_empty() || matches!(*key, "title" | "author" | "rules" | "solution")
    };
    if let Some((key, value)) =
        json::text(field(cage, "value", "v")).split_once(':').filter(is_note)
    {
        return read_note(sheet, key, value);
    }
    let text = if text.is_empty() { json::words(&cage["cageValue"]) } else { text };
    let is_hidden = json::is_set(&cage["hidden"])
        || cage.get("style").is_some_and(|style| style.is_null() || style == "hidden");
    let is_killer = cage.get("unique").map_or(cage.get("outlineC").is_none(), json::is_set);
    let killer = Clue::new(ClueKind::KILLER_CAGE, cells.iter().copied()).with_text(&text);
    if is_hidden {
        sheet.unseen.extend(is_killer.then_some(killer));
    } else if cage["style"] == "extraregion" {
        sheet.named.push(Clue::new(ClueKind::EXTRA_REGION, cells));
    } else if !matches!(text.as_str(), "FOW" | "FOGLIGHT") {
        match drawn_cage(cage, cells, &text) {
            Some(drawn) if is_killer => sheet.named.push(killer.with_style(drawn.style())),
            drawn => sheet.named.extend(drawn),
        }
    }
}

fn read_stroke(sheet: &mut Sheet, line: &Value, has_head: bool) {
    let colour = line
        .get("color")
        .or(line.get("c"))
        .or(line.get("fill"))
        .map_or(Some(Colour::BLACK), colour);
    let spots: Option<Vec<Position>> =
        items(line, "wayPoints", "wp").map(|pair| spot(sheet.frame, pair)).collect();
    let thickness =
        hundredths(json::number(field(line, "thickness", "th")).unwrap_or(2.0) / PIXELS);
    match spots.filter(|spots| !spots.is_empty()) {
        Some(spots) => sheet.strokes.push(Stroke { spots, colour, thickness, has_head }),
        None if colour.is_none_or(Colour::is_blank) => {}
        None if json::is_set(field(line, "d", "d2")) => {
            sheet.leave_out("a drawing given as an SVG path")
        }
        None => sheet.leave_out("a line with no points"),
    }
}

fn read_shape(sheet: &mut Sheet, entry: &Value) -> Option<()> {
    let number = |name, short| json::number(field(entry, name, short));
    let font_size = number("fontSize", "fs");
    let (width, height) =
        (number("width", "w").unwrap_or(0.0), number("height", "h").unwrap_or(0.0));
    let fitting_text = if width.min(height) > 0.0 { 0.7 * width.min(height).min(0.6) } else { 0.4 };
    let style = Style {
        fill: colour(field(entry, "backgroundColor", "c2")),
        stroke: colour(field(entry, "borderColor", "c1")),
        ink: colour(&entry["textColor"])
            .or(colour(field(entry, "color", "c")))
            .unwrap_or(Colour::BLACK),
        width: hundredths(width),
        height: hundredths(height),
        round: json::is_set(field(entry, "rounded", "r")),
        text_size: hundredths(font_size.map_or(fitting_text, |pixels| (pixels + 4.0) / PIXELS)),
        angle: json::degrees(&entry["angle"]),
        nudge: [0, 0],
    };
    let centre = spot(sheet.frame, field(entry, "center", "ct"))?;
    let shape = Shape { centre, text: json::words(field(entry, "text", "te")), style };
    // From f-puzzles a sandwich sum comes on a small white square, and any other text with a halo.
    let is_converted =
        font_size == Some(32.0) && style.width == 25 && style.fill == Some(Colour::WHITE);
    match sheet.sandwich(&shape).filter(|_| is_converted) {
        Some(sandwich) => sheet.add_named(sandwich),
        None if entry.get("textStroke").is_some() => sheet.shapes.push(shape),
        None => sheet.add_shape(shape),
    }
    Some(())
}
