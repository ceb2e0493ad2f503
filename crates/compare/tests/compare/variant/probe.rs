use samedoku_compare::by_clues::within;
use samedoku_compare::variant::{Outline, Probe, Reach};
use samedoku_puzzle::Both;
use samedoku_solver::Random;
use samedoku_testing::variants::{Sort, cyclic_dig, size, variant, with_changes};

use super::plain::{disguised, puzzles};

#[test]
fn a_probe_passes_every_pair_that_is_within_reach_and_few_others() {
    let mut random = Random::new(1);
    let mut all = puzzles(&[4, 6, 6, 9, 9], &mut random);
    for (index, puzzle) in all.clone().iter().enumerate() {
        all.push(disguised(&with_changes(puzzle, index % 4, &mut random), &mut random));
    }
    let outlines: Vec<Outline> = all.iter().map(Outline::of).collect();
    let (mut near, mut passed) = (0, 0);
    for (one, probe) in all.iter().map(|puzzle| (puzzle, Probe::new(puzzle))) {
        for (other, outline) in all.iter().zip(&outlines).filter(|(other, _)| *other != one) {
            let passes = probe.may_reach(outline, Reach::Within(3));
            let is_near = within(&Both::new(one.clone(), other.clone()), 3).is_some();
            assert!(passes || !is_near, "{one:?} {other:?}");
            if one.size().side() == 9 {
                (near, passed) = (near + usize::from(is_near), passed + usize::from(passes));
            }
        }
    }
    assert!(near >= 28 && passed < 4 * near, "{passed} passed for {near}");
}

#[test]
fn a_probe_passes_a_large_grid_with_any_givens_added_and_no_stranger() {
    let random = &mut Random::new(2);
    for side in [6, 10, 12, 16] {
        let fuller = cyclic_dig(size(side), side * side / 2, random);
        let filled = (0..side * side).filter(|&cell| fuller.givens()[cell] != 0);
        let sparser = filled.step_by(5).fold(fuller.clone(), |it, cell| it.with_given(cell, 0));
        let sparser = disguised(&with_changes(&sparser, side / 3 - 2, random), random);
        for (one, other) in [(&sparser, &fuller), (&fuller, &sparser)] {
            assert!(Probe::new(one).may_reach(&Outline::of(other), Reach::NearCopy), "{side}");
        }
    }
    let probe = Probe::new(&cyclic_dig(size(16), 100, random));
    let mut strangers = (0..20).map(|_| Outline::of(&cyclic_dig(size(16), 120, random)));
    assert!(!strangers.any(|stranger| probe.may_reach(&stranger, Reach::NearCopy)));
}

#[test]
fn small_plain_puzzles_pass_a_probe_just_where_they_are_within_reach() {
    let random = &mut Random::new(3);
    for side in [6, 8] {
        let mut near = 0;
        for turn in 0..60 {
            let one = variant(Sort::Plain, size(side), random);
            let moved = (0..turn % 3).fold(with_changes(&one, turn % 4, random), |it, _| {
                it.with_given(random.below(side * side), random.below(side + 1) as u8)
            });
            let other = disguised(&moved, random);
            let is_near = within(&Both::new(one.clone(), other.clone()), 2).is_some();
            assert_eq!(Probe::new(&one).may_reach(&Outline::of(&other), Reach::Within(2)), is_near);
            near += usize::from(is_near);
        }
        assert!((10..50).contains(&near), "{near}");
    }
}
