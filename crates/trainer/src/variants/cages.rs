//! Cages and their sums.

use std::collections::BTreeMap;

use samedoku_vision::picture::variant::sites::TextBox;
use tiny_skia::{LineCap, Stroke, StrokeDash};

use super::page::Page;
use super::truth::{Place, beside, cells, is_inside, moved, spot};
use super::writing::Anchor;

const SIDES: [Place; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

impl Page<'_> {
    /// Without outlines, colours or heavy lines stand for the cages.
    pub fn cages(&mut self, heavy: f32, has_outlines: bool) {
        let cages = self.partition();
        let inset = if has_outlines { self.outline(&cages, heavy) } else { heavy / 2.0 + 0.05 };
        self.sums(&cages, inset, has_outlines);
    }

    /// For each cell in a cage, the cage's first cell.
    fn partition(&mut self) -> BTreeMap<Place, Place> {
        let share = if self.dice.chance(0.65) { 1.0 } else { 0.35 };
        let mut cages = BTreeMap::new();
        for first in cells() {
            if cages.contains_key(&first) || !self.dice.chance(share) {
                continue;
            }
            let mut cage = vec![first];
            cages.insert(first, first);
            for _ in 0..self.dice.below(12) {
                let next = moved(*self.dice.pick(&cage), *self.dice.pick(&SIDES), 2);
                let is_later = [next[1], next[0]] > [first[1], first[0]];
                if is_inside(next) && is_later && !cages.contains_key(&next) {
                    cages.insert(next, first);
                    cage.push(next);
                }
            }
        }
        cages
    }

    /// Gives how far the outlines lie within their cells.
    fn outline(&mut self, cages: &BTreeMap<Place, Place>, heavy: f32) -> f32 {
        // A web page draws with whole pixels.
        let is_crisp = self.dice.chance(0.25);
        let width = self.dice.scale(0.01, 0.045);
        let width =
            if is_crisp { (width * self.pitch).round().max(1.0) / self.pitch } else { width };
        let inset = self
            .dice
            .between(0.035, 0.15)
            .max(0.5 * (heavy + width) + self.dice.spread(0.008) + 0.004);
        let (dash, is_solid) = (self.dice.scale(0.018, 0.18), self.dice.chance(0.17));
        let gap = (dash * self.dice.scale(0.4, 1.5)).clamp(0.018, 0.11);
        let level = self.ink(if is_solid { 0.8 } else { 0.65 });
        // Pixels are whole, so a drawing is seldom centred between the lines.
        let slip = [(); 2].map(|()| self.dice.spread(0.015));
        let (dash, gap, line_cap) = match self.dice.chance(0.12) && width > 0.018 {
            true => (0.001, width * self.dice.between(1.6, 3.5), LineCap::Round),
            false => (dash, gap, LineCap::Butt),
        };
        let rounding = if self.dice.chance(0.2) { self.dice.between(0.03, 0.12) } else { 0.0 };
        // How far an outline goes on towards the next cell of its cage, and round an inner corner.
        let (onward, around) = match self.dice.below(10) {
            0 => (0.5 - inset, 0.5 - inset),
            1 | 2 => (0.5, 0.5),
            _ => (0.5, 0.5 + inset),
        };
        for (&cell, cage) in cages {
            let is_in = |cell: Place| cages.get(&cell) == Some(cage);
            for way in SIDES.into_iter().filter(|&way| !is_in(moved(cell, way, 2))) {
                let [start, end] = [-1, 1].map(|side| {
                    let next = moved(cell, [-way[1], way[0]], 2 * side);
                    let (reach, cut) = match (is_in(next), is_in(moved(next, way, 2))) {
                        (false, _) => (0.5 - inset, rounding),
                        (true, false) => (onward, 0.0),
                        (true, true) => (around, 0.0),
                    };
                    // The middle of the bend, and where the straight part ends.
                    [(0.3 * cut, 0.3 * cut), (0.0, cut)].map(|(deeper, shorter)| {
                        let aside = side as f32 * (reach - shorter);
                        let at = beside(spot(cell), way, 0.5 - inset - deeper, aside);
                        let at = [0, 1].map(|axis| at[axis] + slip[axis]);
                        if is_crisp { at.map(|it| self.on_pixels(it, width)) } else { at }
                    })
                });
                let dash = StrokeDash::new(vec![dash, gap], self.dice.between(0.0, 0.3));
                let dash = dash.filter(|_| !is_solid);
                let stroke = Stroke { width, dash, line_cap, ..Stroke::default() };
                let spots = [start[0], start[1], end[1], end[0]];
                self.canvas.line(&spots, &stroke, level * self.ground(cell));
                self.truth.at(moved(cell, way, 1)).walls[usize::from(way[0] + way[1] < 0)] = true;
            }
        }
        inset
    }

    fn sums(&mut self, cages: &BTreeMap<Place, Place>, inset: f32, has_outlines: bool) {
        let height = self.dice.scale(0.1, 0.32).max(5.5 / self.pitch);
        let mut hand = self.hand(height, 0.6);
        let has_patch = self.dice.chance(0.7);
        let corner = if has_patch {
            [self.dice.between(0.02, inset + 0.07), self.dice.between(-0.03, inset + 0.08)]
        } else {
            // A careless page lets the outline run through the sum.
            let least = if self.dice.chance(0.25) { -0.05 } else { 0.01 };
            [(); 2].map(|()| (inset + self.dice.between(least, 0.08)).max(0.03))
        };
        let padding = has_patch.then(|| self.dice.between(0.0, 0.045));
        let has_operators = self.dice.chance(if has_outlines { 0.02 } else { 0.4 });
        let sumless = if self.dice.chance(0.2) { 0.6 } else { 0.05 };
        for (&cell, &first) in cages {
            let node = moved(cell, [-1, -1], 1);
            let at = [0, 1].map(|axis| spot(node)[axis] + corner[axis]);
            if cell != first || self.dice.chance(sumless) {
                if self.dice.chance(0.1) {
                    self.note_no_text(TextBox { centre: at.map(|it| it + 0.6 * height), height });
                }
                continue;
            }
            let mut text = match self.dice.below(40) {
                0 => 100 + self.dice.below(40),
                1..4 => self.dice.below(100),
                4..14 => self.dice.digit(),
                _ => 10 + self.dice.below(36),
            }
            .to_string();
            text.extend(has_operators.then(|| *self.dice.pick(&['+', '-', '×', '÷', '/', 'x'])));
            hand.patch = padding.map(|padding| (padding, self.ground(cell)));
            self.truth.at(node).text = Some(self.label(&text, at, Anchor::TopLeft, &hand));
        }
    }
}
