mod plain;

use std::collections::HashSet;

use proptest::prelude::*;
use samedoku_solver::Random;
use samedoku_solver::sudoku::minlex::{Canonical, canonical, canonical_with, minlex};
use samedoku_solver::sudoku::solve::random_solution;
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_testing::*;

/// The answer on which all vector levels agree, with its transform checked.
fn checked(grid: &Grid) -> Canonical {
    let found = canonical(grid);
    for level in vector_levels() {
        assert_eq!(canonical_with(level, grid), found, "{grid} with {level:?}");
    }
    assert_eq!(found.transform.apply(grid), found.form, "{grid}");
    assert_eq!(minlex(grid), found.form, "{grid}");
    found
}

fn assert_agrees_with_plain(grid: &Grid) {
    let found = checked(grid);
    assert_eq!((found.form, found.symmetries), plain::minlex(grid), "{grid}");
}

fn from_fn(mut digit: impl FnMut(usize, usize) -> usize) -> Grid {
    Grid::new(std::array::from_fn(|cell| digit(cell / 9, cell % 9) as u8)).unwrap()
}

/// Grids made of a few kinds of row and column, so full of ties and twins.
fn repetitive_grids() -> impl Strategy<Value = Grid> {
    (any::<u64>(), 2..=5usize, 2..=10usize, 0..=2).prop_map(|(seed, kinds, digits, slips)| {
        let mut random = Random::new(seed);
        let pattern = from_fn(|_, _| random.below(digits));
        let [rows, columns] = [(); 2].map(|()| [(); 9].map(|()| random.below(kinds)));
        let grid = from_fn(|row, column| pattern.at(rows[row], columns[column]).into());
        (0..slips).fold(grid, |grid, _| grid.with(random.below(81), random.below(10) as u8))
    })
}

/// Whole lines, boxes or digits of a valid grid, which leave many orders tied for long.
fn regular_parts() -> impl Strategy<Value = Grid> {
    (any::<u64>(), any::<bool>()).prop_map(|(seed, is_symmetric)| {
        let mut random = Random::new(seed);
        let full = if is_symmetric { shifted_rows() } else { random_solution(&mut random) };
        let kept = [(); 4].map(|()| if random.below(2) == 0 { 511 } else { random.below(512) });
        from_fn(|row, column| {
            let digit = usize::from(full.at(row, column));
            let parts = [row, column, row / 3 * 3 + column / 3, digit - 1];
            digit * (0..4).fold(1, |keep, kind| keep & kept[kind] >> parts[kind])
        })
    })
}

#[test]
fn the_cases_get_their_forms_and_symmetries() {
    for case in cases("minlex.tsv") {
        let found = checked(&grid(&case[0]));
        assert_eq!((found.form, found.symmetries.to_string()), (grid(&case[1]), case[2].clone()));
    }
}

#[test]
fn grids_with_very_many_candidates_agree_with_the_plain_twin() {
    let mut random = Random::new(3);
    for case in cases("minlex-slow.tsv") {
        let grid = Transform::random(&mut random).apply(&grid(&case[0]));
        assert_agrees_with_plain(&grid);
        for _ in 0..4 {
            assert_agrees_with_plain(&grid.with(random.below(81), random.below(10) as u8));
        }
    }
}

#[test]
#[ignore = "needs outside data"]
fn the_outside_cases_get_their_forms() {
    let path = outside_file("data/minlex.tsv");
    for case in table(&std::fs::read_to_string(path).unwrap()) {
        assert_eq!(checked(&grid(&case[0])).form, grid(&case[1]), "{}", case[0]);
    }
}

#[test]
#[ignore = "needs outside data"]
fn the_puzzles_of_17_givens_have_distinct_forms_in_any_disguise() {
    let puzzles = outside_grids("data/clue17.txt");
    let [forms, again] = [1, 2].map(|seed| {
        let mut random = Random::new(seed);
        let form = |puzzle| minlex(&Transform::random(&mut random).apply(puzzle));
        puzzles.iter().map(form).collect::<Vec<_>>()
    });
    assert!(forms == again);
    assert_eq!(forms.iter().collect::<HashSet<_>>().len(), 49_158);
}

#[test]
fn an_answer_survives_json() {
    let found = canonical(&shifted_rows());
    let json = serde_json::to_string(&found).unwrap();
    assert_eq!(serde_json::from_str::<Canonical>(&json).unwrap(), found);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_grid_agrees_with_the_plain_twin(grid in grids()) {
        assert_agrees_with_plain(&grid);
    }

    #[test]
    fn repetitive_grids_agree_with_the_plain_twin(grid in repetitive_grids()) {
        assert_agrees_with_plain(&grid);
    }

    #[test]
    fn regular_parts_agree_with_the_plain_twin(grid in regular_parts()) {
        assert_agrees_with_plain(&grid);
    }

    #[test]
    fn full_grids_agree_with_the_plain_twin(seed: u64) {
        assert_agrees_with_plain(&random_solution(&mut Random::new(seed)));
    }

    #[test]
    fn full_grids_with_broken_boxes_agree_with_the_plain_twin(seed: u64) {
        let mut random = Random::new(seed);
        let (full, mut rows) = (random_solution(&mut random), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
        rows.swap(random.below(3), 3 + random.below(6));
        assert_agrees_with_plain(&from_fn(|row, column| full.at(rows[row], column).into()));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_disguise_changes_neither_form_nor_symmetries(
        grid in prop_oneof![grids(), repetitive_grids(), regular_parts()],
        disguise in transforms(),
    ) {
        let (plain, disguised) = (canonical(&grid), canonical(&disguise.apply(&grid)));
        prop_assert_eq!((plain.form, plain.symmetries), (disguised.form, disguised.symmetries));
        prop_assert_eq!(plain.transform.apply(&grid), plain.form);
        prop_assert!(plain.form <= grid);
    }
}
