//! Numbers around the grid, and the captions that are none.

use samedoku_vision::picture::variant::sites::corner::WAYS;

use super::page::Page;
use super::truth::{Place, SIDE, beside, is_inside, moved, outer_cells, spot};
use super::writing::Anchor;
use crate::canvas::pen;

const WORDS: [&str; 12] = [
    "Puzzle",
    "Sudoku",
    "Killer",
    "Difficulty",
    "Medium",
    "No.",
    "Copyright",
    "www.example.com",
    "Daily",
    "HARD",
    "Time:",
    "Easy",
];

impl Page<'_> {
    pub fn outside(&mut self) {
        match self.dice.below(10) {
            0..4 => self.outside_numbers(),
            4..7 => self.captions(),
            _ => {}
        }
    }

    fn captions(&mut self) {
        for is_above in [true, false] {
            let height = self.dice.scale(0.15, 0.5);
            let hand = self.hand(height, 0.5);
            let gap = self.dice.between(0.12, 0.7);
            let y = if is_above { -gap - height } else { SIDE as f32 + gap };
            let [first, second] = [(); 2].map(|()| *self.dice.pick(&WORDS));
            let text = format!("{first} {} {second}", 1000 + self.dice.below(30_000));
            let x = self.dice.between(-1.0, 2.0);
            let mut place = self.write(&text, [x, y], Anchor::TopLeft, &hand);
            place.centre[0] = x + self.dice.between(1.0, 3.0) * height;
            self.note_no_text(place);
        }
    }

    fn outside_numbers(&mut self) {
        let (kind, height) = (self.dice.below(10), self.dice.between(0.2, 0.54));
        let (has_arrows, has_rings) = (kind < 4, kind == 4 || kind == 5);
        let hand = self.hand(if has_rings || has_arrows { height.min(0.42) } else { height }, 0.5);
        let nearer = self.dice.between(-0.03, if has_rings { 0.03 } else { 0.15 });
        for cell in outer_cells() {
            let inward = cell.map(|at| i32::from(at < 0) - i32::from(at > 2 * SIDE));
            if self.dice.chance(0.45) || !has_arrows && !inward.contains(&0) {
                continue;
            }
            let mut at = beside(spot(cell), inward, nearer, 0.0);
            if has_arrows {
                at = self.small_arrow(cell, nearer);
            } else if has_rings {
                self.ring([cell; 2], (2.0 * hand.height).max(0.65), 0.03, hand.level);
            }
            let number = match self.dice.below(10) {
                0..4 => self.dice.below(10),
                4..7 if hand.height < 0.3 && !has_rings => 100 + self.dice.below(900),
                _ if hand.height > 0.5 && inward[1] != 0 => self.dice.digit(),
                _ => 10 + self.dice.below(60),
            };
            self.truth.at(cell).text =
                Some(self.label(&number.to_string(), at, Anchor::Centre, &hand));
        }
    }

    /// Points into the grid, and gives the place for its number.
    fn small_arrow(&mut self, cell: Place, nearer: f32) -> [f32; 2] {
        let leads_in = |&arm: &usize| is_inside(moved(cell, WAYS[arm].map(i32::from), 2));
        let arm = *self.dice.pick(&(0..4).filter(leads_in).collect::<Vec<_>>());
        let way = WAYS[arm].map(i32::from);
        let (reach, length) = (self.dice.between(0.52, 0.7), self.dice.between(0.16, 0.3));
        let [tail, tip] = [reach - length, reach].map(|along| beside(spot(cell), way, along, 0.0));
        let (width, level) = (self.dice.between(0.018, 0.05), self.ink(0.5));
        self.canvas.line(&[tail, tip], &pen(width), level);
        let head = self.dice.between(0.06, 0.12);
        self.head(tip, way, head, width, level);
        self.truth.at(cell).pointer = Some(arm);
        beside(spot(cell), way, nearer - 0.02, self.dice.spread(0.1))
    }
}
