//! What has been made out on a grid so far.

use std::collections::BTreeSet;

use samedoku_formats::drawn::{Position, Shape, Stroke, hundredths};
use samedoku_puzzle::{Clue, Colour, Point, Rule, Style};

use super::flat::Spot;
use super::looks::{LIKELY, PLAIN, spot};
use super::sites::TextBox;
use super::view::{Tone, View};

#[derive(Default)]
pub struct Tracing {
    pub named: Vec<Clue>,
    pub strokes: Vec<Stroke>,
    pub shapes: Vec<Shape>,
    pub rules: Vec<Rule>,
    /// The places at which something may be misread.
    pub doubts: BTreeSet<Point>,
    /// The doubts that even a sound puzzle does not lift: about givens, and what was repaired.
    pub grave_doubts: BTreeSet<Point>,
    /// The places of what is drawn, but is no clue that the reader knows.
    pub unknown: BTreeSet<Point>,
    /// Where lines and shapes account for ink.
    pub cover: Vec<Band>,
    /// The same for print and outlines, between whose strokes the cell shows.
    pub open_cover: Vec<Band>,
}

/// All that lies within `reach` of a straight stretch.
pub struct Band {
    pub ends: [Spot; 2],
    pub reach: f32,
}

impl Tracing {
    /// Whether these log odds say yes. Unless they are plain, the place is a doubt.
    pub fn decide(&mut self, point: Point, odds: f32) -> bool {
        self.doubts.extend((odds.abs() < PLAIN).then_some(point));
        odds > 0.0
    }

    pub fn decide_gravely(&mut self, point: Point, odds: f32) -> bool {
        self.grave_doubts.extend((odds.abs() < PLAIN).then_some(point));
        odds > 0.0
    }

    /// As [`Tracing::decide`], for a choice and its share.
    pub fn choose<T>(&mut self, point: Point, (choice, share): (T, f32)) -> T {
        self.doubts.extend((share < LIKELY).then_some(point));
        choice
    }

    pub fn cover_disc(&mut self, point: Point, reach: f32) {
        self.cover.push(Band { ends: [spot(point); 2], reach });
    }

    /// Covers a text of so many characters.
    pub fn cover_text(&mut self, TextBox { centre: [x, y], height }: TextBox, length: usize) {
        let half = 0.42 * height * (length as f32 - 1.0);
        self.open_cover
            .push(Band { ends: [[x - half, y], [x + half, y]], reach: 0.75 * height + 0.04 });
    }

    pub fn add_shape(&mut self, point: Point, text: impl Into<String>, style: Style) {
        self.shapes.push(Shape { centre: point.into(), text: text.into(), style });
    }
}

impl Band {
    pub fn distance_to(&self, [x, y]: Spot) -> f32 {
        let [[left, top], [right, bottom]] = self.ends;
        let (across, down) = (right - left, bottom - top);
        let along =
            ((x - left) * across + (y - top) * down) / (across * across + down * down + 1e-9);
        let along = along.clamp(0.0, 1.0);
        let (x, y) = (x - left - along * across, y - top - along * down);
        (x * x + y * y).sqrt() - self.reach
    }
}

pub fn position([x, y]: Spot) -> Position {
    Position { row: y.into(), column: x.into() }
}

pub fn length(cells: f32) -> u16 {
    hundredths(cells.into())
}

/// The paint that has this tone in the picture. It always shows on white paper.
pub fn paint(view: &View, tone: Tone) -> Colour {
    // On a dark page, black paint could not have been seen.
    let darkest = if view.is_dark { 110.0 } else { 0.0 };
    let [red, green, blue] = tone.map(|level| level.clamp(darkest, 244.0) as u8);
    Colour([red, green, blue, 255])
}
