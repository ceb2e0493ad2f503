//! Numbers, letters and words, and the givens.

use samedoku_vision::picture::variant::flat::Spot;
use samedoku_vision::picture::variant::sites::TextBox;
use tiny_skia::Transform;

use super::page::Page;
use super::truth::{Text, cells, spot};
use crate::canvas::pen;

/// How a kind of text is set. Gaps and widths are in units of its height.
#[derive(Clone, Copy)]
pub struct Hand {
    pub height: f32,
    pub level: f32,
    pub gap: f32,
    pub degrees: f32,
    /// The padding and the grey of a rectangle behind it.
    pub patch: Option<(f32, f32)>,
    /// The grey of an outline that keeps other ink away.
    pub halo: Option<f32>,
    squeeze: f32,
    narrowest: f32,
    boldness: f32,
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Centre,
    TopLeft,
}

impl Page<'_> {
    pub fn hand(&mut self, height: f32, palest: f32) -> Hand {
        Hand {
            height,
            level: self.ink(palest),
            gap: self.dice.between(0.02, 0.2),
            degrees: 0.0,
            patch: None,
            halo: None,
            squeeze: 1.0 + self.dice.spread(0.18),
            narrowest: if self.dice.chance(0.65) { 0.58 } else { 0.0 },
            boldness: self.dice.between(-0.15, 0.06),
        }
    }

    /// Writes what is no clue.
    pub fn write(&mut self, text: &str, at: Spot, anchor: Anchor, hand: &Hand) -> TextBox {
        let (font, height) = (self.font, hand.height);
        let glyphs: Vec<_> = text.chars().map(|it| font.character(it, self.dice)).collect();
        let widths = glyphs.iter().map(|it| it.map_or(0.3, |it| it.bounds().width()));
        let advances: Vec<f32> = widths.map(|width| width.max(hand.narrowest) + hand.gap).collect();
        let length = advances.iter().sum::<f32>() - hand.gap;
        let width = length * height * hand.squeeze;
        let centre = match anchor {
            Anchor::Centre => at,
            Anchor::TopLeft => [at[0] + width / 2.0, at[1] + height / 2.0],
        };
        if let Some((padding, level)) = hand.patch {
            self.canvas.rectangle(centre, [width, height].map(|it| it + 2.0 * padding), level);
        }
        let mut left = -length / 2.0;
        for (glyph, advance) in glyphs.into_iter().zip(advances) {
            let place = Transform::from_translate(left + (advance - hand.gap) / 2.0, 0.0)
                .post_scale(height * hand.squeeze, height)
                .post_rotate(hand.degrees)
                .post_translate(centre[0], centre[1]);
            left += advance;
            let Some(glyph) = glyph else { continue };
            if let Some(level) = hand.halo {
                self.canvas.stroke(glyph, place, &pen(0.12), level);
            }
            self.canvas.fill(glyph, place, hand.level);
            if hand.boldness > 0.0 {
                self.canvas.stroke(glyph, place, &pen(hand.boldness), hand.level);
            }
        }
        TextBox { centre, height }
    }

    /// Writes what the network for texts is to read, or to know for illegible.
    pub fn label(&mut self, text: &str, at: Spot, anchor: Anchor, hand: &Hand) -> TextBox {
        let place = self.write(text, at, anchor, hand);
        let number = text.trim_end_matches(['+', '-', '×', '÷', '/', 'x']);
        let is_number = number.len() <= 3 && number.parse::<u32>().is_ok();
        let is_letter = matches!(text.as_bytes(), [b'A'..=b'Z' | b'a'..=b'g']);
        let is_legible = (is_number || is_letter) && hand.degrees == 0.0;
        let characters = if is_legible { number.to_uppercase() } else { String::new() };
        self.truth.texts.push(Text {
            place,
            characters,
            has_operator: is_number && number != text,
        });
        place
    }

    /// Notes a place at which the network for texts is to find none.
    pub fn note_no_text(&mut self, place: TextBox) {
        self.truth.texts.push(Text { place, characters: String::new(), has_operator: false });
    }

    pub fn givens(&mut self) {
        let height = self.dice.between(0.22, 0.76).max(8.0 / self.pitch);
        let mut hand = self.hand(height, 0.45);
        hand.halo = self.dice.chance(0.2).then_some(self.paper);
        let (share, alphabet) = (self.dice.between(0.0, 0.7), self.dice.below(24));
        let has_pencil_marks = self.dice.chance(0.12);
        let shift = [self.dice.spread(0.05), self.dice.spread(0.1)];
        for cell in cells() {
            let at = [0, 1].map(|axis| spot(cell)[axis] + shift[axis]);
            if !self.dice.chance(share) {
                if has_pencil_marks && self.dice.chance(0.5) {
                    self.pencil_marks(at);
                }
                continue;
            }
            let mut hand = hand;
            let text = match alphabet {
                0..4 => (1 + self.dice.below(19)).to_string(),
                4..7 => format!("{:X}", self.dice.below(16))
                    .replace('0', if self.dice.below(3) < 2 { "0" } else { "G" }),
                10 | 11 => char::from(b'a' + self.dice.below(7) as u8).into(),
                7..9 => char::from(b'A' + self.dice.below(26) as u8).into(),
                9 if self.dice.chance(0.3) => {
                    self.dice.pick(&["?", "#", "*", "%", "&", "@", "=", "m", "r"]).to_string()
                }
                9 => {
                    // The other digits look like digits upside down.
                    hand.degrees = *self.dice.pick(&[90.0, 180.0, 270.0]);
                    let digits: &[u8] = if hand.degrees == 180.0 {
                        &[2, 3, 4, 5, 7]
                    } else {
                        &[1, 2, 3, 4, 5, 6, 7, 8, 9]
                    };
                    self.dice.pick(digits).to_string()
                }
                _ => self.dice.digit().to_string(),
            };
            if alphabet < 4 {
                hand.height = hand.height.min(0.56);
            }
            self.truth.at(cell).text = Some(self.label(&text, at, Anchor::Centre, &hand));
        }
    }

    fn pencil_marks(&mut self, [x, y]: Spot) {
        let height = self.dice.between(0.12, 0.18);
        let hand = self.hand(height, 0.6);
        if self.dice.chance(0.5) {
            let digits: String =
                (0..=self.dice.below(4)).map(|_| self.dice.digit().to_string()).collect();
            self.write(&digits, [x, y], Anchor::Centre, &hand);
            return;
        }
        for digit in 1..9 {
            let at = [x + 0.23 * (digit % 3 - 1) as f32, y + 0.05 + 0.22 * (digit / 3 - 1) as f32];
            if self.dice.chance(0.4) {
                self.write(&(digit + 1).to_string(), at, Anchor::Centre, &hand);
            }
        }
    }
}
