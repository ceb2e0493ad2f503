//! However the work is cut up, the matches are the same.

use super::*;

/// Families of three, whose members lie far apart in the list.
fn collection() -> Vec<Grid> {
    let mut random = Random::new(1);
    let founders: Vec<_> = (0..200).map(|_| valid_grid(26, &mut random)).collect();
    (0..600).map(|n| touched_up(&founders[n % 200], n / 200 % 2, &mut random)).collect()
}

#[test]
fn an_audit_lists_each_pair_once_whatever_the_blocks() {
    let grids = collection();
    for (within, pairs) in [(0, 200), (2, 600)] {
        let whole = triples(&audit(near(within), &grids, 600));
        assert_eq!(whole.len(), pairs);
        assert!(whole.iter().all(|[a, b, _]| a < b && a % 200 == b % 200));
        for size in [37, 280] {
            assert_eq!(triples(&audit(near(within), &grids, size)), whole);
        }
    }
}

#[test]
fn parts_add_up_to_the_whole() {
    let grids = collection();
    let block = block(&grids);
    for queries in [10..30, 10..400] {
        let search = Search::audit(near(1), super::block(&grids[queries]), 10);
        let part = |number, parts| {
            Scan::new(&search, &block, 0).part(number, parts).finish(&search, &block)
        };
        let in_parts = |parts| Vec::from_iter((0..parts).flat_map(|number| part(number, parts)));
        let whole = triples(&sorted(in_parts(1)));
        assert!(whole.len() >= 40);
        for parts in [7, 1000] {
            assert_eq!(triples(&sorted(in_parts(parts))), whole);
        }
    }
}

#[test]
fn a_flood_of_matches_comes_in_small_steps_with_rising_progress() {
    let (search, block) =
        (Search::new(near(4), block(&[Grid::EMPTY; 400])), block(&[Grid::EMPTY; 20]));
    let mut scan = Scan::new(&search, &block, 0);
    let (mut found, mut progress) = (0, vec![scan.progress()]);
    while !scan.is_done() {
        let matches = scan.step(&search, &block);
        assert!(matches.len() <= 500);
        found += matches.len();
        progress.push(scan.progress());
    }
    assert_eq!(found, 8000);
    assert!(progress.is_sorted() && progress.contains(&0.5));
    assert_eq!((progress[0], scan.progress()), (0.0, 1.0));
}

#[test]
fn queries_can_be_given_up_midway() {
    for queries in [20, 400] {
        let search = Search::new(near(1), block(&vec![Grid::EMPTY; queries]));
        let block = block(&[Grid::EMPTY; 600]);
        let mut scan = Scan::new(&search, &block, 0);
        let mut early = scan.step(&search, &block);
        scan.keep_queries(3);
        early.retain(|found| found.a < 3);
        assert_eq!(early.len() + scan.finish(&search, &block).len(), 3 * 600);
    }
}

#[test]
fn grids_set_aside_are_not_found_but_can_be_asked_about() {
    let mut block = block(&[Grid::EMPTY; 3]);
    block.set_aside(1);
    let pairs = |search: Search| {
        let matches = sorted(Scan::new(&search, &block, 0).finish(&search, &block));
        matches.iter().map(|found| (found.a, found.b)).collect::<Vec<_>>()
    };
    assert_eq!(pairs(Search::audit(near(0), block.clone(), 0)), [(0, 2)]);
    let asked = [(0, 0), (0, 2), (1, 0), (1, 2), (2, 0), (2, 2)];
    assert_eq!(pairs(Search::new(near(0), block.clone())), asked);
}

#[test]
fn nothing_on_either_side_gives_no_match() {
    let criteria = Criteria { within: 2, solutions: true };
    assert_eq!(search(criteria, &[], &[Grid::EMPTY]), []);
    assert_eq!(search(criteria, &[Grid::EMPTY], &[]), []);
    assert_eq!(search(criteria, &[Grid::EMPTY], &[Grid::EMPTY]).len(), 1);
}
