//! Tells the givens from the digits that a player has typed.

use samedoku_solver::sudoku::solve::{Solutions, solve};
use samedoku_solver::sudoku::{FEWEST_GIVENS, Grid};

use super::cell::quantile;
use super::style::{Digit, PrintStyle};

/// Digits are in one ink if steps of at most this distance lead from one to the other.
const SAME_INK: f32 = 0.1;
/// Another ink is at least this far off,
const OTHER_INK: f32 = 0.2;
/// and this many times as far as the givens usually are from their own.
const OTHER_INK_IN_SPREADS: f32 = 7.0;
/// So many pale digits may be an accident.
const FEW: usize = 3;
/// An ink whose [`merit`] is this near that of the givens may be theirs instead.
const RIVAL: f32 = 0.1;

#[derive(Default)]
pub struct Entries {
    /// The digits that are no givens.
    pub left_out: Vec<Digit>,
    /// The cells that may or may not hold a given.
    pub doubts: Vec<usize>,
}

/// Goes by the colour of the digits, or else by that of their cells.
pub fn entries(digits: &[Digit], empty_cells: &[PrintStyle]) -> Entries {
    by_ink(digits).or_else(|| by_shading(digits, empty_cells)).unwrap_or_default()
}

fn by_ink(digits: &[Digit]) -> Option<Entries> {
    let mut inks = inks(digits);
    let large = (0..inks.len()).filter(|&ink| inks[ink].len() >= FEWEST_GIVENS);
    let likeliest = large.max_by(|&a, &b| merit(&inks[a]).total_cmp(&merit(&inks[b])))?;
    let givens = inks.swap_remove(likeliest);
    let usual = Digit::usual_style(&givens);
    let mut distances: Vec<f32> =
        givens.iter().map(|digit| digit.style.ink_distance(&usual)).collect();
    let far = OTHER_INK.max(OTHER_INK_IN_SPREADS * quantile(&mut distances, 0.5));

    let mut entries = Entries::default();
    for ink in inks {
        let style = Digit::usual_style(&ink);
        if style.ink_distance(&usual) < far {
            continue;
        }
        // Apps light up the selected digit, given or not: in its cell, or wherever it stands.
        let is_lit = ink[0].is_dark != givens[0].is_dark
            || ink.iter().all(|digit| digit.value == ink[0].value)
                && givens.iter().all(|digit| digit.value != ink[0].value);
        // Glare and bad printing pale a few givens.
        let is_faded = ink.len() <= FEW && style.tint_distance(&usual) < far;
        let is_rival =
            merit(&ink) > merit(&givens) - RIVAL && solutions(ink.iter()).unique().is_some();
        if is_lit || is_faded || is_rival {
            entries.doubts.extend(ink.iter().map(|digit| digit.cell));
        }
        if !is_lit && !is_faded {
            entries.left_out.extend(ink);
        }
    }
    let is_kept = |digit: &&Digit| entries.left_out.iter().all(|entry| entry.cell != digit.cell);
    if solutions(digits.iter().filter(is_kept)) == Solutions::Several
        && solutions(digits.iter()).unique().is_some()
    {
        // The puzzle needs some of them, so their ink may mean something else.
        entries.doubts.extend(entries.left_out.drain(..).map(|digit| digit.cell));
    }
    (!entries.left_out.is_empty() || !entries.doubts.is_empty()).then_some(entries)
}

/// How much the digits in one ink look like the givens. Above all those make a puzzle by
/// themselves. Then they are mostly black, and in a full grid they are the fewer.
fn merit(ink: &[Digit]) -> f32 {
    let (style, is_puzzle) = (Digit::usual_style(ink), solutions(ink.iter()).unique().is_some());
    10.0 * f32::from(is_puzzle) - style.saturation() + 0.1 * style.strength
        - 0.006 * ink.len() as f32
}

/// Some apps shade the cells of the givens, and no others.
fn by_shading(digits: &[Digit], empty_cells: &[PrintStyle]) -> Option<Entries> {
    let plain = PrintStyle::usual(empty_cells.iter());
    let (left_out, shaded): (Vec<Digit>, Vec<Digit>) =
        digits.iter().partition(|digit| digit.style.has_paper_of(&plain));
    let shade = Digit::usual_style(&shaded);
    let (givens, unsure): (Vec<Digit>, Vec<Digit>) =
        shaded.iter().partition(|digit| digit.style.has_paper_of(&shade));
    let holds = !left_out.is_empty()
        && !empty_cells.is_empty()
        && givens.len() >= FEWEST_GIVENS
        && !empty_cells.iter().any(|cell| cell.has_paper_of(&shade))
        && solutions(shaded.iter()).unique().is_some();
    holds.then(|| Entries { left_out, doubts: unsure.iter().map(|digit| digit.cell).collect() })
}

fn solutions<'a>(digits: impl Iterator<Item = &'a Digit>) -> Solutions {
    solve(&digits.fold(Grid::EMPTY, |grid, digit| grid.with(digit.cell, digit.value)))
}

/// The digits grouped by ink. Light that changes slowly across a photo parts no group.
fn inks(digits: &[Digit]) -> Vec<Vec<Digit>> {
    let mut inks: Vec<Vec<Digit>> = Vec::new();
    for &digit in digits {
        let is_alike = |other: &Digit| {
            other.is_dark == digit.is_dark && other.style.ink_distance(&digit.style) <= SAME_INK
        };
        let joined = inks.extract_if(.., |ink| ink.iter().any(is_alike)).flatten();
        let ink = joined.chain([digit]).collect();
        inks.push(ink);
    }
    inks
}
