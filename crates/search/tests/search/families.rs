//! Families, against a plain comparison of every pair.

use samedoku_puzzle::Puzzle;
use samedoku_search::{Families, Family, List};
use samedoku_solver::Random;
use samedoku_solver::collection::{Criteria, KeyKind};
use samedoku_solver::sudoku::distance::within;
use samedoku_solver::sudoku::minlex::minlex;
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_testing::{dug, outside_grids};

pub fn families_of(list: List, criteria: Criteria) -> Families {
    let mut shown = 0.0;
    let pause = async |share: f64| {
        let is_onward = (shown - 1e-9..=1.0).contains(&share);
        shown = share;
        is_onward.then_some(()).ok_or(share)
    };
    pollster::block_on(samedoku_search::families(list, criteria, pause)).unwrap()
}

fn families(grids: &[Grid], criteria: Criteria) -> Families {
    families_of(grids.iter().map(|&grid| grid.into()).collect(), criteria)
}

fn plain_families(grids: &[Grid], criteria: Criteria) -> Vec<Family> {
    let solution =
        |grid| solve(grid).unique().filter(|_| criteria.solutions).map(|full| minlex(&full));
    let solutions: Vec<_> = grids.iter().map(solution).collect();
    let mut names: Vec<usize> = (0..grids.len()).collect();
    for a in 0..grids.len() {
        for b in 0..a {
            let shares_solution = solutions[a].is_some() && solutions[a] == solutions[b];
            if shares_solution || within(&grids[a], &grids[b], criteria.within).is_some() {
                let (kept, dropped) = (names[a].min(names[b]), names[a].max(names[b]));
                names.iter_mut().filter(|name| **name == dropped).for_each(|name| *name = kept);
            }
        }
    }
    let family = |name| {
        let members: Vec<usize> =
            (0..grids.len()).filter(|&number| names[number] == name).collect();
        let forms: std::collections::BTreeSet<_> =
            members.iter().map(|&number| minlex(&grids[number])).collect();
        Family { members, different: forms.len() }
    };
    (0..grids.len()).map(family).filter(|family| family.members.len() > 1).collect()
}

/// Strangers, disguises, near copies and further digs, enough for the search to use its index.
fn mixed() -> Vec<Grid> {
    let mut random = Random::new(15);
    let mut made: Vec<(Grid, Grid)> = Vec::new();
    for number in 0..420 {
        let earlier = made.get(random.below(number.max(1))).copied();
        let cell = random.below(81);
        made.push(match (random.below(5), earlier) {
            (0, Some(same)) => same,
            (1, Some((puzzle, full))) => (puzzle.with(cell, random.below(10) as u8), full),
            (2, Some((_, full))) => (dug(&full, 52, &mut random), full),
            _ => {
                let full = random_solution(&mut random);
                (dug(&full, 28 + random.below(25), &mut random), full)
            }
        });
    }
    made.iter().map(|(puzzle, _)| Transform::random(&mut random).apply(puzzle)).collect()
}

#[test]
fn families_are_those_of_all_pairs() {
    let grids = mixed();
    for (within, solutions) in [(0, false), (0, true), (2, false), (1, true), (5, false)] {
        let criteria = Criteria { within, solutions };
        let (found, plain) = (families(&grids, criteria), plain_families(&grids, criteria));
        assert!(plain.len() > 20);
        assert_eq!(found.list(), plain, "{criteria:?}");
        let is_later = |number| plain.iter().any(|family| family.members[1..].contains(&number));
        assert!((0..grids.len()).all(|number| found.is_repeat(number) == is_later(number)));
    }
}

#[test]
fn a_crowd_of_disguises_hides_no_other_family() {
    let mut random = Random::new(2);
    let seeds: Vec<Grid> =
        (0..21).map(|_| dug(&random_solution(&mut random), 30, &mut random)).collect();
    let numbers = std::iter::repeat_n(0, 5000).chain(1..21).chain(1..21);
    let grids: Vec<Grid> =
        numbers.map(|seed| Transform::random(&mut random).apply(&seeds[seed])).collect();
    let found = families(&grids, Criteria { within: 4, solutions: true });
    let sizes: Vec<usize> = found.list().iter().map(|family| family.members.len()).collect();
    assert_eq!(sizes, [[5000].as_slice(), &[2; 20]].concat());
    assert_eq!(found.repeats(), 4999 + 20);
}

#[test]
fn equal_keys_alone_join_nothing() {
    let one = Grid::EMPTY.with(0, 1);
    let mut list = List::from_iter([one, one.with(1, 2), one].map(Puzzle::from));
    list.grids.load_keys(KeyKind::Form, &[7; 24]).unwrap();
    let found = families_of(list, Criteria { within: 0, solutions: false });
    assert_eq!(found.list(), [Family { members: vec![0, 2], different: 1 }]);
}

#[test]
fn variants_with_unread_clues_are_not_repeats_of_their_givens() {
    let givens = random_solution(&mut Random::new(1)).with(0, 0);
    let unread = Puzzle::with_unread_clues(givens);
    let list = List::from_iter([givens.into(), unread.clone(), unread]);
    assert_eq!(families_of(list, Criteria { within: 2, solutions: true }).list(), []);
}

#[test]
#[ignore = "needs outside data"]
fn the_magictour_list_has_its_known_families() {
    let grids = outside_grids("data/top1465.txt");
    let similar = families(&grids, Criteria { within: 0, solutions: false });
    assert_eq!(similar.list(), [Family { members: vec![299, 306], different: 1 }]);
    assert_eq!(families(&grids, Criteria { within: 0, solutions: true }).list().len(), 16);
}
