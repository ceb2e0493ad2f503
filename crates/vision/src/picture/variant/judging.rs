//! Decides whether a draft is a Sudoku, and checks it by the rules.

use std::collections::BTreeSet;

use samedoku_constraints::{Answer, Budget, Solving, WhyUnknown};
use samedoku_puzzle::{Class, Clue, Misgiving, Parts, Point, Puzzle, Regions, Rules};

use super::cages::Cage;
use super::claims::Word;
use super::draft::Draft;
use super::looks::{Looks, spot};
use super::tracing::Tracing;
use super::{Verdict, cages, outside, regions, repair, shading};
use crate::picture::reading::{Remark, VariantReading};

/// About a twentieth of a second. Most puzzles need far less.
const BUDGET: Budget = Budget(600_000);
/// So many repairs of a killer are put to the solver.
const MOST_REPAIRS: usize = 6;
/// More clues than this are no accident.
const FEW_CLUES: usize = 4;

pub fn judge(looks: &Looks, mut draft: Draft, words: &[Word]) -> Verdict {
    let size = looks.size;
    let operators = draft.sums.texts.values().filter(|text| text.has_operator).count();
    if 3 * operators > draft.sums.texts.len().max(3) {
        return Verdict::OtherPuzzle;
    }
    let drawn = draft.tracing.strokes.len() + draft.tracing.shapes.len();
    let is_busy = drawn.max(draft.sums.texts.len()) >= size.side();
    let failure = if is_busy { Verdict::Unread } else { Verdict::Nothing };
    let filled = draft.givens.with_entries.iter().filter(|&&digit| digit != 0).count();
    let shows_regions = draft.regions.is_some();
    let most_strays = 2 + filled / 4 + if shows_regions { filled / 2 } else { 0 };
    // Among many cages, labels and symbols are no sign of a table.
    if draft.givens.strays > most_strays && !(shows_regions && draft.cages.len() >= size.side()) {
        return failure;
    }
    let Some(regions) = draft.regions.clone().or_else(|| unseen_boxes(looks, &draft)) else {
        let is_caged = 2 * cages::caged_cells(&draft.cages) > size.cells();
        return match regions::enclosed(looks) {
            None if is_caged && draft.sums.texts.len() > size.side() && operators > 1 => {
                Verdict::OtherPuzzle
            }
            // Heavy lines around areas of many sizes are another puzzle's.
            Some(areas)
                if !is_busy && areas.all().len().abs_diff(size.side()) > size.side() / 3 =>
            {
                Verdict::OtherPuzzle
            }
            _ => failure,
        };
    };
    let clashes = clashes(&draft.givens.digits, &regions);
    if 3 * clashes.len() > filled.max(6) {
        return failure;
    }
    let is_orderly = size.side() != 9 && clashes.is_empty() && 4 * filled >= size.cells();
    draft.tracing.grave_doubts.extend(clashes);
    let mut remarks = Vec::from_iter(draft.givens.alphabet.take().map(Remark::Alphabet));
    remarks.extend((!shows_regions).then_some(Remark::NoBoxes));

    // The puzzles of books are bare: other sizes, jigsaws and killers.
    let bare_answer = mended(looks, &mut draft, &regions);
    let shortfall = cages::shortfall(&draft.cages, size);
    if shortfall.is_some_and(|it| it != 0) {
        remarks.push(Remark::Misgiving(Misgiving::SumsDisagree));
    }
    let is_whole = match bare_answer {
        Answer::One(_) => true,
        Answer::Unknown(WhyUnknown::TooHard) => shortfall == Some(0) || is_orderly,
        _ => false,
    };
    let is_bare = is_whole && is_bare_but_for_specks(looks, &mut draft, &regions);
    let (further, has_left_out) = shading_and_outside(looks, &mut draft, &regions, words, is_bare);
    remarks.extend(has_left_out.then_some(Remark::LeftOut));
    if is_bare && matches!(bare_answer, Answer::One(_)) {
        draft.tracing.doubts.clear();
    }
    let Some(puzzle) = draft.puzzle(&regions, &further.each_ref()) else {
        return failure;
    };
    let has_clues = !puzzle.clues().is_empty() || !puzzle.rules().global().is_empty();
    if !has_clues && 2 * filled < size.side() + 1 {
        return Verdict::Nothing;
    }
    let adds_nothing = puzzle.clues().iter().all(has_sum) && further[0].rules.is_empty();
    let answer = if adds_nothing { bare_answer } else { answer(&puzzle) };
    let is_confirmed = matches!(answer, Answer::One(_));
    remarks.extend(match answer {
        Answer::One(_) => None,
        Answer::None => Some(Remark::Misgiving(Misgiving::NoSolution)),
        Answer::Several | Answer::Unknown(_) => Some(Remark::Misgiving(Misgiving::Unconfirmed)),
    });

    let doubts = doubts(looks, further.iter().chain([&draft.tracing]));
    let plain_sums = looks.cells().filter(|&cell| draft.sums.is_plain(looks, cell)).count();
    let is_surely_sudoku = is_confirmed || is_orderly || plain_sums > size.side();
    if !is_surely_sudoku && 10 * doubts.len() > 6 * size.cells() {
        return failure;
    }
    Verdict::Sudoku(VariantReading {
        corners: looks.view.lattice.corners(),
        puzzle,
        with_entries: draft.givens.with_entries,
        doubts: doubts.into_iter().collect(),
        remarks,
        is_confirmed,
        is_on_paper: looks.view.is_grainy,
        cut_out: Vec::new(),
    })
}

fn has_sum(clue: &Clue) -> bool {
    clue.class() == Class::Cage && !clue.text().is_empty()
}

/// Whether a draft that is whole by its givens and sums has no other clues. Specks can pass for a
/// few, and the rules would not show it. So those are doubts, and on paper they are dropped.
fn is_bare_but_for_specks(looks: &Looks, draft: &mut Draft, regions: &Regions) -> bool {
    let Some(puzzle) = draft.puzzle(regions, &[]) else { return false };
    let further: Vec<&Clue> = puzzle.clues().iter().filter(|clue| !has_sum(clue)).collect();
    let are_few = further.len() <= FEW_CLUES.max(looks.size.side() / 2);
    let places = further.iter().filter(|_| are_few).flat_map(|clue| clue.all_points());
    draft.tracing.grave_doubts.extend(places);
    let are_specks = are_few && further.iter().all(|clue| clue.all_points().count() <= 3);
    if looks.view.is_grainy && are_specks {
        draft.make_bare();
    } else if !further.is_empty() {
        return false;
    }
    let caged = cages::caged_cells(&draft.cages);
    caged == 0 || 4 * caged > 3 * looks.size.cells()
}

/// The shading and the numbers around the grid, and whether some of that was left out. What a
/// whole, bare puzzle does not need is an app's highlight, or a caption.
fn shading_and_outside(
    looks: &Looks,
    draft: &mut Draft,
    regions: &Regions,
    words: &[Word],
    is_bare: bool,
) -> ([Tracing; 2], bool) {
    let (size, mut shaded) = (looks.size, draft.ground.shading(looks));
    let marks_cages = cages::shortfall(&draft.cages, size).is_some()
        && draft.cages.iter().all(|cage| is_one_patch(draft, &cage.cells));
    if marks_cages || shading::follows_regions(&shaded, regions) {
        shaded.clear();
    }
    let is_shaded = |cell: &&Point| shaded.iter().any(|it| it.0 == **cell);
    draft.tracing.doubts.extend(draft.ground.hidden.iter().filter(is_shaded));
    let mut shading = shading::trace(looks, &draft.ground, &shaded, regions, &draft.givens.digits);
    let (mut outside, mut has_left_out) = (outside::read(looks, words), false);
    if is_bare {
        has_left_out = outside.shapes.len() > size.side() / 2 || !outside.strokes.is_empty();
        shading.shapes.clear();
        outside = Tracing::default();
    }
    let is_dropped = shading.shapes.is_empty() && shading.rules.is_empty();
    has_left_out |=
        is_dropped && shading::may_be_clue(looks, &shaded, regions, &draft.givens.digits);
    ([shading, outside], has_left_out)
}

/// The cells at which anything is in doubt or not understood, and those that the picture cuts off.
fn doubts<'a>(looks: &Looks, tracings: impl Iterator<Item = &'a Tracing>) -> BTreeSet<usize> {
    let places =
        tracings.flat_map(|it| it.doubts.iter().chain(&it.grave_doubts).chain(&it.unknown));
    let cut_off = looks.cells().filter(|&cell| !looks.view.shows(spot(cell)));
    let nearest = |cell: Point| {
        let [row, column] = [cell.row, cell.column].map(|at| at.clamp(1, looks.size.span() - 1));
        Point::new(row, column).cell(looks.size)
    };
    places.flat_map(|it| it.touching_cells()).chain(cut_off).filter_map(nearest).collect()
}

fn is_one_patch(draft: &Draft, cells: &[Point]) -> bool {
    cells.iter().all(|&cell| draft.ground.patches.of(cell) == draft.ground.patches.of(cells[0]))
}

/// The solutions of all that is understood of a puzzle.
fn answer(puzzle: &Puzzle) -> Answer {
    let solving = Solving::new(puzzle, BUDGET).finish();
    solving.only_fit().map_or_else(|| solving.answer(), |digits| Answer::One(digits.into()))
}

/// The boxes of a grid that draws none. Any table may look so, and its digits must make a puzzle.
fn unseen_boxes(looks: &Looks, draft: &Draft) -> Option<Regions> {
    let size = looks.size;
    let filled = draft.givens.digits.iter().filter(|&&digit| digit != 0).count();
    let is_killer = cages::shortfall(&draft.cages, size) == Some(0);
    if !is_killer
        && (4 * filled < size.cells()
            || draft.givens.strays > 0
            || regions::enclosed(looks).is_some())
    {
        return None;
    }
    let solved = |regions: Regions| {
        let clues = draft.cages.iter().map(Cage::clue).collect();
        let parts =
            Parts { givens: draft.givens.digits.clone(), regions, clues, ..Parts::new(size) };
        let puzzle = Puzzle::new(parts).ok()?;
        let rank = match answer(&puzzle) {
            Answer::One(_) => 0,
            Answer::Several if 5 * filled >= 2 * size.cells() => 1,
            Answer::Unknown(_) if is_killer || size.side() > 9 => 1,
            _ => return None,
        };
        Some((rank, puzzle.regions()))
    };
    let layouts = regions::box_layouts(size).into_iter().filter(Regions::are_usual);
    layouts.filter_map(solved).min_by_key(|it| it.0).map(|it| it.1)
}

/// The solutions of its givens, regions, diagonals and sums. A killer that has none is mended first,
/// if it can be.
fn mended(looks: &Looks, draft: &mut Draft, regions: &Regions) -> Answer {
    let answer_with = |cages: &[Cage]| {
        let parts = Parts {
            givens: draft.givens.digits.clone(),
            regions: regions.clone(),
            clues: cages.iter().map(Cage::clue).filter(has_sum).collect(),
            rules: Rules::new(draft.tracing.rules.iter().copied(), ""),
            ..Parts::new(looks.size)
        };
        Puzzle::new(parts).map_or(Answer::None, |it| answer(&it))
    };
    let shortfall = cages::shortfall(&draft.cages, looks.size);
    let as_read = shortfall.is_none_or(|it| it == 0).then(|| answer_with(&draft.cages));
    let as_read = as_read.unwrap_or(Answer::None);
    let covers_grid = cages::caged_cells(&draft.cages) == looks.size.cells();
    if !covers_grid || shortfall == Some(0) && as_read != Answer::None {
        return as_read;
    }
    let repairs = repair::repairs(looks, &draft.cages, &draft.sums).into_iter();
    let repairs = repairs.filter(|(_, changed)| !changed.is_empty()).take(MOST_REPAIRS);
    let sound = repairs.map(|it| (answer_with(&it.0), it)).find(|it| it.0 != Answer::None);
    let Some((answer, (cages, changed))) = sound else { return as_read };
    draft.cages = cages;
    draft.tracing.grave_doubts.extend(changed);
    answer
}

/// The cells whose digit stands again in their row, column or region.
fn clashes(digits: &[u8], regions: &Regions) -> Vec<Point> {
    let (size, side) = (regions.size(), regions.size().side());
    let sees = |a: usize, b: usize| {
        a / side == b / side || a % side == b % side || regions.of(a) == regions.of(b)
    };
    let clashes = |&cell: &usize| {
        digits[cell] != 0
            && (0..digits.len())
                .any(|it| it != cell && digits[it] == digits[cell] && sees(cell, it))
    };
    (0..digits.len()).filter(clashes).map(|cell| Point::of_cell(cell, size)).collect()
}
