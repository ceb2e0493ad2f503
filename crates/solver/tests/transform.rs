use proptest::prelude::*;
use samedoku_solver::sudoku::steps::steps;
use samedoku_solver::sudoku::{Grid, GridError, LineOrder, Transform};
use samedoku_testing::{grids, seeded, shifted_rows, transforms};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn then_applies_in_order(a in transforms(), b in transforms(), grid in grids()) {
        prop_assert_eq!(a.then(b).apply(&grid), b.apply(&a.apply(&grid)));
    }

    #[test]
    fn then_is_associative(a in transforms(), b in transforms(), c in transforms()) {
        prop_assert_eq!(a.then(b).then(c), a.then(b.then(c)));
    }

    #[test]
    fn the_inverse_undoes_from_either_side(a in transforms()) {
        prop_assert_eq!(a.then(a.inverse()), Transform::IDENTITY);
        prop_assert_eq!(a.inverse().then(a), Transform::IDENTITY);
    }

    #[test]
    fn a_disguise_keeps_a_grid_valid(a in transforms()) {
        prop_assert!(!a.apply(&shifted_rows()).conflicts().contains(&true));
    }

    #[test]
    fn the_steps_make_up_the_transform(a in transforms()) {
        let whole = steps(&a).iter().fold(Transform::IDENTITY, |sum, step| sum.then(step.transform()));
        prop_assert_eq!(whole, a);
    }

    #[test]
    fn json_keeps_a_transform(a in transforms()) {
        let json = serde_json::to_string(&a).unwrap();
        prop_assert_eq!(serde_json::from_str::<Transform>(&json).unwrap(), a);
    }
}

#[test]
fn json_follows_the_stated_convention() {
    let json = r#"{"transpose":true,"rows":[2,3,1,4,5,6,7,8,9],"cols":[7,8,9,4,5,6,1,2,3],"digits":[2,3,1,4,5,6,7,8,9]}"#;
    let transform: Transform = serde_json::from_str(json).unwrap();
    // Row 1, column 2 is transposed to row 2, column 1, which become row 1 and column 7.
    assert_eq!(transform.apply(&Grid::EMPTY.with(1, 3)), Grid::EMPTY.with(6, 1));
    let words: Vec<String> = steps(&transform).iter().map(ToString::to_string).collect();
    let expected = [
        "Transpose: rows become columns",
        "Swap rows 1 and 2",
        "Swap rows 2 and 3",
        "Swap stacks 1 and 3",
        "Swap digits 1 and 3",
        "Swap digits 2 and 3",
    ];
    assert_eq!(words, expected);
}

#[test]
fn orders_that_break_up_a_band_are_refused() {
    assert_eq!(LineOrder::new([0, 1, 3, 2, 4, 5, 6, 7, 8]), None);
    assert_eq!(LineOrder::new([0, 0, 2, 3, 4, 5, 6, 7, 8]), None);
    assert_eq!(LineOrder::all().collect::<std::collections::HashSet<_>>().len(), 1296);
}

#[test]
fn a_grid_string_is_never_padded_or_cut() {
    assert_eq!(".".repeat(80).parse::<Grid>(), Err(GridError::Length(80)));
    assert_eq!(".".repeat(82).parse::<Grid>(), Err(GridError::Length(82)));
    assert_eq!("12x".parse::<Grid>(), Err(GridError::Stray { cell: 3, found: 'x' }));
}
