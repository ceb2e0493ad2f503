//! sudoku.coach's constraints. Each has a `type`, `settings`, and a segment for each of its clues.

use samedoku_puzzle::{Clue, ClueKind, Colour, Look, Point, Rule, Size, Style};
use serde_json::Value;

use crate::codecs::json;
use crate::drawn::{Position, Shape, Sheet, Stroke, colour, sign};

const RULES: [(&str, Rule); 5] = [
    ("diagonalNegative", Rule::FallingDiagonal),
    ("diagonalPositive", Rule::RisingDiagonal),
    ("antiKing", Rule::AntiKing),
    ("antiKnight", Rule::AntiKnight),
    ("nonconsecutive", Rule::NonConsecutive),
];

/// Each type with its kind, and the parameter that holds its value.
const KINDS: [(&str, ClueKind, &str); 24] = [
    ("cage", ClueKind::KILLER_CAGE, "sum"),
    ("cosmeticCage", ClueKind::CAGE, "sum"),
    ("region", ClueKind::EXTRA_REGION, ""),
    ("odd", ClueKind::ODD, ""),
    ("even", ClueKind::EVEN, ""),
    ("minimum", ClueKind::MINIMUM, ""),
    ("maximum", ClueKind::MAXIMUM, ""),
    ("difference", ClueKind::WHITE_DOT, "difference"),
    ("ratio", ClueKind::BLACK_DOT, "ratio"),
    ("twoCellSum", ClueKind::XV, "sum"),
    ("greaterLess", ClueKind::INEQUALITY, ""),
    ("quadruple", ClueKind::QUADRUPLE, "digits"),
    ("thermometer", ClueKind::THERMOMETER, ""),
    ("arrow", ClueKind::ARROW, ""),
    ("renban", ClueKind::RENBAN, ""),
    ("whisper", ClueKind::WHISPER, ""),
    ("palindromeLine", ClueKind::PALINDROME, ""),
    ("betweenLine", ClueKind::BETWEEN_LINE, ""),
    ("lockoutLine", ClueKind::LOCKOUT_LINE, ""),
    ("regionSumLine", ClueKind::REGION_SUM_LINE, ""),
    ("modularLine", ClueKind::MODULAR_LINE, ""),
    ("consecutiveLine", ClueKind::LINE, ""),
    ("sandwich", ClueKind::SANDWICH, "value"),
    ("littleKiller", ClueKind::LITTLE_KILLER, "value"),
];

const PALETTE: [(&str, u32); 10] = [
    ("grey", 0xe2e2e2),
    ("lime", 0xdef7c5),
    ("blue", 0xc5e4f7),
    ("purple", 0xd1c5f7),
    ("red", 0xf7c5c5),
    ("green", 0xc5f7d3),
    ("yellow", 0xf7f7c5),
    ("orange", 0xf7e4c5),
    ("cyan", 0xc5f7f5),
    ("magenta", 0xf7c5f5),
];

struct Segment<'a> {
    cells: &'a [Value],
    parameters: &'a Value,
    settings: &'a Value,
}

/// A colour, which may be a name from the site's palette.
pub fn paint(value: &Value) -> Option<Colour> {
    let named = PALETTE.iter().find(|(name, _)| value == name);
    named.map(|&(_, code)| Colour::rgb(code)).or_else(|| colour(value))
}

/// `None` if any part of it is not understood.
pub fn read(sheet: &mut Sheet, constraint: &Value) -> Option<()> {
    let (name, settings) = (json::text(&constraint["type"]), &constraint["settings"]);
    // Its low, middle and high digits are those of a 9×9 at every size.
    let is_nine = sheet.frame.size == Size::CLASSIC;
    let rule = match (name, json::is_set(&settings["negativeConstraint"])) {
        ("fog", _) => return Some(()),
        ("globalEntropy", _) if is_nine => Some(Rule::GlobalEntropy),
        ("ratio", true) => Some(Rule::AllBlackDots),
        ("difference", true) => Some(Rule::NonConsecutive),
        ("globalEntropy", _) | (_, true) => {
            sheet.leave_out_rule(&format!("the rule of “{name}” for the whole grid"));
            None
        }
        _ => RULES.iter().find(|rule| rule.0 == name).map(|rule| rule.1),
    };
    sheet.rules.extend(rule);
    let read_segment = |sheet: &mut Sheet, segment: &Segment| match name {
        "pillArrow" => segment.add_pill_arrow(sheet),
        "entropicLine" if is_nine => segment.add_named(sheet, ClueKind::ENTROPIC_LINE, ""),
        "entropicLine" => segment.add_named(sheet, ClueKind::LINE, ""),
        "cosmeticLine" => segment.add_stroke(sheet),
        "cosmeticShape" | "cosmeticText" => segment.add_shapes(sheet, name == "cosmeticShape"),
        _ => {
            let &(_, kind, value) = KINDS.iter().find(|known| known.0 == name)?;
            segment.add_named(sheet, kind, value)
        }
    };
    let segments = json::list(&constraint["segments"]);
    let mut is_understood = !segments.is_empty() || rule.is_some() || is_known(name);
    for segment in segments {
        let (cells, parameters) = (json::list(&segment["cells"]), &segment["parameters"]);
        is_understood &= read_segment(sheet, &Segment { cells, parameters, settings }).is_some();
    }
    is_understood.then_some(())
}

/// An unknown type with no segments may be a rule for the whole grid, and not an empty tool.
fn is_known(name: &str) -> bool {
    KINDS.iter().any(|known| known.0 == name)
        || name.starts_with("cosmetic")
        || matches!(name, "pillArrow" | "entropicLine" | "globalEntropy")
}

impl Segment<'_> {
    fn centres(&self, sheet: &Sheet) -> Option<Vec<Point>> {
        let centre = |cell| {
            Some(sheet.frame.cell(json::index(cell)?)).filter(|it| it.is_inside(sheet.frame.size))
        };
        self.cells.iter().map(centre).collect()
    }

    /// Drawings have points in the place of cells, with the column first.
    fn spots(&self, sheet: &Sheet) -> Option<Vec<Position>> {
        let spot =
            |pair: &Value| Some(sheet.frame.spot(json::number(&pair[1])?, json::number(&pair[0])?));
        self.cells.iter().map(spot).collect()
    }

    /// A setting that is given in hundredths of a cell.
    fn length(&self, name: &str, usual: u16) -> u16 {
        json::number(&self.settings[name]).map_or(usual, |length| length as u16)
    }

    fn colour(&self, name: &str) -> Option<Colour> {
        let Colour([red, green, blue, own]) = paint(&self.settings[name])?;
        let opacity = json::number(&self.settings["opacity"]).map_or(own, |opacity| opacity as u8);
        Some(Colour([red, green, blue, opacity]))
    }

    fn add_named(&self, sheet: &mut Sheet, kind: ClueKind, value: &str) -> Option<()> {
        let mut text = json::words(&self.parameters[value]);
        let clues = match kind.look() {
            Look::Cage | Look::Patch => {
                let is_killer = text.is_empty() || text.parse::<u32>().is_ok();
                let kind = if is_killer { kind } else { ClueKind::CAGE };
                if kind == ClueKind::KILLER_CAGE && text == "0" {
                    text.clear();
                }
                vec![Clue::new(kind, self.centres(sheet)?)]
            }
            Look::Line(_) => {
                if kind == ClueKind::WHISPER {
                    text = json::index(&self.settings["difference"]).unwrap_or(5).to_string();
                }
                vec![Clue::line(kind, &self.centres(sheet)?)]
            }
            Look::Outside { arrow: true } => vec![self.little_killer(sheet)?],
            Look::Outside { arrow: false } => vec![sheet.clue_at(kind, self.beside_line(sheet)?)],
            Look::Digits => {
                text = text.chars().flat_map(|digit| [digit, ' ']).collect();
                vec![Clue::new(kind, [self.centres(sheet)?.first()?.shifted([1, 1])])]
            }
            _ if value.is_empty() && kind != ClueKind::INEQUALITY => {
                self.centres(sheet)?.into_iter().map(|cell| Clue::new(kind, [cell])).collect()
            }
            _ => vec![self.on_edge(sheet, kind)?],
        };
        clues.into_iter().for_each(|clue| sheet.add_named(clue.with_text(&text)));
        Some(())
    }

    /// Of the two cells of a sign, the first is the lesser.
    fn on_edge(&self, sheet: &Sheet, kind: ClueKind) -> Option<Clue> {
        let [first, second] = self.centres(sheet)?[..] else { return None };
        let way = match second.offset_to(first) {
            way @ ([0, -2 | 2] | [-2 | 2, 0]) => way.map(i8::signum),
            _ => return None,
        };
        let edge = second.shifted(way);
        Some(if kind == ClueKind::INEQUALITY { sign(edge, way) } else { Clue::new(kind, [edge]) })
    }

    fn beside_line(&self, sheet: &Sheet) -> Option<Point> {
        let line = json::index(&self.parameters["index"])? as f64;
        let beyond = sheet.frame.size.side() as f64;
        let (row, column) = match json::text(&self.parameters["side"]) {
            "top" => (-1.0, line),
            "bottom" => (beyond, line),
            "left" => (line, -1.0),
            "right" => (line, beyond),
            _ => return None,
        };
        Some(sheet.frame.centre(row, column))
    }

    /// It names a cell outside, and whether its diagonal rises to the right.
    fn little_killer(&self, sheet: &Sheet) -> Option<Clue> {
        let (point, size) =
            (self.spots(sheet)?.first()?.shifted([0.5, 0.5]).snapped(0.1), sheet.frame.size);
        let right = if json::is_set(&self.parameters["positive"]) { -1 } else { 1 };
        let ways = [[1, right], [-1, -right]].into_iter();
        ways.map(|way| Clue::outside(ClueKind::LITTLE_KILLER, point, way, size))
            .find(|it| it.fits(size))
    }

    /// Its first two cells are the pill.
    fn add_pill_arrow(&self, sheet: &mut Sheet) -> Option<()> {
        let cells = self.centres(sheet)?;
        let pill = cells.get(..2)?.iter().copied();
        sheet.add_named(Clue::new(ClueKind::ARROW, pill).with_path(&cells[1..]));
        Some(())
    }

    fn add_stroke(&self, sheet: &mut Sheet) -> Option<()> {
        let (spots, colour) = (self.spots(sheet)?, self.colour("colour").or(Some(Colour::GREY)));
        let thickness = self.length("lineThickness", 15);
        sheet.strokes.extend((spots.len() > 1).then_some(Stroke {
            spots,
            colour,
            thickness,
            has_head: false,
        }));
        Some(())
    }

    fn add_shapes(&self, sheet: &mut Sheet, has_body: bool) -> Option<()> {
        let style = if has_body { self.body()? } else { self.writing() };
        for centre in self.spots(sheet)? {
            sheet.shapes.push(Shape { centre, text: json::words(&self.parameters["text"]), style });
        }
        Some(())
    }

    fn body(&self) -> Option<Style> {
        let round = match json::text(&self.parameters["shape"]) {
            "" | "circle" => true,
            "rect" => false,
            _ => return None,
        };
        let fill = self.colour("colour").unwrap_or(Colour::rgb(0xd5e2ff));
        // White shows only by its outline, and the data leaves out one that is not changed.
        let stroke = self.colour("borderColour").or(fill.is_blank().then_some(Colour::BLACK));
        let angle = json::degrees(&self.settings["shapeRotation"]);
        Some(Style { round, stroke, angle, ..Style::square(fill, self.length("shapeSize", 63)) })
    }

    fn writing(&self) -> Style {
        let ink = self.colour("colour").unwrap_or(Colour::BLACK);
        Style { ink, text_size: self.length("textSize", 110) / 2, ..Style::TEXT }
    }
}
