use std::collections::HashSet;

use proptest::prelude::*;
use samedoku_solver::Random;
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::chance::{Baseline, SAMPLES, Summary};
use samedoku_solver::sudoku::solve::{Solutions, solve};

use crate::valid_grid;
use samedoku_testing::{grids, seeded};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn even_a_lawless_suspect_gets_solvable_fillings_of_its_layout(
        original in grids(), suspect in grids(), index in 0..SAMPLES,
    ) {
        let filling = Baseline::new(&original, &suspect).filling(index);
        prop_assert_eq!(filling.layout(), suspect.layout());
        prop_assert_ne!(solve(&filling), Solutions::None);
    }
}

#[test]
fn fillings_differ_and_depend_only_on_the_pair() {
    let random = &mut Random::new(1);
    let [p, q, other] = [28; 3].map(|givens| valid_grid(givens, random));
    let fillings = |original: &Grid| -> HashSet<Grid> {
        (0..SAMPLES).map(|index| Baseline::new(original, &q).filling(index)).collect()
    };
    assert_eq!(fillings(&p).len(), SAMPLES);
    assert_eq!(fillings(&p), fillings(&p));
    assert!(fillings(&p).is_disjoint(&fillings(&other)));
}

#[test]
fn the_fewer_the_givens_the_closer_chance_comes() {
    let random = &mut Random::new(2);
    for (givens, usual) in [(0, 0..=0), (17, 7..=10), (28, 12..=17)] {
        let puzzle = valid_grid(givens, random);
        let baseline = Baseline::new(&puzzle, &puzzle);
        let samples: Vec<usize> = (0..SAMPLES).map(|index| baseline.sample(index)).collect();
        let median = Summary::new(&samples, 0).unwrap().median;
        assert!(usual.contains(&median), "{median} with {givens} givens");
    }
}

#[test]
fn a_summary_counts_its_samples() {
    assert_eq!(Summary::new(&[], 3), None);
    let expected = Summary { distance: 12, samples: 4, least: 9, median: 12, as_close: 2 };
    assert_eq!(Summary::new(&[14, 9, 15, 12], 12), Some(expected));
}

#[test]
fn a_summary_says_only_what_was_seen() {
    let sentence = |distance| Summary::new(&[14, 9, 15, 12], distance).unwrap().sentence();
    assert_eq!(
        sentence(8),
        "In 4 random fillings of Suspect’s layout, the usual distance from Original was 12 cells \
         and the least was 9. This pair is 8 cells apart, 1 cell closer than any of them."
    );
    assert!(sentence(9).ends_with("9 cells apart, and 1 of them came as close or closer."));
    assert!(sentence(15).ends_with("15 cells apart, no closer than any of them."));
}
