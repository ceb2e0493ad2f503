//! One grid in a random style. Its clues need not make a puzzle.

use std::collections::BTreeMap;

use super::truth::{Place, SIDE, Truth, cells, spot};
use crate::canvas::{Canvas, pen};
use crate::dice::Dice;
use crate::fonts::{Font, Fonts};

/// The paper around the grid, in cells.
pub const MARGIN: f32 = 1.3;

pub struct Page<'a> {
    pub canvas: Canvas,
    pub truth: Truth,
    /// The pixels along a cell's side.
    pub pitch: f32,
    pub paper: f32,
    pub font: &'a Font,
    pub dice: &'a mut Dice,
    shades: BTreeMap<Place, f32>,
}

impl<'a> Page<'a> {
    pub fn random(fonts: &'a Fonts, dice: &'a mut Dice) -> Self {
        let pitch =
            if dice.chance(0.25) { dice.between(24.0, 44.0) } else { dice.between(40.0, 80.0) };
        let paper = if dice.chance(0.75) { 1.0 } else { dice.between(0.8, 1.0) };
        let side = ((SIDE as f32 + 2.0 * MARGIN) * pitch) as u32;
        let canvas = Canvas::for_grid(side, paper, pitch, MARGIN);
        let (truth, shades) = Default::default();
        let mut page = Self { canvas, truth, pitch, paper, font: fonts.pick(dice), dice, shades };
        let [has_cages, has_lines, has_figures, has_marks, has_circles, lines_cover_grid] =
            [0.45, 0.45, 0.3, 0.4, 0.2, 0.25].map(|share| page.dice.chance(share));
        page.surround();
        if page.dice.chance(0.05) {
            page.inset_shading();
        } else {
            page.shade();
        }
        let figures_cover_lines = page.dice.chance(0.25);
        if has_figures && !figures_cover_lines {
            page.figures();
        }
        if has_lines && !lines_cover_grid {
            page.lines();
        }
        if has_figures && figures_cover_lines {
            page.figures();
        }
        let heavy = page.rule();
        if has_lines && lines_cover_grid {
            page.lines();
        }
        if page.dice.chance(0.12) {
            page.diagonals();
        }
        if has_cages || page.dice.chance(0.12) {
            page.cages(heavy, has_cages);
        }
        page.font = fonts.pick(page.dice);
        page.givens();
        if has_marks {
            page.edge_marks();
        }
        if has_circles {
            page.corner_marks();
        }
        page.font = fonts.pick(page.dice);
        page.outside();
        page
    }

    /// The grey of a cell.
    pub fn ground(&self, cell: Place) -> f32 {
        self.shades.get(&cell).copied().unwrap_or(self.paper)
    }

    /// The nearest place at which a line of this width fills whole pixels.
    pub fn on_pixels(&self, at: f32, width: f32) -> f32 {
        (((at + MARGIN - width / 2.0) * self.pitch).round()) / self.pitch - MARGIN + width / 2.0
    }

    /// Mostly black, and at most this pale.
    pub fn ink(&mut self, palest: f32) -> f32 {
        palest * self.dice.between(-0.6, 1.0).max(0.0)
    }

    /// Shading that keeps clear of the lines around it, as an extra region's often does.
    fn inset_shading(&mut self) {
        let (shade, width) =
            (self.paper * self.dice.between(0.7, 0.92), self.dice.between(0.8, 0.9));
        for _ in 0..3 {
            let cells = [(); 2].map(|()| [1, 2, 3][self.dice.below(3)]);
            let cells = [cells[0], cells[1].max(4 - cells[0])];
            let middle = cells.map(|length| {
                self.dice.below(SIDE as usize + 1 - length) as f32 + length as f32 / 2.0
            });
            self.canvas.rectangle(middle, cells.map(|length| length as f32 - 1.0 + width), shade);
        }
    }

    fn shade(&mut self) {
        let share = if self.dice.chance(0.35) { self.dice.between(0.1, 1.0) } else { 0.0 };
        let shades = [0.55, 0.7, 0.8].map(|darkest| self.paper * self.dice.between(darkest, 0.97));
        let is_hatched = self.dice.chance(0.08);
        for cell in cells() {
            if !self.dice.chance(share) {
                continue;
            }
            let (shade, [x, y]) = (*self.dice.pick(&shades), spot(cell));
            if is_hatched {
                for at in (0..8).map(|line| line as f32 / 8.0 - 0.5) {
                    self.canvas.line(&[[x - 0.5, y + at], [x + at, y - 0.5]], &pen(0.02), shade);
                    self.canvas.line(&[[x + at, y + 0.5], [x + 0.5, y + at]], &pen(0.02), shade);
                }
            } else {
                self.canvas.rectangle([x, y], [1.01; 2], shade);
                self.shades.insert(cell, shade);
            }
        }
    }
}
