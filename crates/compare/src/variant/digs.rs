//! How close two puzzles of another size than 9×9 come when both were dug from one solution.
//!
//! Such puzzles agree wherever their givens meet, so only the places of the givens are evidence.

use samedoku_constraints::{Answer, Budget, Solving};
use samedoku_puzzle::{Both, Puzzle, Size};

use super::freedom::Freedom;
use crate::classic::choose;
use crate::evidence::Likeness;

/// The share of digs of one solution that come as close, or 0 where those are not the strangers.
pub(super) fn among_digs(puzzles: &Both<Puzzle>, likeness: Likeness) -> f64 {
    let size = puzzles.suspect.size();
    let is_plain = |puzzle: &Puzzle| puzzle.clues().is_empty() && puzzle.regions().are_usual();
    if size == Size::CLASSIC || !puzzles.iter().all(is_plain) {
        return 0.0;
    }
    let (cells, givens) = (size.cells(), puzzles.as_ref().map(Puzzle::given_count));
    let overlap_at =
        |distance| (givens.original + givens.suspect).saturating_sub(distance).div_ceil(2);
    let overlap = match likeness {
        Likeness::KeepsClues { kept, .. } => kept,
        Likeness::NearByClues { distance } => overlap_at(distance),
        _ => overlap_at(0),
    };
    let as_they_lie = overlapping(cells, givens, overlap);
    if !puzzles.iter().any(fits_a_formula) {
        // As at 9×9, an ordinary solution is rare in itself, but nobody looks for its other digs.
        let are_solutions = givens.iter().all(|&givens| givens == cells);
        return if likeness.is_exact() || are_solutions { 0.0 } else { as_they_lie };
    }
    if likeness == Likeness::Identical {
        return as_they_lie;
    }
    // A formula's grid agrees with itself under so many geometries that all are taken to do so.
    let geometries = Freedom::of(&puzzles.suspect).geometries();
    let rarity = if puzzles.iter().all(has_symmetric_layout) {
        // Cells are then dug in pairs, and about the root of the geometries keep those together.
        2.0 * geometries.sqrt() * overlapping(cells / 2, givens.map(|it| it / 2), overlap / 2)
    } else {
        geometries * as_they_lie
    };
    rarity.min(1.0)
}

/// The chance that two random layouts have at least `overlap` cells in common.
fn overlapping(cells: usize, givens: Both<usize>, overlap: usize) -> f64 {
    let Both { original, suspect } = givens;
    let ways = |common| choose(original, common) * choose(cells - original, suspect - common);
    let all: f64 = (overlap..=original.min(suspect)).map(ways).sum();
    (all / choose(cells, suspect)).min(1.0)
}

fn has_symmetric_layout(puzzle: &Puzzle) -> bool {
    let filled = puzzle.givens().iter().map(|&digit| digit != 0);
    filled.clone().eq(filled.rev())
}

/// Whether it could have been dug from a grid whose rows are shifts of one another. In such a
/// grid, however disguised, all boxes of a band split the digits into the same rows, and all boxes
/// of a stack into the same columns.
fn fits_a_formula(puzzle: &Puzzle) -> bool {
    let Some((height, width)) = puzzle.regions().box_shape() else { return false };
    let side = puzzle.size().side();
    let fits = |digits: &[u8]| {
        splits_alike(height, width, |row, column| digits[row * side + column])
            && splits_alike(width, height, |column, row| digits[row * side + column])
    };
    // The few givens of a small grid mostly fit by chance, so its solution decides.
    fits(puzzle.givens())
        && match Solving::new(puzzle, Budget::BRIEF).finish().answer() {
            Answer::One(solution) => fits(&solution),
            _ => true,
        }
}

/// For boxes of so many lines of such a length. `digit` takes a line and a place along it.
fn splits_alike(lines: usize, length: usize, digit: impl Fn(usize, usize) -> u8) -> bool {
    let digits_of = |line: usize, in_box: usize| {
        let places = in_box * length..(in_box + 1) * length;
        places.fold(0_u32, |digits, place| digits | 1 << digit(line, place)) >> 1
    };
    (0..length).all(|band| {
        let of_box = |in_box| (0..lines).map(move |line| digits_of(band * lines + line, in_box));
        let mut sets: Vec<u32> = Vec::new();
        for digits in (0..lines).flat_map(of_box) {
            let meeting = sets.extract_if(.., |set| *set & digits != 0);
            let joined = meeting.fold(digits, |joined, set| joined | set);
            sets.push(joined);
        }
        let is_one_line = |set: u32, in_box| of_box(in_box).filter(|it| it & set != 0).count() <= 1;
        sets.into_iter().all(|set| {
            set.count_ones() as usize <= length && (0..lines).all(|it| is_one_line(set, it))
        })
    })
}
