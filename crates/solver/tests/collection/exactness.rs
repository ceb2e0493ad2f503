//! No match is missed, none is false, and each brings its proof.

use proptest::prelude::*;
use samedoku_solver::collection::KeyKind;
use samedoku_solver::sudoku::distance::{distance, within};
use samedoku_solver::sudoku::minlex::minlex;
use samedoku_solver::sudoku::solve::solve;

use super::*;
use samedoku_testing::{grids, outside_file, outside_grids, seeded, table};

/// Enough queries for a search to use its index.
const MANY: usize = 300;

fn assert_proved(matches: &[Match], queries: &[Grid], targets: &[Grid]) {
    let form = |grid: &Grid| solve(grid).unique().map(|solution| minlex(&solution));
    for found in matches {
        let (a, b) = (&queries[found.a], &targets[found.b]);
        assert_eq!(found.transform.apply(a).differences(b), found.distance);
        assert_eq!(found.same_solution, form(a).zip(form(b)).map(|(a, b)| a == b));
    }
}

/// The plain twin: every pair's distance, with no filter in front.
fn plain_search(most: usize, queries: &[Grid], targets: &[Grid]) -> Vec<[usize; 3]> {
    let pairs = (0..queries.len()).flat_map(|a| (0..targets.len()).map(move |b| (a, b)));
    pairs
        .filter_map(|(a, b)| Some([a, b, within(&queries[a], &targets[b], most)?.distance]))
        .collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_planted_copy_of_any_grid_is_found(grid in grids(), edits in 0..=8usize, seed: u64) {
        let copy = touched_up(&grid, edits, &mut Random::new(seed));
        let matches = search(near(edits), &[grid], &[copy]);
        prop_assert_eq!(matches.len(), 1);
        assert_proved(&matches, &[grid], &[copy]);
    }
}

#[test]
fn the_index_finds_every_planted_copy() {
    let mut random = Random::new(1);
    for edits in 0..=5 {
        // Every third grid breaks the rules.
        let original =
            |n| touched_up(&valid_grid(20 + n % 62, &mut random), n % 3 / 2 * 9, &mut random);
        let queries: Vec<_> = (0..MANY).map(original).collect();
        let copies: Vec<_> =
            queries.iter().map(|grid| touched_up(grid, edits, &mut random)).collect();
        let matches = search(near(edits), &queries, &copies);
        let planted = matches.iter().filter(|found| found.a == found.b);
        assert_eq!(planted.count(), MANY, "{edits} edits");
        assert_proved(&matches, &queries, &copies);
    }
}

#[test]
fn search_agrees_with_pairwise_distance_on_sparse_grids_and_families() {
    let mut random = Random::new(2);
    let founders = [0, 3, 6, 9, 12, 17, 25].map(|givens| valid_grid(givens, &mut random));
    let relative = |n| touched_up(&founders[n % founders.len()], n % 5, &mut random);
    let grids: Vec<_> = (0..MANY + 14).map(relative).collect();
    let (queries, targets) = grids.split_at(MANY);
    let all = plain_search(6, queries, targets);
    for most in 0..=6 {
        let expected: Vec<_> = all.iter().copied().filter(|found| found[2] <= most).collect();
        assert!(expected.iter().any(|found| found[2] == most));
        assert_eq!(triples(&search(near(most), queries, targets)), expected, "indexed, {most}");

        let few = expected.partition_point(|found| found[0] < 60);
        assert_eq!(triples(&search(near(most), &queries[..60], targets)), expected[..few]);
    }
}

#[test]
fn search_agrees_with_pairwise_distance_on_one_layout() {
    let mut random = Random::new(3);
    let layout = valid_grid(13, &mut random);
    let mut filling = |_| {
        let full = random_solution(&mut random);
        let cells = std::array::from_fn(|cell| layout.cells()[cell].min(1) * full.cells()[cell]);
        Transform::random(&mut random).apply(&Grid::new(cells).unwrap())
    };
    let queries: Vec<_> = (0..MANY).map(&mut filling).collect();
    let targets: Vec<_> = (0..8).map(filling).collect();
    for most in [4, 5] {
        let expected = plain_search(most, &queries, &targets);
        assert!((10..MANY * 7).contains(&expected.len()), "{}", expected.len());
        assert_eq!(triples(&search(near(most), &queries, &targets)), expected);
    }
}

#[test]
fn search_agrees_with_pairwise_distance_on_strangers_at_the_farthest() {
    let mut random = Random::new(8);
    let grids: Vec<_> = (0..100).map(|n| valid_grid(9 + n % 5, &mut random)).collect();
    let (queries, targets) = grids.split_at(50);
    let expected = plain_search(Criteria::FARTHEST, queries, targets);
    assert!((100..2400).contains(&expected.len()), "{}", expected.len());
    assert_eq!(triples(&search(near(Criteria::FARTHEST), queries, targets)), expected);
}

#[test]
fn full_grids_are_found_whether_or_not_their_boxes_keep_all_nine_digits() {
    let mut random = Random::new(9);
    for round in 0..40 {
        let (full, boxes) = (random_solution(&mut random), 1 + round % 4);
        let mut corners = [0, 3, 6, 27, 30, 33, 54, 57, 60];
        random.shuffle(&mut corners);
        let repeat = |grid: Grid, &cell: &usize| grid.with(cell, full.cells()[cell + 10]);
        let swap = |grid, cell: &usize| repeat(grid, cell).with(cell + 10, full.cells()[*cell]);
        let swapped = corners[..boxes].iter().fold(full, swap);
        let repeated = corners[..2 * boxes].iter().fold(full, repeat);
        let copies = [swapped, repeated].map(|grid| touched_up(&grid, 0, &mut random));
        assert_eq!(search(near(2 * boxes), &[full], &copies).len(), 2);
        assert_eq!(search(near(2 * boxes), &copies, &[full]).len(), 2);
    }
}

#[test]
fn the_same_solution_is_found_however_far_apart_and_once() {
    let mut random = Random::new(4);
    let full = random_solution(&mut random);
    let mut proper = |full: &Grid| {
        let mut tries = std::iter::repeat_with(|| dug(full, 38, &mut random));
        tries.find(|grid| solve(grid).unique().is_some()).unwrap()
    };
    let (first, far) = (proper(&full), proper(&full));
    let stranger = proper(&random_solution(&mut Random::new(5)));
    let added = (0..81).find(|&cell| first.cells()[cell] == 0).unwrap();
    let grids =
        [first, stranger, far, first.with(added, full.cells()[added]), Grid::EMPTY, Grid::EMPTY];
    let grids = grids.map(|grid| touched_up(&grid, 0, &mut random));

    let matches = audit(Criteria { within: 1, solutions: true }, &grids, 4);
    let apart = |a: usize, b: usize| [a, b, distance(&grids[a], &grids[b]).distance];
    assert_eq!(triples(&matches), [apart(0, 2), [0, 3, 1], apart(2, 3), [4, 5, 0]]);
    assert!(matches[0].distance > 8);
    assert_proved(&matches, &grids, &grids);
    assert_eq!(triples(&audit(near(1), &grids, 4)), [[0, 3, 1], [4, 5, 0]]);
}

#[test]
fn equal_keys_alone_make_no_match() {
    let mut random = Random::new(6);
    let grids: Vec<_> = (0..MANY).map(|_| valid_grid(60, &mut random)).collect();
    let colliding = |grids: &[Grid]| {
        let mut block = block(grids);
        for kind in [KeyKind::Form, KeyKind::Solution] {
            block.load_keys(kind, &vec![7; grids.len() * 8]).unwrap();
        }
        block
    };
    let search = Search::new(Criteria { within: 0, solutions: true }, colliding(&grids));
    let target = colliding(&grids[9..10]);
    assert_eq!(triples(&Scan::new(&search, &target, 0).finish(&search, &target)), [[9, 0, 0]]);
}

#[test]
#[ignore = "needs outside data"]
fn the_audit_of_top1465_gives_the_known_pairs() {
    let grids = outside_grids("data/top1465.txt");
    let known = outside_file("data/top1465-within-4.tsv");
    let known = table(&std::fs::read_to_string(known).unwrap());
    let triple = |row: &Vec<String>| {
        let number = |column: usize| row[column].parse::<usize>().unwrap();
        [number(0) - 1, number(1) - 1, number(2)]
    };
    let mut known: Vec<_> = known.iter().map(triple).collect();
    known.sort_unstable();
    assert_eq!(triples(&audit(near(4), &grids, 200)), known, "scanned");

    let mut matches = audit(Criteria { within: 4, solutions: true }, &grids, 500);
    assert_proved(&matches, &grids, &grids);
    assert_eq!(matches.iter().filter(|found| found.same_solution == Some(true)).count(), 172);
    matches.retain(|found| found.distance <= 4);
    assert_eq!(triples(&matches), known, "indexed");
}

#[test]
#[ignore = "needs outside data"]
fn no_two_exchange_puzzles_are_similar() {
    let mut grids = outside_grids("data/exchange.txt");
    let planted = [7, grids.len(), 0];
    grids.push(touched_up(&grids[7], 0, &mut Random::new(7)));
    assert_eq!(triples(&audit(near(0), &grids, grids.len())), [planted]);
}

#[test]
fn a_copy_is_found_where_one_digit_fills_much_of_every_box() {
    let [p, q] = [
        "111911281111411111186613176111191163519374121641111114185318171117167131161111615",
        "751911281342411111186613176111191163519374121641111114185318171117167131161111615",
    ]
    .map(|cells| cells.parse().unwrap());
    assert_eq!(triples(&search(near(5), &[p], &[q])), [[0, 0, 5]]);
}

#[test]
fn full_grids_with_swaps_inside_boxes_are_found_far_out() {
    let mut random = Random::new(12);
    let query = random_solution(&mut random);
    let copy = |changed: usize| {
        let mut boxes: Vec<usize> = (0..9).collect();
        random.shuffle(&mut boxes);
        let swapped = boxes[..changed].iter().fold(query, |grid, &place| {
            let first = random.below(9);
            let [a, b] = [first, (first + 1 + random.below(8)) % 9]
                .map(|cell| place / 3 * 27 + place % 3 * 3 + cell / 3 * 9 + cell % 3);
            grid.with(a, grid.cells()[b]).with(b, grid.cells()[a])
        });
        Transform::random(&mut random).apply(&swapped)
    };
    let targets: Vec<Grid> = (0..60).map(|number| 3 + number % 6).map(copy).collect();
    for most in [10, 12, 13, 14, 15] {
        let expected = plain_search(most, &[query], &targets);
        assert!((30..60).contains(&expected.len()));
        assert_eq!(triples(&search(near(most), &[query], &targets)), expected, "within {most}");
    }
}
