use proptest::prelude::*;
use samedoku_solver::Random;
use samedoku_solver::sudoku::similarity::{Reason, similarity};
use samedoku_solver::sudoku::steps::steps;
use samedoku_solver::sudoku::{Grid, LineOrder, Relabelling, Transform};
use samedoku_testing::{cases, grid, grids, outside_grids, seeded, shifted_rows, transforms};

/// The plain twin: the fewest steps over all 3,359,232 geometries.
fn fewest_steps(p: &Grid, q: &Grid) -> Option<usize> {
    let orders: Vec<LineOrder> = LineOrder::all().collect();
    let mut fewest = None;
    for transpose in [false, true] {
        for &rows in &orders {
            for &cols in &orders {
                let geometry = Transform { transpose, rows, cols, ..Transform::IDENTITY };
                if let Some(digits) = relabelling(&geometry, p, q) {
                    let count = steps(&Transform { digits, ..geometry }).len();
                    fewest = Some(fewest.map_or(count, |least: usize| least.min(count)));
                }
            }
        }
    }
    fewest
}

fn relabelling(geometry: &Transform, p: &Grid, q: &Grid) -> Option<Relabelling> {
    let mut names = [0; 9];
    for (cell, &new) in q.cells().iter().enumerate() {
        let old = usize::from(p.cells()[geometry.source_of(cell)]);
        if (old == 0) != (new == 0) || (old != 0 && ![0, new].contains(&names[old - 1])) {
            return None;
        }
        if old != 0 {
            names[old - 1] = new;
        }
    }
    Relabelling::completing(names)
}

#[test]
fn the_case_file() {
    for case in cases("similarity.tsv") {
        let (p, q) = (grid(&case[0]), grid(&case[1]));
        let answer = similarity(&p, &q);
        assert_eq!(answer.is_ok(), case[2] == "Yes", "{case:?}");
        if let Ok(transform) = answer {
            assert_eq!(transform.apply(&p), q, "{case:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn agrees_with_trying_every_geometry(
        p in grids(), disguise in transforms(), exchanged in prop::option::of((0..81usize, 0..81usize)),
    ) {
        let mut cells = *disguise.apply(&p).cells();
        if let Some((a, b)) = exchanged {
            cells.swap(a, b);
        }
        let q = Grid::new(cells).unwrap();
        let answer = similarity(&p, &q);
        prop_assert_eq!(answer.ok().map(|found| steps(&found).len()), fewest_steps(&p, &q));
        if let Err(reason) = answer {
            let layouts_match = fewest_steps(&p.layout(), &q.layout()).is_some();
            prop_assert_eq!(reason, if layouts_match { Reason::Digits } else { Reason::Layout });
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn sees_through_any_disguise_in_no_more_steps(p in grids(), disguise in transforms()) {
        let q = disguise.apply(&p);
        let found = similarity(&p, &q).unwrap();
        prop_assert_eq!(found.apply(&p), q);
        prop_assert!(steps(&found).len() <= steps(&disguise).len());
    }

    #[test]
    fn equal_grids_give_the_identity(p in grids()) {
        prop_assert_eq!(similarity(&p, &p), Ok(Transform::IDENTITY));
    }
}

#[test]
fn two_swapped_rows_give_that_swap_even_in_a_symmetric_grid() {
    let rows = LineOrder::new([0, 1, 2, 5, 4, 3, 6, 7, 8]).unwrap();
    let swap = Transform { rows, ..Transform::IDENTITY };
    assert_eq!(similarity(&shifted_rows(), &swap.apply(&shifted_rows())), Ok(swap));
}

#[test]
fn the_reason_is_the_plainest_that_holds() {
    let p = Grid::EMPTY.with(0, 1).with(1, 1).with(3, 2);
    let reason = |q: Grid| similarity(&p, &q).unwrap_err();
    assert_eq!(
        reason(Grid::EMPTY).to_string(),
        "The first grid has 3 givens and the second has 0. No disguise adds or removes a given."
    );
    let frequencies = reason(p.with(1, 3)).to_string();
    assert!(frequencies.contains("occur 2, 1 times in the first grid and 1, 1, 1 times"));
    assert_eq!(reason(p.with(3, 0).with(40, 2)), Reason::Layout);
    assert_eq!(reason(p.with(1, 2).with(3, 1)), Reason::Digits);
}

#[test]
#[ignore = "needs outside data"]
fn real_puzzles_match_their_disguises_and_not_their_neighbours() {
    let puzzles = outside_grids("data/exchange.txt");
    let mut random = Random::new(2);
    for pair in puzzles[..1001].windows(2) {
        let disguised = Transform::random(&mut random).apply(&pair[0]);
        assert_eq!(similarity(&pair[0], &disguised).unwrap().apply(&pair[0]), disguised);
        assert!(similarity(&pair[0], &pair[1]).is_err());
    }
}
