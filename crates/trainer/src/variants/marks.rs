//! What stands on edges and corners.

use samedoku_vision::picture::variant::sites::edge::Mark;

use super::page::Page;
use super::truth::{Place, across, beside, corners, edges, is_inside, spot};
use super::writing::Anchor;
use crate::canvas::pen;

impl Page<'_> {
    pub fn edge_marks(&mut self) {
        let kinds: &[Mark] = match self.dice.below(10) {
            0..4 => &[Mark::WhiteDot, Mark::BlackDot],
            4..7 => &[Mark::X, Mark::V],
            7..9 => &[Mark::SignBack, Mark::SignOnward],
            _ => &[Mark::Other],
        };
        let (size, share) = (self.dice.between(0.16, 0.38), self.dice.between(0.15, 0.5));
        let (rim, ink) = (self.dice.scale(0.012, 0.04), self.ink(0.4));
        let [has_numbers, are_bars, has_patch] = [0.55, 0.1, 0.7].map(|it| self.dice.chance(it));
        let are_typeset = self.dice.chance(0.5);
        let mut hand = self.hand(size, 0.3);
        match self.dice.chance(0.3) {
            true => hand.halo = has_patch.then_some(self.paper),
            false => hand.patch = has_patch.then(|| (self.dice.between(-0.02, 0.04), self.paper)),
        }
        // A sign may be far smaller than the gap that the grid's line leaves for it.
        let is_tiny = self.pitch > 40.0 && self.dice.chance(0.3);
        let sign_size = if is_tiny { self.dice.between(0.09, 0.18) } else { size };
        for edge in edges().filter(|&edge| is_inside(edge)) {
            if !self.dice.chance(share) || self.truth.get(edge).mark != Mark::None {
                continue;
            }
            let (mark, centre, way) = (*self.dice.pick(kinds), spot(edge), across(edge));
            match mark {
                Mark::WhiteDot if are_bars => {
                    let extent = way.map(|it| if it == 0 { 0.3 + size } else { 0.4 * size });
                    self.canvas.rectangle(centre, extent.map(|it| it + 2.0 * rim), ink);
                    self.canvas.rectangle(centre, extent, self.paper);
                }
                Mark::WhiteDot | Mark::BlackDot => {
                    let size = if has_numbers { size.max(0.28) } else { size };
                    self.canvas.disc(centre, (size + rim) / 2.0, ink);
                    if mark == Mark::WhiteDot {
                        self.canvas.disc(centre, (size - rim) / 2.0, self.paper);
                    }
                    if has_numbers && self.pitch > 40.0 && self.dice.chance(0.8) {
                        self.number_in_dot(
                            edge,
                            size,
                            if mark == Mark::WhiteDot { 0.0 } else { 1.0 },
                        );
                    }
                }
                Mark::X | Mark::V => {
                    let at = [centre[0], centre[1] + self.dice.spread(0.04)];
                    self.write(if mark == Mark::X { "X" } else { "V" }, at, Anchor::Centre, &hand);
                }
                Mark::SignBack | Mark::SignOnward if are_typeset && !is_tiny => {
                    let mut hand = hand;
                    (hand.height, hand.degrees) = (1.3 * size, 90.0 * way[1] as f32);
                    self.write(
                        if mark == Mark::SignBack { "<" } else { ">" },
                        centre,
                        Anchor::Centre,
                        &hand,
                    );
                }
                Mark::SignBack | Mark::SignOnward => {
                    let depth = sign_size
                        * self.dice.between(0.25, 0.55)
                        * if mark == Mark::SignBack { -1.0 } else { 1.0 };
                    if is_tiny || has_patch && size < 0.28 {
                        self.canvas.disc(centre, size.max(sign_size + 0.06) / 2.0, self.paper);
                    }
                    let half = sign_size / 2.0;
                    let spots = [(-depth, -half), (depth, 0.0), (-depth, half)];
                    let spots = spots.map(|(along, aside)| beside(centre, way, along, aside));
                    self.canvas.line(&spots, &pen((1.4 * rim).min(0.2 * sign_size)), ink);
                }
                _ if self.dice.chance(0.5) => self.doodle(centre, 0.22),
                _ => {
                    let text = *self.dice.pick(&["=", "+", "3", "12", "7", "S", "?", "8", "15"]);
                    self.write(text, centre, Anchor::Centre, &hand);
                }
            }
            self.truth.at(edge).mark = mark;
        }
    }

    fn number_in_dot(&mut self, edge: Place, size: f32, level: f32) {
        let height = size * self.dice.between(0.45, 0.68);
        let mut hand = self.hand(height, 0.0);
        hand.level = level;
        let digit = self.dice.digit().to_string();
        self.truth.at(edge).text = Some(self.label(&digit, spot(edge), Anchor::Centre, &hand));
    }

    pub fn corner_marks(&mut self) {
        let (size, rim) = (self.dice.between(0.45, 0.8), self.dice.scale(0.012, 0.04));
        let height = (size * self.dice.between(0.22, 0.32)).max(6.0 / self.pitch);
        let mut hand = self.hand(height, 0.2);
        hand.gap = self.dice.between(0.05, 0.6);
        let leading = height * self.dice.between(0.6, 0.8);
        for corner in corners().filter(|&corner| is_inside(corner)) {
            if !self.dice.chance(0.45) || self.truth.get(corner).text.is_some() {
                continue;
            }
            let [x, y] = spot(corner);
            if self.dice.chance(0.15) {
                match self.dice.chance(0.5) {
                    true => self.doodle([x, y], 0.3),
                    false => self.canvas.disc([x, y], size / 3.0, self.dice.between(0.0, 0.7)),
                }
                self.truth.at(corner).mark = Mark::Other;
                continue;
            }
            self.canvas.disc([x, y], (size + rim) / 2.0, hand.level);
            self.canvas.disc([x, y], (size - rim) / 2.0, self.paper);
            self.truth.at(corner).mark = Mark::WhiteDot;
            let counts: &[usize] = self.dice.pick::<&[usize]>(&[
                &[],
                &[1],
                &[2],
                &[2],
                &[3],
                &[2, 1],
                &[1, 2],
                &[2, 2],
                &[2, 2],
            ]);
            for (line, &count) in counts.iter().enumerate() {
                let digits: String = (0..count).map(|_| self.dice.digit().to_string()).collect();
                let at = [x, y + leading * (2.0 * line as f32 + 1.0 - counts.len() as f32)];
                let mut hand = hand;
                hand.gap = hand.gap.min(if count == 3 { 0.2 } else { 1.0 });
                self.truth.at(corner).lines[line] =
                    Some(self.label(&digits, at, Anchor::Centre, &hand));
            }
        }
    }
}
