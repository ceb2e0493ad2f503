//! The grid's own lines, and what lies around it.

use tiny_skia::{LineCap, Stroke, StrokeDash};

use super::page::Page;
use super::truth::{SIDE, across, beside, edges, is_inside, spot};

impl Page<'_> {
    /// An app's background, or the table under the paper.
    pub fn surround(&mut self) {
        if self.dice.chance(0.3) {
            let level = self.dice.between(0.05, 0.95);
            let mut margin =
                || if self.dice.chance(0.3) { 2.0 } else { self.dice.between(-0.3, 1.1).max(0.0) };
            let [left, top, right, bottom] = [(); 4].map(|()| margin());
            let middle = [right - left, bottom - top].map(|shift| (SIDE as f32 + shift) / 2.0);
            self.canvas.rectangle(middle, [20.0; 2], level);
            self.canvas.rectangle(
                middle,
                [left + right, top + bottom].map(|it| SIDE as f32 + it),
                self.paper,
            );
        }
    }

    /// Gives the width of the heavy lines.
    pub fn rule(&mut self) -> f32 {
        let thin = (self.dice.scale(0.008, 0.04), self.ink(0.92));
        let heavy = (self.dice.scale(thin.0.max(0.025), 0.11), self.ink(0.5).min(thin.1));
        let (is_jigsaw, is_dashed) = (self.dice.chance(0.3), self.dice.chance(0.08));
        let (dash, has_frame) = (self.dice.between(0.03, 0.12), self.dice.chance(0.9));
        let box_lines = [(); 2].map(|()| self.dice.below(3) as i32);
        let mut sides: Vec<_> = edges()
            .map(|edge| {
                let axis = across(edge)[1] as usize;
                let is_heavy = match is_inside(edge) {
                    false => has_frame,
                    true if is_jigsaw => self.dice.chance(0.45),
                    true => edge[axis] / 2 % 3 == box_lines[axis],
                };
                (is_heavy, edge)
            })
            .collect();
        sides.sort_unstable();
        for (is_heavy, edge) in sides {
            let (width, level) = if is_heavy { heavy } else { thin };
            let dash = StrokeDash::new(vec![dash; 2], 0.0).filter(|_| is_dashed && !is_heavy);
            let line_cap = if is_heavy { LineCap::Square } else { LineCap::Butt };
            self.truth.at(edge).ink =
                width * (1.0 - level) * if dash.is_some() { 0.5 } else { 1.0 };
            let ends = [-0.5, 0.5].map(|aside| beside(spot(edge), across(edge), 0.0, aside));
            let stroke = Stroke { width, dash, line_cap, ..Stroke::default() };
            self.canvas.line(&ends, &stroke, level * self.paper);
        }
        heavy.0
    }
}
