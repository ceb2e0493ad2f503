//! Tells the givens from what a player has written or typed.

use samedoku_classic::solve::solve;
use samedoku_classic::{FEWEST_GIVENS, Grid};

use super::cell::quantile;
use super::sighting::Sighting;
use super::style::Style;

/// Digits are in one ink if steps of at most this distance lead from one to the other.
const SAME_INK: f32 = 0.12;
/// An ink is surely another from this distance on.
const OTHER_INK: f32 = 0.25;

/// A large digit, printed or not.
pub struct Digit<'a> {
    pub cell: usize,
    pub value: u8,
    pub sighting: &'a Sighting,
    pub style: Style,
}

/// For each digit, the chance that it is handwritten. Its shape speaks first, and then how it
/// differs from the digits that look most like print.
pub fn handwritten(digits: &[Digit]) -> Vec<f32> {
    let mut by_shape: Vec<&Digit> = digits.iter().collect();
    by_shape.sort_by(|a, b| a.sighting.handwritten.total_cmp(&b.sighting.handwritten));
    by_shape.truncate(FEWEST_GIVENS);
    let print = Style::usual(&by_shape.iter().map(|digit| digit.style).collect::<Vec<_>>());
    let odds = |digit: &Digit| {
        let ink = (digit.style.ink_distance(&print) - 0.15).clamp(-0.1, 0.4);
        let height = ((digit.style.height - print.height).abs() - 1.5).clamp(-1.0, 3.0);
        digit.sighting.handwritten + 10.0 * ink + height
    };
    let odds: Vec<f32> = digits.iter().map(odds).collect();
    // Where nothing is plainly handwritten, an odd digit is more likely a smudged given.
    let is_played = quantile(
        &mut digits.iter().map(|digit| digit.sighting.handwritten).collect::<Vec<_>>(),
        1.0,
    ) > 3.0;
    let prior = if is_played { 0.0 } else { -5.0 };
    odds.iter().map(|odds| 1.0 / (1.0 + (-odds - prior).exp())).collect()
}

/// The cells of typeset digits that are not in the givens' ink.
#[derive(Default)]
pub struct Entries {
    pub left_out: Vec<usize>,
    pub doubts: Vec<usize>,
}

pub fn entries(digits: &[&Digit]) -> Entries {
    let inks = inks(digits);
    let style =
        |ink: &[&Digit]| Style::usual(&ink.iter().map(|digit| digit.style).collect::<Vec<_>>());
    let Some(givens) = (inks.iter().filter(|ink| ink.len() >= FEWEST_GIVENS))
        .max_by(|a, b| style(a).plainness().total_cmp(&style(b).plainness()))
    else {
        return Entries::default();
    };
    let mut entries = Entries::default();
    for ink in &inks {
        let cells = ink.iter().map(|digit| digit.cell);
        let is_negative = ink[0].sighting.contrast * givens[0].sighting.contrast < 0.0;
        if style(ink).ink_distance(&style(givens)) < OTHER_INK {
            continue;
        }
        // Apps light up a selected digit wherever it stands, given or not.
        if is_negative || ink.len() > 1 && ink.iter().all(|digit| digit.value == ink[0].value) {
            entries.doubts.extend(cells);
        } else {
            entries.left_out.extend(cells);
        }
    }
    let rest = digits.iter().filter(|digit| !entries.left_out.contains(&digit.cell));
    if solve(&grid(rest.copied())) == samedoku_classic::solve::Solutions::Several
        && solve(&grid(digits.iter().copied())).unique().is_some()
    {
        // The puzzle needs some of them, so their ink may mean something else.
        entries.doubts.append(&mut entries.left_out);
    }
    entries
}

fn grid<'a>(digits: impl Iterator<Item = &'a Digit<'a>>) -> Grid {
    digits.fold(Grid::EMPTY, |grid, digit| grid.with(digit.cell, digit.value))
}

/// The digits grouped by ink. Light that changes slowly across a photo parts no group.
fn inks<'a>(digits: &[&'a Digit<'a>]) -> Vec<Vec<&'a Digit<'a>>> {
    let mut inks: Vec<Vec<&Digit>> = Vec::new();
    for &digit in digits {
        let is_alike = |other: &&Digit| {
            other.sighting.contrast * digit.sighting.contrast > 0.0
                && other.style.ink_distance(&digit.style) <= SAME_INK
        };
        let joined = inks.extract_if(.., |ink| ink.iter().any(is_alike)).flatten();
        let ink = joined.chain([digit]).collect();
        inks.push(ink);
    }
    inks
}
