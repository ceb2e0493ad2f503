//! The small numbers in the cells' top left corners.

use std::collections::BTreeMap;

use samedoku_puzzle::Point;

use super::claims::Word;
use super::looks::{Looks, PLAIN, spot};
use super::sites::{TextBox, corner};
use super::texts::Text;
use crate::picture::cell::quantile;

/// The width of a digit, against its height.
const DIGIT_WIDTH: f32 = 0.72;
/// A reading with these odds needs no second opinion.
const SURE: f32 = 0.98;

pub struct Sums {
    pub texts: BTreeMap<Point, Text>,
    /// Whether a PDF's text gives them, so that there are no others.
    are_typeset: bool,
    /// Where most of them start within their cells, and their height.
    usual: Option<TextBox>,
}

impl Sums {
    pub fn read(looks: &Looks, words: &[Word]) -> Self {
        let claimed = |cell: Point| {
            let [left, top] = spot(node(cell));
            let is_here = |word: &&Word| {
                let TextBox { centre: [_, y], height } = word.place;
                height < 0.36
                    && (-0.08..0.22).contains(&(word.left - left))
                    && (0.0..0.33).contains(&(y - top))
            };
            // A quadruple's last digit stands there too.
            let is_clear = || looks.class(node(cell), corner::MARK).0 == 0;
            let word = words.iter().filter(is_here).find(|_| is_clear())?;
            Some((cell, Text::claimed(&looks.view, word).filter(|it| it.number().1 > 0.5)?))
        };
        let mut texts: BTreeMap<Point, Text> = looks.cells().filter_map(claimed).collect();
        let are_typeset = texts.len() > 2;
        for cell in looks.cells().filter(|&cell| odds(looks, cell) > 0.0) {
            // Text can be partly hidden from the check of the letters, but then it plainly shows.
            if !texts.contains_key(&cell) && (!are_typeset || odds(looks, cell) > 3.0 * PLAIN) {
                let rough = looks.text_box(node(cell), corner::SUM);
                texts.insert(cell, Text::read(&looks.view, rough));
            }
        }
        let mut sums = Self { usual: usual_box(&texts), texts, are_typeset };
        let unsure = sums.texts.iter().filter(|(_, text)| text.number().1 < SURE);
        for (cell, odds) in Vec::from_iter(unsure.map(|(&cell, text)| (cell, text.number().1))) {
            let again = sums.read_in_usual_place(looks, cell).filter(|it| it.number().1 > odds);
            sums.texts.extend(again.map(|text| (cell, text)));
        }
        sums.texts.retain(|_, text| text.number().1 > 0.02);
        if sums.usual.is_none() && !words.is_empty() {
            // Beside a PDF's own text, a lone sum that it lacks must be plain.
            let is_kept = |cell: &Point| claimed(*cell).is_some() || sums.is_plain(looks, *cell);
            let kept: Vec<Point> = looks.cells().filter(is_kept).collect();
            sums.texts.retain(|cell, _| kept.contains(cell));
        }
        sums
    }

    /// The sum that a cell shows where the grid's others stand, though it was not noticed.
    pub fn overlooked(&self, looks: &Looks, cell: Point) -> Option<Text> {
        self.read_in_usual_place(looks, cell).filter(|_| !self.are_typeset)
    }

    fn read_in_usual_place(&self, looks: &Looks, cell: Point) -> Option<Text> {
        let (TextBox { centre: [left, y], height }, [x, top]) = (self.usual?, spot(node(cell)));
        let read = |digits: f32| {
            let centre = [x + left + digits * DIGIT_WIDTH * height / 2.0, top + y];
            Text::read(&looks.view, TextBox { centre, height })
        };
        let texts = [1.0, 2.0].map(read).into_iter().filter(|text| self.is_in_place(cell, text));
        texts.max_by(|one, other| one.number().1.total_cmp(&other.number().1))
    }

    fn is_in_place(&self, cell: Point, text: &Text) -> bool {
        self.usual.is_none_or(|usual| {
            let own = start_of(cell, text);
            let is_near =
                |axis: usize| (own.centre[axis] - usual.centre[axis]).abs() < 0.4 * usual.height;
            (0.75..1.33).contains(&(own.height / usual.height)) && is_near(0) && is_near(1)
        })
    }

    /// Whether a cell's sum is beyond doubt. The bend of an outline can pass for a 1 or a 7.
    pub fn is_plain(&self, looks: &Looks, cell: Point) -> bool {
        self.texts.get(&cell).is_some_and(|text| {
            let stands_out = self.are_typeset || odds(looks, cell) > 2.0 * PLAIN;
            stands_out && text.number().1 > SURE && self.is_in_place(cell, text)
        })
    }
}

/// The log odds that a cell has a sum.
pub fn odds(looks: &Looks, cell: Point) -> f32 {
    looks.at(node(cell), corner::SUM)
}

fn node(cell: Point) -> Point {
    cell.shifted([-1, -1])
}

/// The middle of a text's left end, from its cell's corner, and its height.
fn start_of(cell: Point, text: &Text) -> TextBox {
    let (TextBox { centre: [x, y], height }, [left, top]) = (text.place, spot(node(cell)));
    let width = text.number().0.to_string().len() as f32 * DIGIT_WIDTH * height;
    TextBox { centre: [x - width / 2.0 - left, y - top], height }
}

fn usual_box(texts: &BTreeMap<Point, Text>) -> Option<TextBox> {
    let sure = texts.iter().filter(|(_, text)| text.number().1 > 0.9);
    let starts: Vec<TextBox> = sure.map(|(&cell, text)| start_of(cell, text)).collect();
    let median = |measure: fn(&TextBox) -> f32| {
        quantile(&mut starts.iter().map(measure).collect::<Vec<_>>(), 0.5)
    };
    let centre = [median(|it| it.centre[0]), median(|it| it.centre[1])];
    (starts.len() > 2).then(|| TextBox { centre, height: median(|it| it.height) })
}
