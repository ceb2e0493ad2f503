//! Search, audit, dedupe and check on one mixed list, in threads and in steps.

use std::collections::BTreeSet;
use std::thread;

use proptest::prelude::*;
use samedoku_compare::variant::random_disguise;
use samedoku_compare::{Examination, Mode, Stage, by_clues};
use samedoku_puzzle::{Both, Parts, Puzzle, Size};
use samedoku_search::check::{Check, Effort, Originals};
use samedoku_search::{Basis, Criteria, List, Match, Pairing, Pass};
use samedoku_solver::Random;
use samedoku_solver::sudoku::distance::distance;
use samedoku_solver::sudoku::minlex::minlex;
use samedoku_solver::sudoku::solve::solve;
use samedoku_testing::seeded;
use samedoku_testing::variants::{Sort, size, variant, with_changes};

use crate::families::families_of;

/// Classics, variants and other sizes, then a copy of each, and the first one's givens twice more.
fn mixed(seed: u64) -> Vec<Puzzle> {
    let random = &mut Random::new(seed);
    let kinds = [
        (Sort::Plain, 9),
        (Sort::Plain, 9),
        (Sort::Killer, 9),
        (Sort::Killer, 6),
        (Sort::Plain, 12),
    ];
    let mut all = Vec::from(kinds.map(|(sort, side)| variant(sort, size(side), random)));
    for number in 0..all.len() {
        let disguised = random_disguise(&all[number], random).apply(&all[number]).unwrap();
        all.push(with_changes(&disguised, random.below(4), random));
    }
    let cages = variant(Sort::Killer, Size::CLASSIC, random).to_parts();
    all.push(Puzzle::new(Parts { givens: all[0].givens().to_vec(), ..cages }).unwrap());
    all.push(Puzzle::with_unread_clues(all[0].givens_grid().unwrap()));
    all
}

/// The distance of a pair that meets the criteria.
fn plainly(puzzles: Both<&Puzzle>, Criteria { within, solutions }: Criteria) -> Option<usize> {
    if Basis::of(puzzles) == Basis::Clues {
        return Some(by_clues::within(&puzzles.map(Puzzle::clone), within)?.distance);
    }
    let grids = puzzles.map(|it| it.as_classic().or(it.searchable_givens())).transpose()?;
    let [one, other] =
        [grids.original, grids.suspect].map(|it| solve(&it).unique().map(|it| minlex(&it)));
    let apart = distance(&grids.original, &grids.suspect).distance;
    (apart <= within || solutions && one.is_some() && one == other).then_some(apart)
}

/// Each piece in a thread of its own, step by step.
fn swept(pass: &Pass<Vec<Match>>, list: &List, pieces: usize) -> Vec<(usize, usize, usize)> {
    let sweep = |piece| {
        let mut matches = Vec::new();
        pass.sweep(&list.part(0).piece(piece, pieces)).finish(&mut matches);
        matches
    };
    let mut found: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = (0..pieces).map(|piece| scope.spawn(move || sweep(piece))).collect();
        let matches = threads.into_iter().flat_map(|thread| thread.join().unwrap());
        matches.map(|found| (found.a, found.b, found.distance)).collect()
    });
    found.sort_unstable();
    found
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn search_audit_and_dedupe_agree_with_every_pair(
        seed: u64, within in 0..5usize, solutions: bool, pieces in 1..5usize,
    ) {
        let (all, criteria) = (mixed(seed), Criteria { within, solutions });
        let (list, pair) = (List::from_iter(all.clone()), |a: usize, b: usize| Both::new(&all[a], &all[b]));
        let pairs = (0..all.len()).flat_map(|a| (0..all.len()).map(move |b| (a, b)));
        let mut plain: Vec<_> = pairs.filter_map(|(a, b)| Some((a, b, plainly(pair(a, b), criteria)?))).collect();
        prop_assert_eq!(&swept(&Pass::of_pairs(list.clone(), 0, criteria, Pairing::Any), &list, pieces), &plain);

        plain.retain(|(a, b, _)| a < b);
        let round = |numbers: std::ops::Range<usize>| {
            swept(&Pass::of_pairs(list.picked(numbers.clone()), numbers.start, criteria, Pairing::Later), &list, pieces)
        };
        prop_assert_eq!(&[round(0..3), round(3..all.len())].concat(), &plain);

        // Each puzzle has one whole copy at most, so no family has a chain.
        plain.retain(|&(a, b, _)| matches!(Basis::of(pair(a, b)), Basis::Classics | Basis::Clues));
        let families = families_of(list, criteria).into_list().into_iter().map(|family| family.members);
        prop_assert_eq!(Vec::from_iter(families), Vec::from_iter(plain.iter().map(|&(a, b, _)| vec![a, b])));
    }

    #[test]
    fn a_check_traces_every_pair_that_is_a_copy_by_itself(seed: u64, pieces in 1..4usize) {
        let all = mixed(seed);
        let sides = Both::new(&all[..5], &all[5..]);
        let lists = sides.map(|side| List::from_iter(side.iter().cloned()));
        let mut check = Check::new(Originals::of_one_file(5), Effort::Full);
        sides.suspect.iter().for_each(|suspect| check.add_suspect(&suspect.clone().into()));
        while let Some(phase) = check.next_phase() {
            for piece in 0..pieces {
                let mut found = phase.sink();
                phase.pass.sweep(&lists[phase.among].part(0).piece(piece, pieces)).finish(&mut found);
                check.add(found);
            }
            for pairs in check.take_unproven() {
                check.settle(check.prove(&pairs));
            }
        }
        for (suspect, searched) in sides.suspect.iter().zip(check.results()) {
            let is_copy = |&original: &usize| {
                let pair = Both::new(all[original].clone(), suspect.clone());
                Examination::new(&pair, Mode::Whole).run_to(Stage::Sampling).findings[0].copy
            };
            let traced = BTreeSet::from_iter(searched.traces.iter().map(|trace| trace.original));
            let copied = BTreeSet::from_iter((0..5).filter(is_copy));
            prop_assert!(traced.is_superset(&copied), "{traced:?} lacks some of {copied:?}");
        }
    }
}

#[test]
fn a_long_audit_finds_by_keys_what_a_short_one_finds_pair_by_pair() {
    let random = &mut Random::new(1);
    let mut all = Vec::new();
    for (sort, side) in
        [6, 8, 10, 12, 16].map(|side| (Sort::Plain, side)).into_iter().chain([(Sort::Killer, 6)])
    {
        for changes in (0..18).map(|number| number % 6) {
            let puzzle = variant(sort, size(side), random);
            let disguised = random_disguise(&puzzle, random).apply(&puzzle).unwrap();
            all.extend([puzzle, with_changes(&disguised, changes, random)]);
        }
    }
    let list = List::from_iter(all);
    for within in [0, 2, 4] {
        let round = |numbers: std::ops::Range<usize>| {
            let (sought, criteria) =
                (list.picked(numbers.clone()), Criteria { within, solutions: false });
            swept(&Pass::of_pairs(sought, numbers.start, criteria, Pairing::Later), &list, 2)
        };
        let by_keys = round(0..list.len());
        assert_eq!(by_keys, [round(0..108), round(108..list.len())].concat());
        assert!(by_keys.len() >= 15 * (within + 1), "{within}: {}", by_keys.len());
    }
}
