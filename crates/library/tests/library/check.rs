//! Checking a book, against the comparison of every pair.

use samedoku_compare::classic::{Pair, Profile};
use samedoku_compare::{FindingKind, Scope};
use samedoku_library::case::{Case, Entry, Standing, judge};
use samedoku_library::{Home, Placed};
use samedoku_puzzle::{Both, Flaw, Puzzle, Record, Role};
use samedoku_search::List;
use samedoku_search::check::{Check, Depth, Effort, Originals};
use samedoku_solver::Random;
use samedoku_solver::collection::{Block, KeptProbe, Outline, Scan, Search};
use samedoku_solver::sudoku::distance::{keeps, within};
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_solver::sudoku::{CELLS, Grid, Transform};
use samedoku_testing::{
    dug, grid, outside_file, outside_grids, proper, shifted_rows, shuffled_cells, table, valid_grid,
};

/// Runs a check in parts of this size, the last part first.
pub fn checked(records: Both<Vec<Record>>, mut check: Check, part_size: usize) -> Case {
    records.suspect.iter().for_each(|suspect| check.add_suspect(suspect));
    let lists =
        records.as_ref().map(|all| List::from_iter(all.iter().map(|it| it.puzzle().clone())));
    while let Some(phase) = check.next_phase() {
        let list = &lists[phase.among];
        for start in (0..list.len()).step_by(part_size).rev() {
            let (part, mut found) = (list.part(0).narrowed(start..start + part_size), phase.sink());
            let (mut sweep, mut shown) = (phase.pass.sweep(&part), 0.0);
            while !sweep.step(&mut found) {
                assert!((shown - 1e-9..=1.0).contains(&sweep.progress()));
                shown = sweep.progress();
            }
            check.add(found);
        }
        for pairs in check.take_unproven() {
            check.settle(check.prove(&pairs));
        }
    }
    let records = &records;
    let placed = |role: Role| {
        move |index| Placed {
            home: Some(Home { collection: 0, index }),
            ..records[role][index].clone().into()
        }
    };
    let (coverage, results) = (check.coverage(), check.results());
    Case::new(
        coverage,
        judge(&results, coverage.whole, placed(Role::Suspect), placed(Role::Original)),
    )
}

pub fn records<P: Clone + Into<Puzzle>>(suspects: &[P], originals: &[P]) -> Both<Vec<Record>> {
    let record = |puzzle: &P| Record::from(puzzle.clone().into());
    Both::new(originals, suspects).map(|puzzles| puzzles.iter().map(record).collect())
}

pub fn of_one_file(originals: usize) -> Check {
    Check::new(Originals::of_one_file(originals), Effort::Full)
}

pub fn check<P: Clone + Into<Puzzle>>(suspects: &[P], originals: &[P]) -> Case {
    checked(records(suspects, originals), of_one_file(originals.len()), 1000)
}

/// The original and the kind of each suspect that is called a copy.
pub fn copies(case: &Case) -> Vec<Option<(usize, FindingKind)>> {
    let copy = |entry: &Entry| {
        let found = entry.found.as_ref().filter(|_| entry.standing() == Standing::Copy)?;
        Some((found.original.home?.index, found.finding.kind))
    };
    case.entries.iter().map(copy).collect()
}

pub fn filled(puzzle: &Grid, solution: &Grid, more: usize, random: &mut Random) -> Grid {
    let empty = shuffled_cells(random).into_iter().filter(|&cell| puzzle.cells()[cell] == 0);
    empty.take(more).fold(*puzzle, |grid, cell| grid.with(cell, solution.cells()[cell]))
}

/// Another solution that differs in one rectangle.
pub fn nudged(solution: &Grid) -> Option<Grid> {
    let at = |cell: usize| solution.cells()[cell];
    (0..CELLS * CELLS).find_map(|both| {
        let (a, d) = (both / CELLS, both % CELLS);
        let (b, c) = (a / 9 * 9 + d % 9, d / 9 * 9 + a % 9);
        let other = solution.with(a, at(b)).with(b, at(a)).with(c, at(d)).with(d, at(c));
        (other.differences(solution) == 4 && other.obeys_rules()).then_some(other)
    })
}

/// The puzzle with one given changed to another that fits its row, column and box.
fn changed(puzzle: &Grid, random: &mut Random) -> Grid {
    loop {
        let (cell, digit) = (random.below(CELLS), random.below(9) as u8 + 1);
        let other = puzzle.with(cell, digit);
        if other != *puzzle && other.givens() == puzzle.givens() && other.obeys_rules() {
            return other;
        }
    }
}

/// Some originals, and a book with a copy of each of the first six, in the order of the findings,
/// and then strangers.
pub fn book_and_originals() -> (Vec<Grid>, Vec<Grid>) {
    let random = &mut Random::new(15);
    let solutions: Vec<Grid> = (0..60).map(|_| random_solution(random)).collect();
    let mut originals: Vec<Grid> = solutions.iter().map(|full| proper(full, 28, random)).collect();
    let strangers = originals.split_off(48);
    let mut padded = changed(&originals[4], random);
    while padded.givens() < 45 {
        let fuller = padded.with(random.below(CELLS), random.below(9) as u8 + 1);
        if fuller.givens() > padded.givens() && fuller.obeys_rules() {
            padded = fuller;
        }
    }
    let copies = [
        originals[1],
        changed(&changed(&originals[2], random), random),
        proper(&solutions[3], 30, random),
        padded,
        proper(&nudged(&solutions[5]).unwrap(), 28, random),
    ];
    let disguised = copies.map(|copy| Transform::random(random).apply(&copy));
    ([&originals[..1], &disguised, &strangers].concat(), originals)
}

#[test]
fn each_kind_of_copy_is_traced_and_no_stranger() {
    let (book, originals) = book_and_originals();
    let kinds = [
        FindingKind::Identical,
        FindingKind::Similar,
        FindingKind::NearCopy,
        FindingKind::SameSolution,
        FindingKind::KeepsGivens,
        FindingKind::NearSolution,
    ];
    let wanted: Vec<_> = kinds.into_iter().enumerate().map(Some).chain([None; 12]).collect();
    assert_eq!(copies(&check(&book, &originals)), wanted);
}

#[test]
fn the_copies_are_those_of_comparing_every_pair() {
    let (book, originals) = book_and_originals();
    let (book, originals) = (&book[..8], &originals[..8]);
    let scope = Scope::of_search(originals.len());
    let plain = |suspect: &Grid| {
        originals.iter().enumerate().find_map(|(number, original)| {
            let profiles = Both::new(*original, *suspect).map(Profile::new);
            let found = Pair::new(profiles.as_ref()).findings(scope).remove(0);
            found.copy.then_some((number, found.kind))
        })
    };
    assert_eq!(copies(&check(book, originals)), Vec::from_iter(book.iter().map(plain)));
}

#[test]
fn the_parts_make_no_difference() {
    let (book, mut originals) = book_and_originals();
    originals.extend_from_within(..);
    let [whole, parts] = [1000, 7]
        .map(|size| checked(records(&book, &originals), of_one_file(originals.len()), size));
    assert_eq!(whole, parts);
}

#[test]
fn a_rarity_allows_for_the_whole_collection() {
    let (book, originals) = book_and_originals();
    let [alone, in_whole] = [48, 48_000_000].map(|whole| {
        let check = Check::new(Originals::of_one_file(48).among(whole), Effort::Full);
        checked(records(&book[3..4], &originals), check, 1000)
            .entries
            .remove(0)
            .found
            .unwrap()
            .finding
    });
    assert!((in_whole.expected / alone.expected / 1e6 - 1.0).abs() < 1e-9);
    assert_eq!((alone.kind, in_whole.kind), (FindingKind::SameSolution, FindingKind::WeakLead));
}

#[test]
fn users_of_one_generator_are_not_accused() {
    let random = &mut Random::new(3);
    for seed in [shifted_rows(), random_solution(random)] {
        let mut book = |puzzles| -> Vec<Grid> {
            (0..puzzles)
                .map(|_| proper(&Transform::random(random).apply(&seed), 32, random))
                .collect()
        };
        let (originals, mut suspects) = (book(12), book(6));
        suspects.push(filled(&originals[9], &solve(&originals[9]).unique().unwrap(), 2, random));
        let check = check(&suspects, &originals);
        assert_eq!(
            copies(&check),
            [[None; 6].as_slice(), &[Some((9, FindingKind::NearCopy))]].concat()
        );
        assert_eq!(check.coverage.stock_solutions, 1);
    }
}

#[test]
fn editions_do_not_make_a_solution_stock() {
    let random = &mut Random::new(4);
    let solution = random_solution(random);
    let hard = proper(&solution, 26, random);
    let own_editions = [0, 8, 16, 45, 55].map(|more| filled(&hard, &solution, more, random));
    let thiefs: Vec<Grid> = (0..10).map(|_| proper(&solution, 30, random)).collect();
    let check = check(&thiefs, &own_editions);
    assert!(copies(&check).iter().all(Option::is_some));
    assert_eq!(check.coverage.stock_solutions, 0);
}

#[test]
fn improper_suspects_are_noted() {
    let random = &mut Random::new(5);
    let solution = random_solution(random);
    let puzzle = proper(&solution, 30, random);
    let wrong = |obeys: bool| {
        let fuller = (0..CELLS * 9).map(|both| puzzle.with(both / 9, (both % 9) as u8 + 1));
        let mut wrong = fuller.filter(|grid| grid.givens() == 31 && solve(grid).unique().is_none());
        wrong.find(|grid| grid.obeys_rules() == obeys).unwrap()
    };
    let suspects = [puzzle, wrong(false), wrong(true), dug(&solution, 18, random), Grid::EMPTY];
    let check = check(&suspects, &[Grid::EMPTY]);
    let flaws = [Flaw::BreaksRules, Flaw::NoSolution, Flaw::SeveralSolutions, Flaw::TooFewGivens];
    assert_eq!(
        [0, 1, 2, 3, 4].map(|suspect| check.entries[suspect].flaw).as_slice(),
        [[None].as_slice(), &flaws.map(Some)].concat()
    );
    assert_eq!(check.entries[4].found, None);
}

#[test]
fn the_probe_counts_the_givens_that_a_lone_search_counts() {
    let random = &mut Random::new(6);
    let mut found = 0;
    for round in 0..60 {
        let ours = valid_grid(20 + random.below(16), random);
        let mut edited = |edits| {
            let edit = |grid: Grid, _| {
                grid.with(random.below(CELLS), random.below(14).saturating_sub(4) as u8)
            };
            let grid = (0..edits).fold(ours, edit);
            Transform::random(random).apply(&grid)
        };
        let block: Block = [round % 4, 5, 10, 15, 20, 60].map(&mut edited).into_iter().collect();
        let outlines: Vec<Outline> = block.grids().map(|grid| Outline::new(&grid)).collect();
        let fewest = std::array::from_fn(|givens| (givens.min(ours.givens()) as u8).checked_sub(4));
        let (probe, mut places, mut sifted) = (KeptProbe::new(&ours), 0..block.len(), Vec::new());
        while !places.is_empty() {
            sifted.extend(probe.sift(&block, &outlines, &mut places, &fewest));
        }
        let alone = |(place, other): (usize, Grid)| {
            Some((place, keeps(&ours, &other, fewest[other.givens()]?.into())?.kept))
        };
        assert_eq!(sifted, Vec::from_iter(block.grids().enumerate().filter_map(alone)));
        found += sifted.len();
    }
    assert!((100..300).contains(&found), "{found}");
}

#[test]
fn the_probe_finds_a_pair_that_has_no_given_to_spare() {
    let random = &mut Random::new(8);
    for round in 0..150 {
        // The fullest take the ceilings past a byte, and stray digits repeat in their boxes.
        let full = random_solution(random);
        let mut ours = dug(&full, if round % 10 == 0 { 52 } else { 20 + round % 16 }, random);
        let mut other = ours;
        for _ in 0..3 {
            ours = ours.with(random.below(CELLS), random.below(3) as u8);
            let [lost, stray, added, more] = [(); 4].map(|()| random.below(CELLS));
            other = other.with(lost, 0).with(stray, random.below(3) as u8);
            other = other.with(added, full.cells()[added]).with(more, full.cells()[more]);
        }
        let mut grids = [ours, Transform::random(random).apply(&other)];
        random.shuffle(&mut grids);
        let [ours, other] = grids;
        let agreeing = ours.givens().min(other.givens()) - 9;
        let kept = keeps(&ours, &other, agreeing).unwrap().kept;
        let (probe, block) = (KeptProbe::new(&ours), Block::from_iter([other]));
        let sift = |wanted: usize| {
            probe.sift(&block, &[Outline::new(&other)], &mut (0..1), &[Some(wanted as u8); 82])
        };
        assert_eq!((sift(kept), sift(kept + 1)), (vec![(0, kept)], vec![]), "{ours} {other}");
    }
}

#[test]
fn the_index_of_solutions_finds_two_rectangles() {
    let random = &mut Random::new(7);
    let solutions: Vec<Grid> = (0..30).map(|_| random_solution(random)).collect();
    let twice = |full: &Grid| nudged(&Transform::random(random).apply(&nudged(full)?));
    let queries: Vec<Grid> = solutions.iter().filter_map(twice).collect();
    let block: Block = solutions.iter().copied().collect();
    let search = Search::among_solutions(8, queries.iter().copied().collect());
    let found = Scan::new(&search, &block, 0).finish(&search, &block);
    assert_eq!(found.len(), queries.len());
    assert!(found.iter().filter(|found| found.distance == 8).count() > 15);
}

#[test]
fn the_index_of_solutions_finds_what_a_lone_search_finds_within_ten() {
    let random = &mut Random::new(8);
    // Another way to place some digits in some boxes.
    let mut refilled = |full: &Grid| loop {
        let digits = [0; 4].map(|_| 1 + random.below(9) as u8);
        let boxes = [0; 6].map(|_| random.below(9));
        let is_emptied = |cell: usize| {
            digits.contains(&full.cells()[cell]) && boxes.contains(&(cell / 27 * 3 + cell % 9 / 3))
        };
        let open = (0..CELLS).filter(|&it| is_emptied(it)).fold(*full, |it, cell| it.with(cell, 0));
        let (cell, digit) = (random.below(CELLS), 1 + random.below(9) as u8);
        let other = solve(&open.with(cell, digit)).unique();
        if let Some(other) = other.filter(|other| (8..=12).contains(&other.differences(full))) {
            break Transform::random(random).apply(&other);
        }
    };
    let seeded = &mut Random::new(9);
    let solutions: Vec<Grid> = (0..40).map(|_| random_solution(seeded)).collect();
    let queries: Vec<Grid> = solutions.iter().map(&mut refilled).collect();
    let search = Search::among_solutions(10, queries.iter().copied().collect());
    let block: Block = solutions.iter().copied().collect();
    let found = Scan::new(&search, &block, 0).finish(&search, &block);
    let mut found = Vec::from_iter(found.iter().map(|it| (it.a, it.distance)));
    found.sort_unstable();
    let alone = |at: usize| Some((at, within(&queries[at], &solutions[at], 10)?.distance));
    assert_eq!(found, Vec::from_iter((0..40).filter_map(alone)));
    assert!(found.iter().filter(|found| found.1 == 10).count() >= 3, "{found:?}");
}

#[test]
fn no_search_is_narrowed() {
    let [book, huge] = [400_000, 10_000_000_000].map(|pairs| Depth::of_search(pairs, Effort::Full));
    assert_eq!((book, huge, huge.fewest_kept(26, 32)), (Depth::FULL, Depth::FULL, Some(20)));
    let thorough = Depth::of_search(10_000_000_000, Effort::Thorough);
    assert_eq!((thorough, thorough.geometries), (Depth::of_search(30_000, Effort::Full), 5000));
}

#[test]
#[ignore = "needs outside data"]
fn the_thieves_are_traced() {
    let rows = table(&std::fs::read_to_string(outside_file("data/thieves.tsv")).unwrap());
    let mut originals: Vec<Grid> = rows.iter().map(|row| grid(&row[1])).collect();
    let mut others = outside_grids("data/exchange.txt");
    others.retain(|other| !originals.contains(other));
    originals.extend(others.iter().step_by(20).take(2000 - rows.len()));
    let strangers = others.iter().skip(1).step_by(380).take(100).copied();
    let suspects: Vec<Grid> = rows.iter().map(|row| grid(&row[2])).chain(strangers).collect();
    let copies = copies(&check(&suspects, &originals));
    let is_copy = |number: usize| rows.get(number).is_some_and(|row| row[0] != "layout only");
    for (number, found) in copies.iter().enumerate() {
        assert!(found.is_none_or(
            |(original, _)| is_copy(number) && originals[original] == originals[number]
        ));
    }
    let traced = copies.iter().flatten().count();
    assert!(traced >= 132, "{traced}");
}

#[test]
fn an_identical_original_comes_before_an_earlier_disguise_in_parts_of_any_size() {
    let random = &mut Random::new(3);
    let puzzle = proper(&random_solution(random), 28, random);
    let originals = [Transform::random(random).apply(&puzzle), puzzle, puzzle];
    for part_size in 1..=3 {
        let check = checked(records(&[puzzle], &originals), of_one_file(3), part_size);
        assert_eq!(copies(&check), [Some((1, FindingKind::Identical))], "parts of {part_size}");
    }
}
