//! SudokuMaker: `sudokumaker.app/?puzzle=…`, and the JSON within.

use samedoku_puzzle::{Bulb, Clue, ClueKind, Colour, Look, Point, Rule, Style};
use serde_json::Value;

use super::format::Format;
use crate::cause::Cause;
use crate::codecs::{json, lz_string};
use crate::drawn::{Canvas, Position, Shape, Sheet, Stroke, colour, hundredths};
use crate::found::{Found, Item};
use crate::link::Link;

// The types of constraint that are no kind of clue.
const GIVENS: usize = 0;
const REGIONS: usize = 1;
const GLOBAL_GROUPS: usize = 16;
const SCRIPT: usize = 1000;
const DRAWN_LINES: usize = 2000;
const DRAWN_CAGES: usize = 2001;
const SYMBOLS: usize = 2002;
const SUDOKU_RULES: usize = 2003;
const FOG: usize = 4000;
const FOG_TRIGGERS: usize = 4001;
const GLOBAL_RULES: [(usize, Rule); 6] = [
    (10, Rule::FallingDiagonal),
    (11, Rule::RisingDiagonal),
    (12, Rule::AntiKing),
    (13, Rule::AntiKnight),
    (14, Rule::DisjointGroups),
    (15, Rule::NonConsecutive),
];
/// Stand-ins for the editor's palette: the data holds only a bit for each colour.
const CELL_COLOURS: [u32; 8] =
    [0xd9d9d9, 0xffb3b3, 0xffd699, 0xfff099, 0xbdf0b3, 0xa8e6e6, 0xb8ccff, 0xe6bdf5];

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), json: Some(read_json), ..Format::NONE };

fn read_link(link: &Link) -> Found {
    let payload = link.parameter("puzzle").filter(|_| link.is_on("sudokumaker.app"));
    Found::from_iter(payload.map(|payload| read(&lz_string::object(payload)?, "SudokuMaker link")))
}

fn read_json(object: &Value) -> Found {
    let is_ours = object.get("formatVersion").is_some() && puzzle_of(object)["cells"].is_array();
    Found::from_iter(is_ours.then(|| read(object, "SudokuMaker data")))
}

/// The first links had another name for it.
fn puzzle_of(object: &Value) -> &Value {
    object.get("puzzle").unwrap_or(&object["sudoku"])
}

fn read(object: &Value, format: &'static str) -> Item {
    let object = puzzle_of(object);
    let cells = json::list(&object["cells"]);
    let side = |name| json::index(&object[name]).or(json::index(&object["size"])).unwrap_or(9);
    let (rows, columns) = (side("height"), side("width"));
    if rows.checked_mul(columns) != Some(cells.len()) {
        return Err(Cause::Malformed(format!(
            "the {rows}×{columns} grid has {} cells",
            cells.len()
        )));
    }
    let constraints = json::list(&object["constraints"]).iter().filter(|it| it["disabled"] != true);
    let of_type = |number| constraints.clone().find(|it| json::index(&it["type"]) == Some(number));
    let regions =
        of_type(REGIONS).map(|it| json::list(&it["regions"]).iter().map(json::index).collect());
    let givens = cells.iter().map(json::given).collect();
    let mut reader =
        Reader { sheet: Sheet::new(Canvas { rows, columns, givens, regions })?, columns };

    let sheet = &mut reader.sheet;
    sheet.details = json::details(object);
    sheet.prose = json::prose(&object["comment"]);
    sheet.solution = cells.iter().map(|cell| json::words(&cell["value"])).collect();
    let least = json::index(&object["minDigit"]).unwrap_or(1);
    sheet.least_digit = Some(least);
    if let Some(most) = json::index(&object["maxDigit"])
        .filter(|most| most.checked_sub(least) != Some(sheet.frame.size.side() - 1))
    {
        sheet.leave_out_rule(&format!("the range of digits, {least} to {most}"));
    }
    // A padded grid gets its rows and columns from a script.
    if object["type"] == "custom" && of_type(SUDOKU_RULES).is_none() && !sheet.frame.is_padded {
        sheet.rules.push(Rule::NoRowsAndColumns);
    }
    for constraint in constraints.clone() {
        if reader.read_constraint(constraint).is_none() {
            let name =
                constraint.get("name").map_or(format!("of type {}", constraint["type"]), |name| {
                    format!("“{}”", json::words(name))
                });
            reader.sheet.leave_out(&format!("the constraint {name}"));
        }
    }
    // Colours are the setter's scratch work, which solvers see only if the export is told so.
    let shows_colours = json::is_set(&object["export"]["sudokuPad"]["showColorMarks"]);
    cells
        .iter()
        .enumerate()
        .for_each(|(number, cell)| reader.read_cell(number, cell, shows_colours));
    reader.sheet.finish(format)
}

struct Reader {
    sheet: Sheet,
    columns: usize,
}

impl Reader {
    fn read_cell(&mut self, number: usize, cell: &Value, shows_colours: bool) {
        let point = self.sheet.frame.cell(number);
        // The lowest bit is the eraser's, and no colour.
        let colours = json::index(&cell["colors"]).map(|bits| bits & !1);
        if let Some(bits) = colours.filter(|&bits| bits != 0 && shows_colours) {
            let fill =
                Colour::rgb(CELL_COLOURS[bits.trailing_zeros() as usize % CELL_COLOURS.len()]);
            self.sheet
                .named
                .push(Clue::new(ClueKind::SHADING, [point]).with_style(Style::shade(fill)));
        }
        if let Some(bits) = json::index(&cell["candidates"]).filter(|_| cell["value"].is_null()) {
            let digits = json::words(&digits_in(bits).into());
            self.sheet.add_candidates(number, &digits, json::is_set(&cell["given"]));
        }
    }

    /// `None` if any part of it is not understood.
    fn read_constraint(&mut self, constraint: &Value) -> Option<()> {
        match json::index(&constraint["type"])? {
            GIVENS | REGIONS | SUDOKU_RULES | FOG | FOG_TRIGGERS => {}
            GLOBAL_GROUPS => {
                let is_entropy = grouped_kind(&constraint["groups"])? == ClueKind::ENTROPIC_LINE;
                self.sheet.rules.push(is_entropy.then_some(Rule::GlobalEntropy)?);
            }
            SCRIPT => self.read_script(constraint),
            DRAWN_LINES => self.read_strokes(constraint)?,
            DRAWN_CAGES => self.read_named(ClueKind::CAGE, constraint)?,
            SYMBOLS => self.read_symbols(constraint)?,
            number => match GLOBAL_RULES.iter().find(|(known, _)| *known == number) {
                Some((_, rule)) => self.sheet.rules.push(*rule),
                None => {
                    let kind = ClueKind::ALL
                        .iter()
                        .find(|kind| kind.sudokumaker_type() == Some(number))?;
                    self.read_named(*kind, constraint)?;
                }
            },
        }
        Some(())
    }

    /// A script is never run. Its groups of cells are unnamed cages, unless they overlap.
    fn read_script(&mut self, constraint: &Value) {
        let name = json::words(constraint.get("name").unwrap_or(&constraint["definition"]["name"]));
        self.sheet.leave_out_rule(&format!("the script “{name}”"));
        let cages: Vec<Clue> = json::list(&constraint["input"]["groups"])
            .iter()
            .filter_map(|group| self.cage(ClueKind::CAGE, group))
            .collect();
        let mut cells: Vec<Point> = cages.iter().flat_map(Clue::all_points).collect();
        cells.sort_unstable();
        if cells.is_sorted_by(|one, next| one < next) {
            self.sheet.unseen.extend(cages);
        }
    }

    fn cells(&self, numbers: &Value) -> Option<Vec<Point>> {
        numbers
            .as_array()?
            .iter()
            .map(|number| Some(self.sheet.frame.cell(json::index(number)?)))
            .collect()
    }

    fn cage(&self, kind: ClueKind, cage: &Value) -> Option<Clue> {
        let text = if cage["value"] == 0 { String::new() } else { json::words(&cage["value"]) };
        Some(Clue::new(kind, self.cells(&cage["cells"])?).with_text(&text))
    }

    fn read_named(&mut self, kind: ClueKind, constraint: &Value) -> Option<()> {
        let kind = match grouped_kind(&constraint["groups"]) {
            _ if constraint["slow"] == true => ClueKind::SLOW_THERMOMETER,
            grouped if kind == ClueKind::ENTROPIC_LINE => grouped.unwrap_or(ClueKind::LINE),
            _ => kind,
        };
        let style = painted(kind, &constraint["style"]);
        for clue in self.clues(kind, constraint)? {
            match style {
                Some(style) => self.sheet.add_named(clue.with_style(style)),
                None => self.sheet.unseen.push(clue),
            }
        }
        let mut negative: Vec<usize> =
            json::list(&constraint["negative"]).iter().filter_map(json::index).collect();
        negative.sort_unstable();
        self.sheet.rules.extend(match negative[..] {
            [] => None,
            [1] if kind == ClueKind::WHITE_DOT => Some(Rule::NonConsecutive),
            [2] if kind == ClueKind::BLACK_DOT => Some(Rule::AllBlackDots),
            [5, 10] if kind == ClueKind::XV => Some(Rule::AllXv),
            _ => return None,
        });
        Some(())
    }

    fn clues(&self, kind: ClueKind, constraint: &Value) -> Option<Vec<Clue>> {
        let each = |key: &str, clue: &dyn Fn(&Value) -> Option<Clue>| {
            constraint[key].as_array()?.iter().map(clue).collect()
        };
        match kind.look() {
            Look::Cage => each("cages", &|cage| self.cage(kind, cage)),
            Look::Patch if kind == ClueKind::CLONE => {
                each("groups", &|group| Some(Clue::new(kind, self.cells(group)?)))
            }
            Look::Patch => Some(vec![Clue::new(kind, self.cells(&constraint["cells"])?)]),
            Look::Line(Bulb::Arrow) => each("bulbsWithArrows", &|arrow| {
                let bulb = Clue::new(kind, self.cells(&arrow["bulbCells"])?);
                json::list(&arrow["arrows"])
                    .iter()
                    .try_fold(bulb, |arrow, path| Some(arrow.with_path(&self.cells(path)?)))
            }),
            Look::Line(bulb) => {
                let text = json::words(&constraint["minDifference"]);
                let key = if bulb == Bulb::Disc { "thermometers" } else { "lines" };
                each(key, &|path| Some(Clue::line(kind, &self.cells(path)?).with_text(&text)))
            }
            _ if constraint["cells"].is_array() => Some(
                self.cells(&constraint["cells"])?
                    .into_iter()
                    .map(|cell| Clue::new(kind, [cell]))
                    .collect(),
            ),
            _ => each("clues", &|clue| self.point_clue(kind, clue)),
        }
    }

    fn point_clue(&self, kind: ClueKind, clue: &Value) -> Option<Clue> {
        let place = |key: &str, across: usize| {
            json::index(&clue[key])
                .map(|number| ((number / across) as f64, (number % across) as f64))
        };
        let edge = place("edge", self.columns).map(|(halves, column)| {
            (halves / 2.0 + 0.5, if halves % 2.0 == 0.0 { column } else { column + 0.5 })
        });
        let outside =
            place("outerCell", self.columns + 2).map(|(row, column)| (row - 0.5, column - 0.5));
        let (row, column) = edge.or(outside).or(place("corner", self.columns + 1))?;
        let (point, size) =
            (self.sheet.frame.spot(row, column).snapped(0.1), self.sheet.frame.size);
        let placed =
            match json::number(&clue["diagonal"]).filter(|_| kind == ClueKind::LITTLE_KILLER) {
                Some(slope) => {
                    let right = if slope > 0.0 { -1 } else { 1 };
                    let both_ways =
                        [[1, right], [-1, -right]].map(|way| Clue::outside(kind, point, way, size));
                    both_ways.into_iter().find(|clue| clue.fits(size))?
                }
                None => self.sheet.clue_at(kind, point),
            };
        Some(placed.with_text(&json::words(clue.get("digits").unwrap_or(&clue["value"]))))
    }

    /// `{x, y}` or `[x, y]`.
    fn spot(&self, point: &Value) -> Option<Position> {
        let coordinate =
            |name: &str, index: usize| json::number(point.get(name).unwrap_or(&point[index]));
        Some(self.sheet.frame.spot(coordinate("y", 1)?, coordinate("x", 0)?))
    }

    fn read_strokes(&mut self, constraint: &Value) -> Option<()> {
        let style = &constraint["style"];
        let thickness = hundredths(json::number(&style["thickness"]).unwrap_or(0.15));
        for line in constraint["lines"].as_array()? {
            let spots: Vec<Position> =
                json::list(line).iter().map(|point| self.spot(point)).collect::<Option<_>>()?;
            let colour = colour(&style["color"]).filter(|_| !spots.is_empty());
            self.sheet.strokes.push(Stroke { spots, colour, thickness, has_head: false });
        }
        Some(())
    }

    fn read_symbols(&mut self, constraint: &Value) -> Option<()> {
        for symbol in constraint["symbols"].as_array()? {
            let (centre, look) =
                (self.spot(symbol)?, &constraint["params"][json::index(&symbol[2]).unwrap_or(0)]);
            let number = |name| json::number(&look[name]).unwrap_or(0.0);
            let (fill, angle) = (colour(&look["fill"]), json::degrees(&look["angle"]));
            let stroke = colour(&look["stroke"]).filter(|_| look["strokeWidth"] != 0);
            let body = |width: f64, height: f64, round| Style {
                fill,
                stroke,
                width: hundredths(width),
                height: hundredths(height),
                round,
                angle,
                ..Style::TEXT
            };
            let style = match look["type"].as_str()? {
                "ellipse" => body(2.0 * number("rx"), 2.0 * number("ry"), true),
                "rectangle" => body(number("width"), number("height"), false),
                "text" => Style {
                    ink: fill.unwrap_or(Colour::BLACK),
                    text_size: hundredths(number("size")),
                    angle,
                    ..Style::TEXT
                },
                "arrow" => {
                    let (down, right) = number("angle").to_radians().sin_cos();
                    let end = |share: f64| {
                        centre.shifted([down, right].map(|way| way * share * number("length")))
                    };
                    let thickness = hundredths(number("strokeWidth"));
                    self.sheet.strokes.push(Stroke {
                        spots: vec![end(-0.5), end(0.5)],
                        colour: stroke,
                        thickness,
                        has_head: true,
                    });
                    continue;
                }
                _ => return None,
            };
            self.sheet.shapes.push(Shape { centre, text: json::words(&look["text"]), style });
        }
        Some(())
    }
}

/// A kind's style in the setter's colour, unless that is clear.
fn painted(kind: ClueKind, style: &Value) -> Option<Style> {
    let holder = ["cage", "lines", "arrow"].iter().find_map(|key| style.get(key)).unwrap_or(style);
    let Some(paint) = holder.get("color") else { return Some(kind.style()) };
    let paint = colour(paint).filter(|colour| !colour.is_blank())?;
    Some(match kind.look() {
        Look::Cage => Style {
            stroke: Some(paint),
            ink: colour(&style["text"]["color"]).unwrap_or(paint),
            ..kind.style()
        },
        Look::Line(_) => Style::line(
            paint,
            json::number(&holder["thickness"]).map_or(kind.style().width, hundredths),
        ),
        Look::Patch => Style::shade(paint),
        _ => kind.style(),
    })
}

/// The kind of line whose digits take turns among these groups, each of which is a mask.
fn grouped_kind(groups: &Value) -> Option<ClueKind> {
    let masks: Vec<usize> = groups.as_array()?.iter().map(json::index).collect::<Option<_>>()?;
    let are_spaced = |step: usize| {
        masks
            .iter()
            .all(|&mask| digits_in(mask).array_windows().all(|[one, next]| next - one == step))
    };
    match masks.len() {
        3 if are_spaced(1) => Some(ClueKind::ENTROPIC_LINE),
        3 if are_spaced(3) => Some(ClueKind::MODULAR_LINE),
        2 if are_spaced(2) => Some(ClueKind::PARITY_LINE),
        _ => None,
    }
}

/// The digits of a mask, in which bit d stands for the digit d.
fn digits_in(mask: usize) -> Vec<usize> {
    (0..=16).filter(|digit| mask >> digit & 1 == 1).collect()
}
