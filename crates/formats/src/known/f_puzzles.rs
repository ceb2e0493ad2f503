//! f-puzzles: `f-puzzles.com/?load=…` and the JSON within.

use samedoku_puzzle::{Bulb, Clue, ClueKind, Colour, Look, Point, Rule, Style};
use serde_json::Value;

use super::format::Format;
use super::sudokupad_object::{read_metadata, read_note};
use crate::cause::Cause;
use crate::codecs::{json, lz_string};
use crate::drawn::{Canvas, Position, Shape, Sheet, Stroke, colour, hundredths};
use crate::found::{Found, Item};
use crate::link::{Link, key};
use crate::word_list::is_among;

/// The keys that hold no clue. Fog hides clues, but is none.
const OTHER_KEYS: &str = "size grid title author ruleset solution date source successMessage \
    disabledlogic truecandidatesoptions highlightConflicts fogofwar foglight triggereffect metadata";
const FLAGS: [(&str, Rule); 6] = [
    ("diagonal-", Rule::FallingDiagonal),
    ("diagonal+", Rule::RisingDiagonal),
    ("antiking", Rule::AntiKing),
    ("antiknight", Rule::AntiKnight),
    ("disjointgroups", Rule::DisjointGroups),
    ("nonconsecutive", Rule::NonConsecutive),
];
/// Old puzzles give a cell's colour by its number.
const NUMBERED_COLOURS: [u32; 11] = [
    0xa8a8a8, 0x000000, 0xffa0a0, 0xffe060, 0xffffb0, 0xb0ffb0, 0x60d060, 0xd0d0ff, 0x8080f0,
    0xff80ff, 0xffd0d0,
];

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), json: Some(read_json), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    let long = link.parameter("load").map(|payload| read_payload(payload, "f-puzzles link"));
    if !link.is_on("f-puzzles.com") {
        return Found::from_iter(long.filter(Result::is_ok));
    }
    let advice =
        "open it in f-puzzles and export the long link, with “?load=”, or paste the 81 cells";
    let address = |id| format!("https://f-puzzles.com/?id={}", key(id));
    let short =
        || link.parameter("id").map(|id| Err(Cause::ShortLink { address: address(id), advice }));
    Found::from_iter(long.or_else(short))
}

fn read_json(object: &Value) -> Found {
    let has_cell_objects = object["grid"][0][0].is_object() && object["size"].is_number();
    Found::from_iter(has_cell_objects.then(|| read_object(object, "f-puzzles data")))
}

pub(super) fn read_payload(payload: &str, format: &'static str) -> Item {
    read_object(&lz_string::object(payload)?, format)
}

fn read_object(object: &Value, format: &'static str) -> Item {
    let (rows, columns, cells) = json::rectangle(&object["grid"])?;
    let height = (1..=rows.isqrt()).rfind(|&height| rows.is_multiple_of(height)).unwrap_or(1);
    let usual_box =
        |cell: usize| cell / columns / height * height + cell % columns / (rows / height);
    let region = |(number, cell): (usize, &&Value)| {
        // Some tools number a region -1.
        let label = |region| json::number(region).map(|label| label as isize as usize);
        cell.get("region").map_or(Some(usual_box(number)), label)
    };
    let regions = Some(cells.iter().enumerate().map(region).collect());
    let givens = cells.iter().map(|cell| json::given(cell)).collect();
    let mut sheet = Sheet::new(Canvas { rows, columns, givens, regions })?;
    sheet.details = json::details(object);
    sheet.prose = json::prose(&object["ruleset"]);
    sheet.solution = json::list(&object["solution"]).iter().map(json::words).collect();
    read_metadata(&mut sheet, object);
    for (key, value) in object.as_object().into_iter().flatten() {
        let is_clue = json::is_set(value) && !is_among(OTHER_KEYS, key);
        if is_clue && read_key(&mut sheet, key, value).is_none() {
            sheet.leave_out(&format!("the constraint “{key}”"));
        }
    }
    cells.iter().enumerate().for_each(|(number, cell)| read_cell(&mut sheet, number, cell));
    sheet.finish(format)
}

fn read_cell(sheet: &mut Sheet, number: usize, cell: &Value) {
    let point = sheet.frame.cell(number);
    let paint = if json::is_set(&cell["c"]) { &cell["c"] } else { &cell["cArray"][0] };
    let numbered = json::index(paint).and_then(|number| NUMBERED_COLOURS.get(number));
    let fill = numbered.map(|&code| Colour::rgb(code)).or_else(|| colour(paint));
    if let Some(fill) = fill.filter(|fill| !fill.is_blank()) {
        sheet.named.push(Clue::new(ClueKind::SHADING, [point]).with_style(Style::shade(fill)));
    }
    if !json::is_set(&cell["given"]) {
        sheet.add_candidates(number, &json::words(&cell["givenPencilMarks"]), true);
        sheet.add_candidates(number, &json::words(&cell["centerPencilMarks"]), false);
    }
}

/// `None` if any part of it is not understood.
fn read_key(sheet: &mut Sheet, key: &str, value: &Value) -> Option<()> {
    if let Some((_, rule)) = FLAGS.iter().find(|(flag, _)| *flag == key) {
        sheet.rules.push(*rule);
        return Some(());
    }
    let named = ClueKind::ALL.iter().find(|kind| kind.f_puzzles_key() == Some(key));
    let read = |entry: &Value| match (named, key) {
        (Some(&kind), _) => read_named(sheet, kind, entry),
        (None, "negative") => read_negative(sheet, entry),
        (None, "line") => read_line(sheet, entry),
        (None, "cage") => read_cage(sheet, entry),
        (None, "circle" | "rectangle" | "text") => read_shape(sheet, key, entry),
        _ => None,
    };
    let faults = value.as_array()?.iter().map(read).filter(Option::is_none).count();
    (faults == 0).then_some(())
}

fn read_negative(sheet: &mut Sheet, name: &Value) -> Option<()> {
    sheet.rules.extend(match name.as_str()? {
        "ratio" => Some(Rule::AllBlackDots),
        "xv" => Some(Rule::AllXv),
        "difference" => Some(Rule::NonConsecutive),
        "foglight" => None,
        _ => return None,
    });
    Some(())
}

/// "R3C5".
fn cell(sheet: &Sheet, name: &Value) -> Option<Point> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some(sheet.frame.centre(row.parse::<f64>().ok()? - 1.0, column.parse::<f64>().ok()? - 1.0))
}

fn cells(sheet: &Sheet, names: &Value) -> Option<Vec<Point>> {
    json::list(names).iter().map(|name| cell(sheet, name)).collect()
}

fn paths(sheet: &Sheet, entry: &Value) -> Option<Vec<Vec<Point>>> {
    let paths = entry["lines"].as_array()?.iter().map(|line| cells(sheet, line));
    paths.filter(|path| path.as_ref().is_none_or(|path| !path.is_empty())).collect()
}

/// An entry's `cell`, or the mean of its `cells`.
fn centre(sheet: &Sheet, entry: &Value) -> Option<Position> {
    let points = cell(sheet, &entry["cell"])
        .map(|cell| vec![cell])
        .or_else(|| cells(sheet, &entry["cells"]))?;
    Position::mean(&points.into_iter().map(Position::from).collect::<Vec<_>>())
}

fn read_named(sheet: &mut Sheet, kind: ClueKind, entry: &Value) -> Option<()> {
    let text = json::words(entry.get("values").unwrap_or(&entry["value"]));
    let clues = match kind.look() {
        Look::Cage | Look::Patch => {
            let both = [cells(sheet, entry.get("cells")?)?, cells(sheet, &entry["cloneCells"])?];
            vec![Clue::new(kind, both.concat())]
        }
        Look::Line(Bulb::Arrow) => {
            let bulb = Clue::new(kind, cells(sheet, &entry["cells"])?);
            vec![paths(sheet, entry)?.iter().fold(bulb, |arrow, path| arrow.with_path(path))]
        }
        Look::Line(_) => paths(sheet, entry)?.iter().map(|path| Clue::line(kind, path)).collect(),
        Look::Outside { arrow: true } => {
            let direction = json::text(&entry["direction"]);
            let way =
                |back, on| i8::from(direction.contains(on)) - i8::from(direction.contains(back));
            let point = cell(sheet, &entry["cell"])?;
            vec![Clue::outside(kind, point, [way('U', 'D'), way('L', 'R')], sheet.frame.size)]
        }
        _ => vec![sheet.clue_at(kind, centre(sheet, entry)?.snapped(0.2))],
    };
    clues.into_iter().for_each(|clue| sheet.add_named(clue.with_text(&text)));
    Some(())
}

fn read_line(sheet: &mut Sheet, entry: &Value) -> Option<()> {
    for path in paths(sheet, entry)? {
        sheet.strokes.push(Stroke {
            spots: path.into_iter().map(Position::from).collect(),
            colour: entry.get("outlineC").map_or(Some(Colour::GREY), colour),
            thickness: hundredths(json::number(&entry["width"]).unwrap_or(0.3) / 2.0),
            has_head: false,
        });
    }
    Some(())
}

fn read_cage(sheet: &mut Sheet, entry: &Value) -> Option<()> {
    let text = json::words(&entry["value"]);
    // SudokuPad takes “key: value” for a note if the cage is not seen, and draws no plainer one.
    let is_unseen = !json::is_set(&entry["cells"])
        || ["fontC", "outlineC"].iter().all(|key| colour(&entry[key]).is_none());
    let is_note = |(key, value): &(&str, &str)| {
        let is_plain = key.bytes().all(|byte| byte.is_ascii_lowercase()) && value.starts_with(' ');
        !key.is_empty() && !key.contains(' ') && (is_unseen || is_plain)
    };
    if let Some((key, value)) = text.split_once(':').filter(is_note) {
        read_note(sheet, key, value);
    } else if !matches!(text.as_str(), "FOW" | "FOGLIGHT") {
        let cells = cells(sheet, &entry["cells"])?;
        sheet.named.extend(drawn_cage(entry, cells, &text));
    }
    Some(())
}

/// A cosmetic cage, which SudokuPad stores in the same way. Add-ons draw their indexers so.
pub(super) fn drawn_cage(entry: &Value, cells: Vec<Point>, text: &str) -> Option<Clue> {
    let paint = |key| entry.get(key).map_or(Some(Colour::BLACK), colour);
    let (stroke, ink) = (paint("outlineC"), paint("fontC"));
    let style = Style { stroke, ink: ink.unwrap_or(Colour::BLACK), ..ClueKind::CAGE.style() };
    match json::text(&entry["fromConstraint"]) {
        "Row Indexer" => Some(Clue::new(ClueKind::ROW_INDEXER, cells)),
        "Column Indexer" => Some(Clue::new(ClueKind::COLUMN_INDEXER, cells)),
        _ if stroke.is_none() && (ink.is_none() || text.is_empty()) => None,
        _ => Some(Clue::new(ClueKind::CAGE, cells).with_text(text).with_style(style)),
    }
}

fn read_shape(sheet: &mut Sheet, key: &str, entry: &Value) -> Option<()> {
    let length = |name| json::number(&entry[name]).unwrap_or(0.5);
    let text_size = if key == "text" {
        0.7 * length("size")
    } else {
        0.7 * length("width").min(length("height"))
    };
    let style = Style {
        fill: colour(&entry["baseC"]),
        stroke: colour(&entry["outlineC"]),
        ink: colour(&entry["fontC"]).unwrap_or(Colour::BLACK),
        width: hundredths(length("width")),
        height: hundredths(length("height")),
        round: key == "circle",
        text_size: hundredths(text_size),
        angle: json::degrees(&entry["angle"]),
        nudge: [0, 0],
    };
    let shape = Shape { centre: centre(sheet, entry)?, text: json::words(&entry["value"]), style };
    sheet.shapes.push(shape);
    Some(())
}
