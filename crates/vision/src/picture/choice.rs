//! Chooses between the two readings of a lattice: as a classic, and as a variant.

use image::RgbImage;
use samedoku_puzzle::{Class, Clue, ClueKind, Point};
use samedoku_solver::sudoku::FEWEST_GIVENS;

use super::grid::Attempt;
use super::lattice::Lattice;
use super::pyramid::Pyramid;
use super::reading::{Remark, VariantReading};
use super::sighting::upright;
use super::variant::{self, Verdict};

/// The variant that a lattice holds, unless its reading as a classic is to stand. That is then told
/// of what it leaves out.
pub fn variant(
    picture: &RgbImage,
    pyramid: &Pyramid,
    lattice: &Lattice,
    classic: Option<&mut Attempt>,
) -> Verdict {
    if classic.as_ref().is_some_and(|it| it.is_plainly_classic(pyramid)) {
        return Verdict::Nothing;
    }
    let read = |lattice: &Lattice| variant::read(picture, Some(pyramid), lattice, &[]);
    let mut verdict = read(lattice);
    let is_upright = |it: &VariantReading| it.is_confirmed || it.cages(true) >= 2 * lattice.rows;
    if !matches!(&verdict, Verdict::Sudoku(reading) if is_upright(reading)) {
        let turned = classic
            .as_ref()
            .map_or_else(|| upright(pyramid, lattice, 1.0).0, |it| it.lattice.clone());
        if turned.steps().0.dot(lattice.steps().0) < 0.5 * lattice.cell_side().powi(2) {
            verdict = better(verdict, read(&turned));
        }
    }
    let Some(classic) = classic else { return verdict };
    match &verdict {
        Verdict::Sudoku(reading) if outweighs(reading, classic) => return verdict,
        Verdict::Sudoku(reading) if shows_more_than_givens(reading) => {
            let clues = sure_clues(reading).filter(is_telling);
            classic.leave_out(&Vec::from_iter(clues.flat_map(|clue| cells_of(clue, reading))));
        }
        Verdict::Sudoku(_) | Verdict::Nothing => {}
        Verdict::OtherPuzzle if !classic.is_puzzle() => return verdict,
        Verdict::OtherPuzzle => classic.leave_out(&[]),
        Verdict::Unread => {
            classic.leave_out(&[]);
            return verdict;
        }
    }
    Verdict::Nothing
}

/// On paper nearly every grid has some dirt, so only plain clues count there.
fn shows_more_than_givens(reading: &VariantReading) -> bool {
    let VariantReading { puzzle, remarks, is_on_paper, .. } = reading;
    remarks.contains(&Remark::LeftOut)
        || !puzzle.rules().global().is_empty()
        || if *is_on_paper {
            sure_clues(reading).any(|it| is_telling(&it))
        } else {
            puzzle.is_variant()
        }
}

fn cells_of(clue: &Clue, reading: &VariantReading) -> Vec<usize> {
    let cells = clue.all_points().flat_map(Point::touching_cells);
    cells.filter_map(|it| it.cell(reading.puzzle.size())).collect()
}

fn sure_clues(reading: &VariantReading) -> impl Iterator<Item = &Clue> {
    let is_sure =
        |clue: &&Clue| cells_of(clue, reading).iter().all(|it| !reading.doubts.contains(it));
    reading.puzzle.clues().iter().filter(is_sure)
}

/// Apps shade cells, and players write in them.
fn is_telling(clue: &&Clue) -> bool {
    clue.class() != Class::Patch && clue.kind() != ClueKind::TEXT
}

fn better(one: Verdict, other: Verdict) -> Verdict {
    match (&one, &other) {
        (Verdict::Sudoku(a), Verdict::Sudoku(b)) if b.faults() < a.faults() => other,
        (Verdict::Nothing | Verdict::Unread, Verdict::Sudoku(_)) => other,
        _ => one,
    }
}

/// Creases, scribbles and highlights pass for clues, so a sound classic asks for more of them.
fn outweighs(reading: &VariantReading, classic: &Attempt) -> bool {
    let puzzle = &reading.puzzle;
    let sure = sure_clues(reading);
    let rules = puzzle.rules().global().len();
    if puzzle.regions().are_irregular() {
        reading.is_confirmed || !classic.is_puzzle()
    } else if classic.is_puzzle() {
        let telling = rules + sure.filter(is_telling).count();
        reading.is_confirmed && telling >= 2 || classic.is_variant() && (telling >= 3 || rules > 0)
    } else {
        let is_in_letters = reading.is_confirmed && !classic.is_sudoku();
        let needs_clues = classic.is_variant() || puzzle.given_count() < FEWEST_GIVENS;
        rules + sure.count() > 0 || is_in_letters || needs_clues && !puzzle.clues().is_empty()
    }
}
