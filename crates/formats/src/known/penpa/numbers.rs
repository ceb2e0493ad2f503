//! Penpa+'s numbers, which may be any text: givens, pencil marks, and the texts of clues.

use std::collections::BTreeSet;

use samedoku_puzzle::{Colour, Style};
use serde_json::Value;

use super::board::Board;
use super::layer::{Entry, Layer};
use super::palette;
use crate::codecs::json;
use crate::drawn::{Position, Shape, Sheet, Stroke, letter_digit};

/// The modes in which a number is written.
const WITH_ARROW: usize = 2;
const TAPA: usize = 4;
const SMALL: usize = 5;
const MEDIUM: usize = 6;
/// It lists candidates, of which a lone one is drawn large.
const CANDIDATES: usize = 7;
const LONG: usize = 8;
const LARGE: usize = 10;

/// For the endings `_0` to `_7` of a number with an arrow, its eighths of a turn from the left.
const ARROW_WAYS: [usize; 8] = [2, 0, 4, 6, 1, 3, 7, 5];

pub struct Givens {
    /// For each cell of the Sudoku.
    pub texts: Vec<String>,
    pub least_digit: usize,
}

struct Number {
    centre: Position,
    text: String,
    mode: usize,
    ink: Colour,
    circle: Option<Colour>,
    arrow: Option<usize>,
}

/// Digits that fill a cell are givens, in any colour that shows.
pub fn givens(board: &Board, layer: &Layer) -> Givens {
    let numbers = layer.entries("number").filter_map(|entry| Number::of(&entry, board, layer));
    let digits: Vec<_> = numbers.filter_map(|number| number.cell_and_digit(board)).collect();
    let (side, has) = (board.size.side(), |digit| digits.iter().any(|it| it.1 == digit));
    let least_digit = usize::from(side == 9 || !has(0) || has(side));
    let mut texts = vec![String::new(); board.size.cells()];
    for (cell, digit) in digits {
        if (least_digit..least_digit + side).contains(&digit) {
            texts[cell] = digit.to_string();
        }
    }
    Givens { texts, least_digit }
}

/// Draws all but the givens, and the small numbers whose keys are among `sums`.
pub fn draw(sheet: &mut Sheet, board: &Board, layer: &Layer, sums: &BTreeSet<&str>) {
    let least = sheet.least_digit.unwrap_or(1);
    let digits = least..least + board.size.side();
    for (part, is_small) in [("number", false), ("numberS", true)] {
        for entry in layer.entries(part).filter(|entry| !(is_small && sums.contains(entry.key))) {
            if board.spot(entry.key).is_none() {
                sheet.leave_out("a number with no place");
            }
            let Some(mut number) = Number::of(&entry, board, layer) else { continue };
            if is_small {
                number.mode = SMALL;
            }
            if number.cell_and_digit(board).is_some_and(|(_, digit)| digits.contains(&digit)) {
                number.text.clear();
            }
            number.draw(sheet, board);
        }
    }
}

impl Number {
    /// `None` if it has no place, or is white on white.
    fn of(entry: &Entry, board: &Board, layer: &Layer) -> Option<Self> {
        let [value, style, mode] = [0, 1, 2].map(|index| &entry.value[index]);
        let (ink, circle) = palette::writing(json::index(style).unwrap_or(1));
        let is_on_paint = ["surface", "symbol"].iter().any(|part| layer.has(part, entry.key));
        if ink == Colour::WHITE && circle.is_none() && !is_on_paint {
            return None;
        }
        let mode = json::index(mode).unwrap_or(1);
        let text = if mode == CANDIDATES { candidates(value) } else { json::words(value) };
        let pointing = text.rsplit_once('_').filter(|_| mode == WITH_ARROW);
        let pointing = pointing
            .and_then(|(text, way)| Some((text, ARROW_WAYS.get(way.parse::<usize>().ok()?)?)));
        let (text, arrow) = pointing.map_or((&*text, None), |(text, &way)| (text, Some(way)));
        Some(Self { centre: board.spot(entry.key)?, text: text.into(), mode, ink, circle, arrow })
    }

    /// Its cell of the Sudoku and its digit, if it is one that fills the cell.
    fn cell_and_digit(&self, board: &Board) -> Option<(usize, usize)> {
        let cell = self.centre.snapped(0.3).cell(board.size)?;
        let digit = self.text.parse().ok().or_else(|| letter_digit(&self.text))?;
        (![SMALL, LONG].contains(&self.mode) && self.arrow.is_none()).then_some((cell, digit))
    }

    fn draw(mut self, sheet: &mut Sheet, board: &Board) {
        let point = self.centre.snapped(0.1);
        if let Some(cell) = point.cell(board.size).filter(|_| self.mode == CANDIDATES) {
            sheet.add_candidates(cell, &std::mem::take(&mut self.text), true);
        }
        if let Some(way) = self.arrow {
            sheet.strokes.push(Stroke::small_arrow(self.centre, board.way(way), Colour::BLACK));
        }
        // Each character of a Tapa clue is a number of its own, and so setters write quadruples.
        let is_quadruple = self.mode == TAPA && point.is_corner();
        if self.mode == TAPA {
            self.text = self.text.chars().map(String::from).collect::<Vec<_>>().join(" ");
        }
        let (text_size, diameter) = match self.mode {
            _ if is_quadruple => (26, 62),
            SMALL => (28, 34),
            MEDIUM | TAPA | LONG => (40, 50),
            LARGE => (52, 72),
            _ => (58, 84),
        };
        let circle = self.circle.map_or(Style::TEXT, |fill| Style::circle(fill, diameter));
        // White text is only legible on the paint that Penpa+ has under it.
        let ink = if self.circle.is_none() && self.ink == Colour::WHITE {
            palette::GREY
        } else {
            self.ink
        };
        let style = Style { ink, text_size, ..circle };
        sheet.add_shape(Shape { centre: self.centre, text: self.text, style });
    }
}

fn candidates(flags: &Value) -> String {
    let listed = (1..).zip(json::list(flags)).filter(|(_, is_listed)| json::is_set(is_listed));
    listed.map(|(digit, _): (usize, _)| digit.to_string()).collect::<Vec<_>>().join(" ")
}
