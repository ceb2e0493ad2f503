//! Each fast search beside its plain twin.

use proptest::prelude::*;
use samedoku_compare::Likeness;
use samedoku_compare::classic::{Overlaps, Pair, Profile};
use samedoku_puzzle::Both;
use samedoku_solver::Random;
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::distance::{KeptSearch, keeps};
use samedoku_solver::sudoku::solve::random_solution;
use samedoku_testing::{grids, seeded, transforms, valid_grid};

use crate::plain;

pub fn agreeing(p: &Grid, q: &Grid) -> usize {
    p.cells().iter().zip(q.cells()).filter(|&(p, q)| p == q && *p != 0).count()
}

#[test]
fn the_most_kept_givens_are_those_of_every_geometry() {
    let random = &mut Random::new(1);
    let lawless =
        Grid::new(std::array::from_fn(|_| random.below(14).saturating_sub(10) as u8)).unwrap();
    let [a, b, c, d, e] = [17, 40, 26, 24, 81].map(|givens| valid_grid(givens, random));
    for (p, q) in [(b, a), (c, d), (e, a), (c, lawless)] {
        assert_eq!(keeps(&p, &q, 0).unwrap().kept, plain::most_agreeing(&p, &q), "{p} {q}");
    }
}

#[test]
fn the_distance_of_solutions_is_that_of_every_geometry() {
    let random = &mut Random::new(2);
    let solutions = Both::from_fn(|_| random_solution(random));
    let profiles = solutions.map(|solution| Profile::new(solution.with(0, 0)));
    let pair = Pair::new(profiles.as_ref());
    let distance = 81 - plain::most_agreeing(&solutions.original, &solutions.suspect);
    assert_eq!(pair.near_solution(distance).unwrap().likeness, Likeness::NearSolution { distance });
    assert_eq!(pair.near_solution(distance - 1), None);
}

#[test]
fn overlaps_are_those_of_every_geometry() {
    let random = &mut Random::new(3);
    let [p, q, dense] = [24, 30, 70].map(|givens| valid_grid(givens, random));
    // With full rows and empty ones, the order of rows matters most.
    let striped = (0..81).filter(|cell| cell / 9 % 3 > 0).fold(dense, |it, cell| it.with(cell, 0));
    for (p, q) in [(q, p), (dense, p), (striped, striped)] {
        assert_eq!(Overlaps::count(&p, &q).0, plain::overlaps(&p, &q));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn kept_givens_are_proved_and_the_same_in_every_disguise_and_direction(
        p in grids(), q in grids(), disguise in transforms(),
    ) {
        let found = keeps(&p, &q, 0).unwrap();
        prop_assert_eq!(agreeing(&found.transform.apply(&p), &q), found.kept);
        prop_assert_eq!(keeps(&disguise.apply(&q), &p, found.kept).map(|it| it.kept), Some(found.kept));
        prop_assert_eq!(keeps(&p, &q, found.kept + 1), None);

        let mut search = KeptSearch::new(&p, &q);
        while !search.advance(500) {}
        prop_assert_eq!(search.best(), found);
    }
}
