//! Penpa+'s shading and its symbols. A symbol is a name, and a number that picks its paint or its way.

use samedoku_puzzle::{Colour, Style};
use serde_json::Value;

use super::board::Board;
use super::layer::{Entry, Layer};
use super::palette::{self, ARROW_GREY, CHARCOAL, LIGHT_GREY};
use crate::codecs::json;
use crate::drawn::{Position, Shape, Sheet, Stroke};

const SIZES: [(&str, u16); 5] = [("LL", 100), ("L", 80), ("M", 70), ("S", 44), ("SS", 26)];
/// Shapes that a puzzle can only hold as text: each in white, and in any other paint.
const GLYPHS: [(&str, [&str; 2]); 6] = [
    ("triup", ["△", "▲"]),
    ("tridown", ["▽", "▼"]),
    ("triright", ["▷", "▶"]),
    ("trileft", ["◁", "◀"]),
    ("hexpoint", ["⬡", "⬢"]),
    ("hexflat", ["⎔", "⬣"]),
];
const OPERATORS: [&str; 10] = ["≥", "∞", "+", "-", "×", "*", "÷", "=", "≠", "≤"];
/// The families of arrows whose number is their way.
const ARROWS: [&str; 4] = ["arrow_B_", "arrow_N_", "arrow_S", "arrow_tri_"];

struct Symbol<'a> {
    centre: Position,
    name: &'a str,
    number: &'a Value,
    colour: Option<Colour>,
}

pub fn draw(sheet: &mut Sheet, board: &Board, layer: &Layer) {
    for entry in layer.entries("surface") {
        match shading(board, &entry) {
            Some(shape) => sheet.shapes.push(shape),
            None => sheet.leave_out("a cell in several colours, or an unknown one"),
        }
    }
    for entry in layer.entries("symbol") {
        let (number, name) = (&entry.value[0], json::text(&entry.value[1]));
        let symbol = board.spot(entry.key).map(|centre| Symbol {
            centre,
            name,
            number,
            colour: entry.colour,
        });
        if let Some(shapes) = symbol.as_ref().and_then(|symbol| symbol.shapes(board)) {
            sheet.shapes.extend(shapes);
        } else if let Some(arrows) = symbol.and_then(|symbol| symbol.arrows(board)) {
            sheet.strokes.extend(arrows);
        } else {
            sheet.leave_out(&format!("the symbol “{name}”"));
        }
    }
}

fn shading(board: &Board, entry: &Entry) -> Option<Shape> {
    let style = if let [only] = json::list(entry.value) { only } else { entry.value };
    let usual = palette::shading(json::index(style)?);
    Some(Shape::plain(board.spot(entry.key)?, Style::square(entry.colour.or(usual)?, 100)))
}

impl Symbol<'_> {
    fn arrows(&self, board: &Board) -> Option<Vec<Stroke>> {
        let flags = json::list(self.number).iter().enumerate();
        let flagged = flags.filter(|(_, flag)| json::is_set(flag)).map(|(index, _)| index);
        let ways: Vec<usize> = match self.name {
            "arrow_eight" => flagged.collect(),
            // The four straight ones, and then the four between them.
            "arrow_cross" => flagged.map(|index| 2 * (index % 4) + index / 4).collect(),
            name if ARROWS.iter().any(|family| name.starts_with(family)) => {
                vec![json::index(self.number)?.checked_sub(1)?]
            }
            _ => return None,
        };
        let colour = self.colour.filter(|colour| !colour.is_blank()).unwrap_or(Colour::BLACK);
        Some(
            ways.into_iter()
                .map(|way| Stroke::small_arrow(self.centre, board.way(way), colour))
                .collect(),
        )
    }

    fn shapes(&self, board: &Board) -> Option<Vec<Shape>> {
        let number = json::index(self.number)?;
        let (family, kind) = self.name.split_once('_').unwrap_or((self.name, ""));
        let shape = match (family, number) {
            ("inequality", 1..=8) => {
                let [down, right] = board.way(2 * (number - 1));
                let angle = down.atan2(right).to_degrees().round() as i16;
                Shape { style: Style { angle, ..Style::TEXT }, ..self.text(">") }
            }
            ("math", _) => self.text(OPERATORS.get(number)?),
            ("ox", 1) => self.outline("circle", 60, 4)?,
            ("ox", 2) => self.text("△"),
            ("ox", 3) => self.outline("square", 50, 4)?,
            ("ox", 4 | 7) => self.text("×"),
            ("bars", 1..=4) => self.bar(kind, number),
            ("sudokuetc", 1) => return Some(self.battenburg()),
            ("sudokuetc", 2) => self.outline("circle", 142, 4)?,
            ("sudokuetc", 3) => self.outline("diamond", 198, 3)?,
            ("sudokuetc", 4..=7) => self.pill(number - 4, Colour::BLACK),
            ("sudokumore", 1..=4) => self.pill(number - 1, ARROW_GREY),
            ("sudokumore", 5) => self.outline("circle", 80, 6)?,
            _ => self.outline(family, SIZES.iter().find(|size| size.0 == kind)?.1, number)?,
        };
        Some(vec![shape])
    }

    fn text(&self, text: &str) -> Shape {
        let style = Style { ink: self.colour.unwrap_or(Colour::BLACK), ..Style::TEXT };
        Shape { centre: self.centre, text: text.into(), style }
    }

    /// A shape that is so many hundredths of a cell across, in one of the numbered paints.
    fn outline(&self, family: &str, across: u16, paint: usize) -> Option<Shape> {
        let paint = palette::shape(paint, self.colour);
        let sized = |side| Style { width: side, height: side, ..paint };
        let style = match family {
            "circle" => Style { round: true, ..sized(across) },
            "square" => sized(across),
            "diamond" => Style { angle: 45, ..sized(across * 3 / 4) },
            _ => {
                let (_, glyphs) = GLYPHS.iter().find(|glyphs| glyphs.0 == family)?;
                let is_filled = paint.fill.is_some_and(|fill| !fill.is_blank());
                return Some(self.text(glyphs[usize::from(is_filled)]));
            }
        };
        Some(Shape::plain(self.centre, style))
    }

    fn bar(&self, paint: &str, number: usize) -> Shape {
        let paint = match paint {
            "B" => 2,
            "G" => 5,
            _ => 1,
        };
        let [width, height] = [[14, 70], [70, 14], [28, 70], [70, 28]][number - 1];
        Shape::plain(self.centre, Style { width, height, ..palette::shape(paint, self.colour) })
    }

    /// A light square with two dark quarters.
    fn battenburg(&self) -> Vec<Shape> {
        let whole = Shape::plain(self.centre, Style::square(self.colour.unwrap_or(LIGHT_GREY), 56));
        let quarter =
            |way| Shape::plain(self.centre.shifted([way; 2]), Style::square(CHARCOAL, 28));
        vec![whole, quarter(-0.14), quarter(0.14)]
    }

    /// From its cell: two cells to the right, two down, three to the right or three down.
    fn pill(&self, form: usize, usual: Colour) -> Shape {
        let [down, right] = [[0, 1], [1, 0], [0, 2], [2, 0]][form];
        let (width, height) = (80 + 100 * right, 80 + 100 * down);
        let ring =
            Style { stroke: self.colour.or(Some(usual)), ..Style::circle(Colour::WHITE, 80) };
        let centre = self.centre.shifted([down, right].map(|cells| f64::from(cells) / 2.0));
        Shape::plain(centre, Style { width, height, ..ring })
    }
}
