//! What is drawn in a cell: lines, digits, a player's marks and a variant's clues.

use tiny_skia::{Path, PathBuilder, Stroke, StrokeDash, Transform};

use crate::canvas::{Canvas, on_side, pen};
use crate::dice::Dice;
use crate::fonts::Font;
use crate::handwriting;

pub struct Scene<'a> {
    pub canvas: Canvas,
    pub dice: &'a mut Dice,
    pub font: &'a Font,
    pub paper: f32,
    pub ink: f32,
}

impl Scene<'_> {
    /// A grey from `low` to `high` of the way from paper to ink.
    fn tone(&mut self, low: f32, high: f32) -> f32 {
        self.paper + (self.ink - self.paper) * self.dice.between(low, high)
    }

    /// A place near the middle for a printed glyph of this height.
    fn middle(&mut self, height: f32) -> Transform {
        let room = (1.0 - height) / 2.0;
        let width = (height * (1.0 + self.dice.spread(0.36))).min(0.9);
        let slant = if self.dice.chance(0.03) { -0.2 } else { self.dice.spread(0.05) };
        let (x, y) = (self.dice.spread(0.1), self.dice.spread(0.6 * room));
        Transform::from_row(width, 0.0, slant * width, height, x, y)
    }

    fn glyph(&mut self, path: &Path, place: Transform) {
        self.canvas.fill(path, place, self.ink);
        if self.dice.chance(0.15) {
            self.canvas.stroke(path, place, &pen(self.dice.between(0.01, 0.06)), self.ink);
        }
    }

    pub fn digit(&mut self, digit: usize, height: f32, degrees: f32) {
        let (path, place) = (self.font.digit(digit, self.dice), self.middle(height));
        self.glyph(path, place.post_rotate(degrees));
    }

    pub fn letter(&mut self, height: f32) {
        let (path, place) = (self.dice.pick(&self.font.letters), self.middle(height));
        self.glyph(path, place);
    }

    pub fn two_digits(&mut self, height: f32) {
        let place = self.middle(height.min(0.55));
        let tens = if self.dice.chance(0.6) { 1 } else { self.dice.digit() };
        for (digit, x) in [(tens, -0.4), (self.dice.below(10), 0.4)] {
            let path = self.font.digit(digit, self.dice);
            self.glyph(path, place.pre_translate(x, 0.0));
        }
    }

    /// A handwritten digit, by our own pen or in a font that imitates one.
    pub fn handwritten(&mut self, digit: usize, script: &Font) {
        let height = self.dice.between(0.42, 0.85);
        let slant = (self.dice.spread(0.4) - 0.08) * height;
        let (x, y) = (self.dice.spread(0.17), self.dice.spread(0.15));
        let place = Transform::from_row(height, 0.0, slant, height, x, y)
            .pre_rotate(self.dice.spread(12.0));
        let level = self.tone(0.45, 1.0);
        if self.dice.chance(0.2) {
            self.canvas.fill(script.digit(digit, self.dice), place, level);
        } else if let Some(path) = handwriting::digit(digit, self.dice) {
            let width = self.dice.between(0.025, 0.085) / height;
            self.canvas.stroke(&path, place, &pen(width), level);
        }
    }

    /// Small digits in their nine places, or in a row.
    pub fn candidates(&mut self) {
        let (height, level) = (self.dice.between(0.13, 0.26), self.tone(0.4, 1.0));
        let (step, share) = (self.dice.between(0.25, 0.33), self.dice.between(0.1, 0.9));
        let in_row = self.dice.chance(0.3).then(|| *self.dice.pick(&[0.0, 0.0, -0.3, 0.3]));
        let count = 1 + self.dice.below((1.1 / height) as usize);
        for index in 0..9 {
            let (digit, x, y) = match in_row {
                Some(y) if index < count => {
                    let x = (index as f32 - (count - 1) as f32 / 2.0) * 0.78 * height;
                    (self.dice.digit(), x, y)
                }
                None if self.dice.chance(share) => {
                    let [x, y] = [index % 3, index / 3].map(|place| (place as f32 - 1.0) * step);
                    (index + 1, x, y)
                }
                _ => continue,
            };
            let place = Transform::from_row(height, 0.0, 0.0, height, x, y);
            self.canvas.fill(self.font.digit(digit, self.dice), place, level);
        }
    }

    /// Small handwritten digits along the top or the bottom, or several in the middle.
    pub fn pencil_marks(&mut self) {
        let (height, level) = (self.dice.between(0.18, 0.4), self.tone(0.35, 1.0));
        let y = (0.42 - height / 2.0) * if self.dice.chance(0.8) { -1.0 } else { 1.0 };
        let (left, count) = (self.dice.between(-0.35, 0.1), 1 + self.dice.below(3));
        let is_central = count > 1 && left < -0.1 && self.dice.chance(0.4);
        let y = if is_central { self.dice.spread(0.2) } else { y };
        for index in 0..count {
            let (x, y) = (left + index as f32 * 0.75 * height, y + self.dice.spread(0.06));
            let place = Transform::from_row(height, 0.0, 0.0, height, x, y);
            let stroke = pen(self.dice.between(0.02, 0.045) / height);
            if let Some(path) = handwriting::digit(self.dice.digit(), self.dice) {
                self.canvas.stroke(&path, place, &stroke, level);
            }
        }
    }

    /// The print on the other side of the paper.
    pub fn show_through(&mut self) {
        let (height, level) = (self.dice.between(0.2, 0.9), self.tone(0.03, 0.2));
        for _ in 0..1 + self.dice.below(3) {
            let (x, y) = (self.dice.spread(0.6), self.dice.spread(0.6));
            let place = Transform::from_row(-height, 0.0, 0.0, height, x, y);
            self.canvas.fill(self.font.digit(self.dice.digit(), self.dice), place, level);
        }
    }

    /// Specks, or a crease.
    pub fn dirt(&mut self) {
        if self.dice.chance(0.6) {
            for _ in 0..1 + self.dice.below(4) {
                let centre = [self.dice.spread(0.6), self.dice.spread(0.6)];
                let level = self.tone(0.2, 1.0);
                self.canvas.disc(centre, self.dice.between(0.01, 0.05), level);
            }
        } else {
            let side = self.dice.below(4);
            let ends = [-0.7, 0.7].map(|x| on_side(side, [x, self.dice.spread(0.6)]));
            let level = self.tone(-0.2, 0.22);
            self.canvas.line(&ends, &pen(self.dice.between(0.02, 0.2)), level);
        }
    }

    /// The disc or frame by which an app shows a selection.
    pub fn highlight(&mut self) {
        let (level, reach) = (self.tone(-0.4, 0.45), self.dice.between(0.4, 0.48));
        if self.dice.chance(0.5) {
            self.canvas.disc([0.0; 2], reach, level);
        } else {
            let corners = [0, 1, 2, 3, 0].map(|side| on_side(side, [reach; 2]));
            self.canvas.line(&corners, &pen(self.dice.between(0.03, 0.1)), level);
        }
    }

    /// The cell as a tile with round corners, or as a disc, on a ground of any grey.
    pub fn tile(&mut self) {
        let (ground, reach) = (self.tone(-0.5, 1.1), self.dice.between(0.4, 0.49));
        let radius = if self.dice.chance(0.3) { reach } else { self.dice.between(0.03, 0.2) };
        let corners = [0, 1, 2, 3, 0].map(|side| on_side(side, [reach - radius + 0.001; 2]));
        self.canvas.disc([0.0; 2], 1.0, ground);
        self.canvas.line(&corners, &pen(2.0 * radius), self.paper);
        self.canvas.disc([0.0; 2], reach, self.paper);
    }

    /// A second line beside the grid's own, as bevels, gutters and double frames have.
    pub fn inner_lines(&mut self) {
        for side in 0..4 {
            if self.dice.chance(0.5) {
                let (y, level) = (self.dice.between(-0.47, -0.33), self.tone(-0.3, 1.0));
                let reach = self.dice.between(0.42, 0.7);
                let ends = [-reach, reach].map(|x| on_side(side, [x, y]));
                self.canvas.line(&ends, &pen(self.dice.between(0.015, 0.07)), level);
            }
        }
    }

    pub fn grid_lines(&mut self) {
        let (thin, thick) = (self.dice.between(0.01, 0.06), self.dice.between(0.05, 0.2));
        let pale = if self.dice.chance(0.1) { self.tone(-0.5, 0.1) } else { self.tone(0.15, 1.3) };
        let strong = if self.dice.chance(0.1) { pale } else { self.tone(0.6, 1.5) };
        for side in 0..4 {
            let reach = if self.dice.chance(0.1) { 0.16 } else { 0.04 };
            let y = -0.5 + self.dice.spread(reach);
            if self.dice.chance(0.1) {
                let neighbour = self.tone(-0.4, 0.6);
                let ends = [-0.7, 0.7].map(|x| on_side(side, [x, y - 0.2]));
                self.canvas.line(&ends, &pen(0.4), neighbour);
            }
            let (width, level) =
                if self.dice.chance(0.33) { (thick, strong) } else { (thin, pale) };
            self.canvas.line(&[-0.7, 0.7].map(|x| on_side(side, [x, y])), &pen(width), level);
        }
    }

    /// Dashes inside some of the sides, and maybe a sum.
    pub fn cage(&mut self) {
        let (inset, dash) = (self.dice.between(0.35, 0.43), self.dice.between(0.04, 0.12));
        let dash = StrokeDash::new(vec![dash, dash * self.dice.between(0.5, 1.0)], 0.0);
        let stroke = Stroke { width: self.dice.between(0.015, 0.04), dash, ..Stroke::default() };
        let (level, first) = (self.tone(0.55, 1.0), self.dice.below(4));
        let closed = [0, 1, 2, 3].map(|side| side == first || self.dice.chance(0.6));
        for side in (0..4).filter(|&side| closed[side]) {
            let end = |next: usize| if closed[(side + next) % 4] { inset } else { 0.65 };
            let ends = [-end(3), end(1)].map(|x| on_side(side, [x, -inset]));
            self.canvas.line(&ends, &stroke, level);
        }
        if self.dice.chance(0.4) {
            let height = self.dice.between(0.14, 0.24);
            for index in 0..1 + self.dice.below(2) {
                let centre = [-0.35 + 0.75 * height * index as f32, -0.32];
                let place = Transform::from_row(height, 0.0, 0.0, height, centre[0], centre[1]);
                self.canvas.disc(centre, 0.6 * height, self.paper);
                self.canvas.fill(self.font.digit(self.dice.digit(), self.dice), place, self.ink);
            }
        }
    }

    /// Part of a thermometer, an arrow, a diagonal or another line from cell to cell.
    pub fn clue_line(&mut self) {
        let [from, to] = [(); 2].map(|()| {
            on_side(self.dice.below(4), if self.dice.chance(0.6) { [0.0, 0.8] } else { [0.8; 2] })
        });
        let (width, level) = if self.dice.chance(0.6) {
            (self.dice.between(0.1, 0.35), self.tone(0.15, 0.5))
        } else {
            (self.dice.between(0.025, 0.08), self.tone(0.3, 0.75))
        };
        if self.dice.chance(0.75) {
            return self.canvas.line(&[from, [0.0; 2], to], &pen(width), level);
        }
        self.canvas.line(&[from, [0.0; 2]], &pen(width), level);
        let radius = self.dice.between(0.32, 0.43);
        self.canvas.disc([0.0; 2], radius, level);
        if width < 0.1 {
            self.canvas.disc([0.0; 2], radius - width, self.paper);
        }
    }

    /// A black or white dot on a side.
    pub fn clue_dot(&mut self) {
        let [x, y] = on_side(self.dice.below(4), [0.0, -0.5]);
        if let Some(dot) = PathBuilder::from_circle(x, y, self.dice.between(0.1, 0.17)) {
            let level = if self.dice.chance(0.5) { self.ink } else { self.paper };
            self.canvas.fill(&dot, Transform::identity(), level);
            self.canvas.stroke(&dot, Transform::identity(), &pen(0.03), self.ink);
        }
    }
}
