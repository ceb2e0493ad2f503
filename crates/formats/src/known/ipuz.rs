//! ipuz: JSON for many kinds of puzzle, most of them crosswords.

use samedoku_puzzle::{Clue, ClueKind, Point, Regions, Size};
use serde_json::Value;

use super::format::Format;
use crate::cause::Cause;
use crate::codecs::{json, xml};
use crate::drawn::{Canvas, Sheet};
use crate::found::{Found, Item};
use crate::{details, variants};

pub(super) const FORMAT: Format = Format { json: Some(read_json), ..Format::NONE };

fn read_json(object: &Value) -> Found {
    let has_kind =
        |name| json::list(&object["kind"]).iter().any(|kind| json::text(kind).contains(name));
    if has_kind("ipuz.org/sudoku") {
        vec![read(object)]
    } else if has_kind("ipuz.org/") {
        vec![Err(Cause::malformed("this ipuz file holds another kind of puzzle, not a Sudoku"))]
    } else {
        Found::new()
    }
}

fn read(object: &Value) -> Item {
    let (rows, columns, cells) = json::rectangle(&object["puzzle"])?;
    let size = Size::new(rows).filter(|_| rows == columns).ok_or(Cause::Size { rows, columns })?;
    let zones = json::list(&object["zones"]);
    let regions = match object["boxes"].as_bool() {
        Some(true) => Some(Regions::usual(size)),
        Some(false) => Some(Regions::none(size)),
        None => None,
    };
    let regions = regions.map(|regions| (0..size.cells()).map(|cell| regions.of(cell)).collect());
    let givens = cells.iter().map(|cell| given(object, cell, size)).collect::<Result<_, _>>()?;
    let mut sheet = Sheet::new(Canvas { rows, columns, givens, regions })?;
    sheet.least_digit = Some(1);
    let kinds = json::list(&object["kind"]).iter().map(json::text);
    for (_, variant) in kinds.filter_map(|kind| kind.split_once("sudoku/")) {
        match variant.split('#').next().unwrap_or_default() {
            "diagonalsudoku" => sheet.rules.extend(variants::DIAGONALS),
            "hypersudoku" if size == Size::CLASSIC => sheet.named.extend(variants::windows()),
            "killersudoku" | "jigsawsudoku"
                if !zones.is_empty() || json::is_set(&object["cages"]) => {}
            name => sheet.leave_out_rule(&format!("the kind “{name}”")),
        }
    }
    let cages = json::list(&object["cages"]).iter().map(|cage| {
        let operator = json::text(&cage["operator"]).trim_matches('+');
        let kind = if operator.is_empty() { ClueKind::KILLER_CAGE } else { ClueKind::CAGE };
        Some(
            Clue::new(kind, group(cage, size)?)
                .with_text(&(json::words(&cage["value"]) + operator)),
        )
    });
    let extra_region = |zone| Some(Clue::new(ClueKind::EXTRA_REGION, group(zone, size)?));
    for clue in cages.chain(zones.iter().map(extra_region)) {
        match clue {
            Some(clue) => sheet.named.push(clue),
            None => sheet.leave_out("a cage or zone with no sound cells"),
        }
    }
    if cells.iter().any(|cell| json::is_set(&cell["style"])) {
        sheet.leave_out("the styles of its cells");
    }
    // Its texts are HTML.
    for (detail, html) in json::details(object).iter() {
        details::replace(&mut sheet.details, detail, &xml::without_markup(html));
    }
    sheet.finish("ipuz file")
}

/// A cell's given as a number, or nothing.
fn given(object: &Value, cell: &Value, size: Size) -> Result<String, Cause> {
    let given = if cell.is_object() { &cell["given"] } else { cell };
    let charset =
        object["charset"].as_str().filter(|symbols| symbols.chars().count() == size.side());
    // Digits in any order stand for themselves. Other symbols are numbered as they are listed.
    let charset =
        charset.filter(|symbols| !symbols.chars().all(|symbol| matches!(symbol, '1'..='9')));
    let symbol = json::words(given);
    let listed = charset.and_then(|set| set.chars().position(|known| symbol.chars().eq([known])));
    let number = json::index(given).filter(|&digit| digit <= size.side());
    let digit = match listed.map(|place| place + 1).or(number) {
        _ if object.get("empty") == Some(given) => 0,
        Some(digit) => digit,
        None => json::digit(given)?.into(),
    };
    Ok(if digit == 0 { String::new() } else { digit.to_string() })
}

/// The cells of a cage or zone: a rectangle or a list, column first and counted from 1.
fn group(group: &Value, size: Size) -> Option<Vec<Point>> {
    let line =
        |place: &Value| json::index(place)?.checked_sub(1).filter(|&line| line < size.side());
    let point = |column: usize, row: usize| Point::of_cell(row * size.side() + column, size);
    if let [left, top, right, bottom] = json::list(&group["rect"]) {
        let columns = line(left)?..=line(right)?;
        let in_row = |row| columns.clone().map(move |column| point(column, row));
        return Some((line(top)?..=line(bottom)?).flat_map(in_row).collect());
    }
    group["cells"].as_array()?.iter().map(|at| Some(point(line(&at[0])?, line(&at[1])?))).collect()
}
