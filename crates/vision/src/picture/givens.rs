//! From what is seen in each cell to the odds of its given.

use samedoku_solver::sudoku::CELLS;

use super::entries::entries;
use super::handwriting;
use super::network::OTHER;
use super::rules::Odds;
use super::sighting::Sighting;
use super::style::{Digit, PrintStyle};

const MOST_BLOTS: usize = 3;

pub struct Givens {
    pub odds: [Odds; CELLS],
    /// The digits that a player has typed.
    pub entries: Vec<Digit>,
    /// The cells whose digit may be a player's, or may be hidden.
    pub doubts: Vec<usize>,
}

impl Givens {
    /// Takes a sighting and a style for each of the 81 cells.
    pub fn of(sightings: &[Sighting], styles: &[PrintStyle]) -> Self {
        let digit = |cell| Digit::of(cell, &sightings[cell], styles[cell]);
        let digits: Vec<Digit> = (0..CELLS).filter_map(digit).collect();
        let mut odds = std::array::from_fn(|cell| odds(&sightings[cell]));
        let Some(chances) = handwriting::chances(&digits) else {
            // A puzzle copied by hand, in which nothing marks out the givens.
            let doubts = digits.iter().map(|digit| digit.cell).collect();
            return Self { odds, entries: Vec::new(), doubts };
        };
        let mut typeset = Vec::new();
        for (&digit, handwritten) in digits.iter().zip(chances) {
            leave_out(&mut odds[digit.cell], handwritten);
            typeset.extend((handwritten < 0.5).then_some(digit));
        }
        let empty = (0..CELLS).filter(|&cell| sightings[cell].class() == 0);
        let entries = entries(&typeset, &empty.map(|cell| styles[cell]).collect::<Vec<_>>());
        entries.left_out.iter().for_each(|entry| leave_out(&mut odds[entry.cell], 1.0));
        let doubts = [entries.doubts, blots(sightings, styles, &typeset)].concat();
        Self { odds, entries: entries.left_out, doubts }
    }
}

/// The cells that were read as empty, though they hold a mark as dark and tall as a given. Where
/// there are many, they are a player's marks or a variant's clues.
fn blots(sightings: &[Sighting], styles: &[PrintStyle], digits: &[Digit]) -> Vec<usize> {
    let usual = Digit::usual_style(digits);
    let is_blot = |&cell: &usize| {
        let (sighting, style) = (&sightings[cell], styles[cell]);
        sighting.class() == 0
            && sighting.peak() > 0.8
            && style.height > 0.7 * usual.height
            && style.ink_distance(&usual) < 0.15
    };
    let blots: Vec<usize> = (0..CELLS).filter(is_blot).collect();
    if blots.len() <= MOST_BLOTS { blots } else { Vec::new() }
}

/// Whatever is no digit may be a smudge on an empty cell, or on any digit.
fn odds(sighting: &Sighting) -> Odds {
    let smudge = |digit| sighting.classes[OTHER] * if digit == 0 { 0.1 } else { 0.005 };
    std::array::from_fn(|digit| sighting.classes[digit] + smudge(digit))
}

/// Moves this share of a cell's odds to its being empty.
fn leave_out(odds: &mut Odds, share: f32) {
    *odds = odds.map(|odds| odds * (1.0 - share));
    odds[0] += share;
}
