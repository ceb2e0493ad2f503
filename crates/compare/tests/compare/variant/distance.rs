use samedoku_compare::variant::{ClosestSearch, Overlay};
use samedoku_puzzle::{Both, Clue, ClueKind, Parts, Point, Puzzle, Role, Size};
use samedoku_solver::Random;
use samedoku_solver::sudoku::distance::distance;
use samedoku_testing::variants::{Sort, size, variant, with_changes};

use super::plain::{self, disguised, puzzles};

/// The finished search, after a check that its disguise comes as close as it says.
fn searched(pair: &Both<Puzzle>) -> ClosestSearch {
    let search = ClosestSearch::new(pair).unwrap().finish();
    let overlay = Overlay::new(pair, search.disguise()).unwrap();
    assert_eq!(
        plain::apart(&overlay.puzzles.original, &overlay.puzzles.suspect),
        search.distance()
    );
    assert_eq!(overlay.edits.len(), search.distance());
    search
}

#[test]
fn the_distance_is_the_least_over_all_disguises() {
    let mut random = Random::new(1);
    let small = puzzles(&[4], &mut random);
    let mut pairs: Vec<Both<Puzzle>> = Vec::new();
    for (original, others) in small.iter().zip(Sort::ALL.windows(2).cycle().skip(3)) {
        let near = with_changes(&disguised(original, &mut random), 2, &mut random);
        let strangers = others.iter().map(|&sort| variant(sort, size(4), &mut random));
        pairs.extend(strangers.chain([near]).map(|suspect| Both::new(original.clone(), suspect)));
    }
    for sort in [Sort::Killer, Sort::Lines, Sort::Lines, Sort::Lines, Sort::Parity] {
        pairs.push(Both::from_fn(|_| variant(sort, size(6), &mut random)));
    }
    for pair in pairs {
        let search = searched(&pair);
        assert!(search.is_exact());
        assert_eq!(search.distance(), plain::distance(&pair), "{pair:?}");
    }
}

/// A few dots on centres, edges and corners and one short line leave many seams free, and make
/// bound lines run either way.
#[test]
fn scattered_marks_are_as_close_as_any_disguise_brings_them() {
    let mut random = Random::new(6);
    let mut scattered = |side: usize| {
        let mut point = || Point::new(random.below(2 * side) as i8, 1 + random.below(7) as i8);
        let mut clues: Vec<Clue> = (0..3).map(|_| Clue::new(ClueKind::SHAPE, [point()])).collect();
        let start = Point::of_cell(random.below(side - 1), size(side));
        clues.push(Clue::line(ClueKind::THERMOMETER, &[start, start.shifted([2, 2])]));
        Puzzle::new(Parts { clues, ..Parts::new(size(side)) }).unwrap().with_given(side + 1, 1)
    };
    for side in [4; 40].into_iter().chain([6; 6]) {
        let pair = Both::from_fn(|_| scattered(side));
        assert_eq!(searched(&pair).distance(), plain::distance(&pair), "{pair:?}");
    }
}

/// A cage that the kernel's best disguise carries along keeps the search from using the kernel.
#[test]
fn the_general_search_agrees_with_the_classic_kernel() {
    let mut random = Random::new(2);
    for _ in 0..4 {
        let givens = Both::from_fn(|_| variant(Sort::Plain, Size::CLASSIC, &mut random));
        let grids = givens.as_ref().map(|puzzle| puzzle.as_classic().unwrap());
        let classic = distance(&grids.original, &grids.suspect);
        let anchor = classic.transform.source_of(0);
        let caged = |role: Role| {
            let cell = if role == Role::Original { anchor } else { 0 };
            let clue = Clue::new(ClueKind::KILLER_CAGE, [Point::of_cell(cell, Size::CLASSIC)]);
            Puzzle::new(Parts { clues: vec![clue], ..givens[role].to_parts() }).unwrap()
        };
        assert_eq!(searched(&Both::from_fn(caged)).distance(), classic.distance);
    }
}

#[test]
fn a_few_changes_are_found_at_every_size_and_from_either_side() {
    let mut random = Random::new(3);
    for original in puzzles(&[5, 6, 8, 9, 12, 16], &mut random) {
        let suspect = disguised(&with_changes(&original, 2, &mut random), &mut random);
        let pair = Both::new(original, suspect);
        let there = searched(&pair).distance();
        assert!((1..=2).contains(&there), "{there} for {pair:?}");
        assert_eq!(searched(&pair.swapped()).distance(), there);
    }
}

#[test]
fn large_strangers_get_a_bound_that_is_called_one() {
    let mut random = Random::new(4);
    let [plain, diagonals] = [Sort::Plain, Sort::Diagonal]
        .map(|sort| searched(&Both::from_fn(|_| variant(sort, size(16), &mut random))));
    assert!(!plain.is_exact());
    assert!(diagonals.is_exact());
}

#[test]
fn the_example_of_the_docs_is_two_clues_apart() {
    let at = |row: i8, column: i8| Point::new(2 * row - 1, 2 * column - 1);
    let puzzle = |clues| Puzzle::new(Parts { clues, ..Parts::new(Size::CLASSIC) }).unwrap();
    let original = puzzle(vec![
        Clue::new(ClueKind::KILLER_CAGE, [at(1, 1), at(1, 2)]).with_text("4"),
        Clue::line(ClueKind::THERMOMETER, &[at(9, 1), at(9, 3)]),
    ]);
    let suspect = puzzle(vec![
        Clue::new(ClueKind::KILLER_CAGE, [at(1, 9), at(2, 9)]).with_text("17"),
        Clue::line(ClueKind::THERMOMETER, &[at(3, 1), at(1, 1)]),
        Clue::new(ClueKind::BLACK_DOT, [at(6, 6).shifted([0, 1])]),
    ]);
    let pair = Both::new(original.with_given(36, 2), suspect.with_given(4, 8));
    assert_eq!(searched(&pair).distance(), 2);
}

#[test]
fn sizes_that_differ_have_no_distance() {
    let mut random = Random::new(5);
    let pair = Both::new(6, 9).map(|side| variant(Sort::Killer, size(side), &mut random));
    assert!(ClosestSearch::new(&pair).is_none());
}
