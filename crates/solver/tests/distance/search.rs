use proptest::prelude::*;
use samedoku_solver::Random;
use samedoku_solver::sudoku::chance::filled_at_random;
use samedoku_solver::sudoku::distance::{Closest, Search, distance, edits, within};
use samedoku_solver::sudoku::{Grid, Transform};

use crate::{edited, plain, valid_grid};
use samedoku_testing::{
    cases, grid, grids, outside_file, outside_grids, seeded, table, transforms, vector_levels,
};

fn checked(closest: Closest, p: &Grid, q: &Grid) -> usize {
    assert_eq!(closest.transform.apply(p).differences(q), closest.distance, "{p} {q}");
    closest.distance
}

/// Every way of asking gives `known`, with a witness.
fn assert_distance(p: &Grid, q: &Grid, known: usize) {
    assert_eq!(checked(distance(p, q), p, q), known, "{p} {q}");
    assert_eq!(checked(distance(q, p), q, p), known, "{q} {p}");
    assert_eq!(within(p, q, known).map(|closest| checked(closest, p, q)), Some(known), "{p} {q}");
    assert!(known == 0 || within(p, q, known - 1).is_none(), "{p} {q}");
}

fn known_pairs(name: &str) -> impl Iterator<Item = (Grid, Grid, usize)> {
    cases(name).into_iter().map(|case| (grid(&case[0]), grid(&case[1]), case[2].parse().unwrap()))
}

/// Grids with interchangeable lines, a few edits spoiling that in some bands and stacks.
fn patterned() -> impl Strategy<Value = Grid> {
    let patterns: [fn(usize, usize) -> usize; 5] = [
        |row, _| row + 1,
        |row, column| row / 3 * 3 + column / 3 + 1,
        |row, column| if column < 6 { row + 1 } else { 0 },
        |row, column| if row < 3 { row + 1 } else { column / 3 + 4 },
        |row, column| (row + column) % 2,
    ];
    (0..patterns.len(), 0..3usize, any::<u64>(), transforms()).prop_map(
        move |(pattern, edits, seed, disguise)| {
            let cells = std::array::from_fn(|cell| patterns[pattern](cell / 9, cell % 9) as u8);
            disguise.apply(&edited(&Grid::new(cells).unwrap(), edits, &mut Random::new(seed)))
        },
    )
}

fn any_grids() -> impl Strategy<Value = Grid> {
    prop_oneof![2 => grids(), 1 => patterned()]
}

#[test]
fn known_distances() {
    known_pairs("distance.tsv").for_each(|(p, q, known)| assert_distance(&p, &q, known));
}

#[test]
fn lawless_and_symmetric_grids() {
    known_pairs("distance-hard.tsv").for_each(|(p, q, known)| assert_distance(&p, &q, known));
}

#[test]
#[ignore = "slow, and checks the table rather than the product"]
fn the_plain_twin_confirms_the_hard_table() {
    for (p, q, known) in known_pairs("distance-hard.tsv") {
        assert_eq!(plain::distance(&p, &q), known, "{p} {q}");
    }
}

#[test]
fn the_plain_twin_agrees() {
    let random = &mut Random::new(5);
    let puzzle = valid_grid(24, random);
    let same_layout = Transform::random(random).apply(&filled_at_random(&puzzle, random));
    let lawless = edited(&valid_grid(60, random), 30, random);
    let three_digits = Grid::new(std::array::from_fn(|_| random.below(4) as u8)).unwrap();
    for (p, q) in [
        (puzzle, same_layout),
        (puzzle, valid_grid(30, random)),
        (valid_grid(12, random), valid_grid(45, random)),
        (lawless, three_digits),
    ] {
        assert_distance(&p, &q, plain::distance(&p, &q));
    }
}

#[test]
#[ignore = "needs outside data"]
fn the_listed_near_pairs_of_top1465() {
    let (list, pairs) =
        (outside_grids("data/top1465.txt"), outside_file("data/top1465-within-4.tsv"));
    for pair in table(&std::fs::read_to_string(pairs).unwrap()) {
        let [a, b, known] = [0, 1, 2].map(|field| pair[field].parse::<usize>().unwrap());
        assert_distance(&list[a - 1], &list[b - 1], known);
    }
}

#[test]
fn a_paused_search_holds_a_true_bound_and_ends_with_the_same_witness() {
    for (p, q, known) in known_pairs("distance.tsv").step_by(4) {
        let mut search = Search::new(&p, &q);
        let mut bound = checked(search.best(), &p, &q);
        while !search.advance(0) {
            let next = checked(search.best(), &p, &q);
            assert!((known..=bound).contains(&next), "{p} {q}");
            bound = next;
        }
        assert_eq!(search.best(), distance(&p, &q));
        assert!(search.advance(Search::SLICE));
    }
}

#[test]
fn a_long_search_takes_many_slices() {
    let (p, q, _) = known_pairs("distance-hard.tsv").next().unwrap();
    let mut search = Search::new(&p, &q);
    assert!((0..20).all(|_| !search.advance(Search::SLICE)));
}

#[test]
fn all_vector_instructions_give_one_witness() {
    let hard = known_pairs("distance-hard.tsv").skip(6).take(4);
    for (p, q, _) in known_pairs("distance.tsv").step_by(5).chain(hard) {
        for level in vector_levels() {
            let mut search = Search::new(&p, &q);
            assert!(search.advance_at(level, usize::MAX));
            assert_eq!(search.best(), distance(&p, &q), "{level:?} {p} {q}");
        }
    }
}

#[test]
fn an_undisguised_copy_is_left_where_it_is() {
    let random = &mut Random::new(2);
    for givens in [0, 3, 17, 30, 80] {
        let puzzle = valid_grid(givens, random);
        let empty = puzzle.cells().iter().position(|&digit| digit == 0).unwrap();
        let closest = distance(&puzzle, &puzzle.with(empty, 4));
        assert_eq!(closest, Closest { distance: 1, transform: Transform::IDENTITY });
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn distance_is_symmetric_and_blind_to_disguise(
        p in any_grids(), q in any_grids(), a in transforms(), b in transforms(),
    ) {
        let (masked_p, masked_q) = (a.apply(&p), b.apply(&q));
        let back = checked(distance(&masked_q, &masked_p), &masked_q, &masked_p);
        prop_assert_eq!(checked(distance(&p, &q), &p, &q), back);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn distance_is_at_most_the_edits_made(
        p in any_grids(), made in 0..12usize, disguise in transforms(), seed in any::<u64>(),
    ) {
        let q = disguise.apply(&edited(&p, made, &mut Random::new(seed)));
        let closest = distance(&p, &q);
        prop_assert!(checked(closest, &p, &q) <= made);
        prop_assert_eq!(within(&p, &q, made), Some(closest));
    }

    #[test]
    fn the_edits_lead_from_one_grid_to_the_other(p in grids(), q in grids()) {
        let list = edits(&p, &q);
        prop_assert_eq!(list.len(), p.differences(&q));
        prop_assert_eq!(list.iter().fold(p, |grid, edit| edit.apply(&grid)), q);
    }
}

#[test]
fn any_limit_may_be_asked_for() {
    let full = valid_grid(81, &mut Random::new(1));
    assert_eq!(within(&full, &Grid::EMPTY, usize::MAX).unwrap().distance, 81);
    assert_eq!(within(&full, &Grid::EMPTY, 80), None);
}

#[test]
fn edits_read_as_instructions() {
    let (from, to) = (Grid::EMPTY.with(0, 1).with(9, 2), Grid::EMPTY.with(9, 3).with(80, 4));
    let words: Vec<String> = edits(&from, &to).iter().map(ToString::to_string).collect();
    assert_eq!(
        words,
        [
            "Remove 1 from row 1, column 1",
            "Change 2 to 3 in row 2, column 1",
            "Add 4 in row 9, column 9"
        ]
    );
}
