//! Each finding, from the grids to the words.

use proptest::prelude::*;
use samedoku_compare::classic::{Pair, Profile, cyclic_solution};
use samedoku_compare::{
    Comparison, Examination, FindingKind, Likeness, Measure, Mode, Note, Scope, Stage, Stock,
    Strangers, Verdict, WellKnown,
};
use samedoku_puzzle::{Both, Puzzle, Role};
use samedoku_solver::Random;
use samedoku_solver::sudoku::chance::filled_at_random;
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_solver::sudoku::{CELLS, Grid, Transform};
use samedoku_testing::{
    dug, grid, grids, outside_file, outside_grids, seeded, shuffled_cells, table, valid_grid,
};

use crate::searches::agreeing;

fn examined(original: Grid, suspect: Grid, last: Stage) -> Comparison {
    Examination::new(&Both::new(original, suspect).map(Puzzle::from), Mode::Whole).run_to(last)
}

/// Checks the proofs, and that the bounded tests find the same as the exact ones.
fn compared(original: Grid, suspect: Grid) -> Comparison {
    let comparison = examined(original, suspect, Stage::Sampling);
    for evidence in comparison.findings.iter().filter_map(|finding| finding.evidence.as_ref()) {
        let solved = |grid| {
            if evidence.likeness.is_of_solutions() { solve(&grid).unique().unwrap() } else { grid }
        };
        let (p, q) =
            (evidence.disguise.as_classic().unwrap().apply(&solved(original)), solved(suspect));
        match evidence.likeness {
            Likeness::KeepsGivens { kept, .. } => assert_eq!(agreeing(&p, &q), kept),
            Likeness::NearCopy { distance } | Likeness::NearSolution { distance } => {
                assert_eq!(p.differences(&q), distance);
            }
            _ => assert_eq!(p, q),
        }
    }
    let profiles = Both::new(original, suspect).map(Profile::new);
    let bounded = Pair::new(profiles.as_ref()).findings(Scope::Pair);
    if comparison.findings[0].kind == FindingKind::None {
        assert_eq!(bounded[0].kind, FindingKind::None);
    } else {
        assert_eq!(bounded, comparison.findings);
    }
    comparison
}

fn headline(original: Grid, suspect: Grid) -> (FindingKind, bool) {
    let comparison = compared(original, suspect);
    (comparison.findings[0].kind, comparison.findings[0].copy)
}

fn proper_dig(solution: &Grid, givens: usize, random: &mut Random) -> Grid {
    shuffled_cells(random).into_iter().fold(*solution, |grid, cell| {
        let thinner = grid.with(cell, 0);
        if thinner.givens() >= givens && solve(&thinner).unique().is_some() {
            thinner
        } else {
            grid
        }
    })
}

/// With so many givens changed in place, and no rule broken.
pub fn with_changed_digits(puzzle: &Grid, count: usize, random: &mut Random) -> Grid {
    shuffled_cells(random).into_iter().filter(|&cell| puzzle.cells()[cell] != 0).fold(
        *puzzle,
        |grid, cell| {
            let mut others = (1..=9).map(|digit| grid.with(cell, digit)).filter(|it| *it != grid);
            others
                .find(Grid::obeys_rules)
                .filter(|it| it.differences(puzzle) <= count)
                .unwrap_or(grid)
        },
    )
}

/// With so many cells of `solution` added.
fn filled(puzzle: &Grid, solution: &Grid, count: usize, random: &mut Random) -> Grid {
    let empty = shuffled_cells(random).into_iter().filter(|&cell| puzzle.cells()[cell] == 0);
    empty.take(count).fold(*puzzle, |grid, cell| grid.with(cell, solution.cells()[cell]))
}

/// The other way to fill four cells that no rule fixes.
fn nudged(solution: &Grid) -> Grid {
    let cells = solution.cells();
    let swaps = (0..CELLS * CELLS).map(|corners| {
        let (a, b) = (corners / CELLS, corners % CELLS);
        let (c, d) = (a / 9 * 9 + b % 9, b / 9 * 9 + a % 9);
        solution.with(a, cells[c]).with(c, cells[a]).with(b, cells[d]).with(d, cells[b])
    });
    swaps.filter(|it| it.differences(solution) == 4).find(Grid::obeys_rules).unwrap()
}

#[test]
fn each_kind_of_copy_gets_its_headline() {
    let random = &mut Random::new(1);
    let solution = random_solution(random);
    let original = proper_dig(&solution, 28, random);
    let changed = with_changed_digits(&original, 1, random);
    for (copy, kind, words) in [
        (original, FindingKind::Similar, "The same puzzle, disguised"),
        (changed, FindingKind::NearCopy, "A near copy, 1 cell apart"),
        (
            proper_dig(&solution, 28, random),
            FindingKind::SameSolution,
            "Made from the same solution",
        ),
        (
            filled(&changed, &solution, 20, random),
            FindingKind::KeepsGivens,
            "Suspect holds 27 of Original’s 28 givens",
        ),
        (
            proper_dig(&nudged(&solution), 28, random),
            FindingKind::NearSolution,
            "Nearly the same solution, 4 cells apart",
        ),
    ] {
        let suspect = Transform::random(random).apply(&copy);
        let finding = compared(original, suspect).findings.swap_remove(0);
        assert_eq!(
            (finding.kind, finding.copy, finding.words.headline.as_str()),
            (kind, true, words)
        );
        assert!(finding.expected < 1e-7 && finding.words.rarity.starts_with("Fewer than 1 in "));
        assert_eq!(headline(suspect, original), (kind, true));
    }
    assert_eq!(headline(original, original), (FindingKind::Identical, true));
}

#[test]
fn the_fuller_puzzle_holds_the_givens_and_the_histogram_counts_them() {
    let random = &mut Random::new(2);
    let solution = random_solution(random);
    let sparse = dug(&solution, 24, random);
    let comparison = examined(filled(&sparse, &solution, 20, random), sparse, Stage::Finished);
    assert_eq!(comparison.findings[0].words.headline, "Original holds all of Suspect’s 24 givens");
    assert_eq!(comparison.kept, Some([24, 24]));
    let histogram = comparison.histogram().unwrap();
    assert_eq!(
        (histogram.measure, histogram.own, histogram.samples.len()),
        (Measure::Kept, 24, 200)
    );
    assert!(histogram.samples.iter().all(|&kept| kept < 22));
}

#[test]
fn touched_up_copies_are_found_at_every_density() {
    let random = &mut Random::new(3);
    for (givens, edits) in [(22, 2), (25, 3), (30, 4), (36, 6), (60, 6), (81, 4)] {
        let original = valid_grid(givens, random);
        let cells = shuffled_cells(random).into_iter().filter(|&cell| original.cells()[cell] != 0);
        let copy = cells.take(edits).fold(original, |grid, cell| grid.with(cell, 0));
        assert_eq!(
            headline(original, Transform::random(random).apply(&copy)),
            (FindingKind::NearCopy, true)
        );
    }
}

#[test]
fn a_shared_layout_is_a_fact_and_no_evidence() {
    let random = &mut Random::new(4);
    for givens in [17, 25, 30, 45, 60].repeat(8) {
        let original = valid_grid(givens, random);
        let comparison = compared(original, filled_at_random(&original, random));
        assert!(!comparison.findings[0].copy, "{original}");
        assert_eq!(comparison.notes, [Note::SharedLayout]);
    }
}

#[test]
fn a_weak_lead_names_its_test_and_its_innocent_explanation() {
    let random = &mut Random::new(5);
    let original = valid_grid(25, random);
    let finding =
        compared(original, with_changed_digits(&original, 7, random)).findings.swap_remove(0);
    assert_eq!(
        (finding.kind, finding.copy, finding.lead()),
        (FindingKind::WeakLead, false, Some(FindingKind::NearCopy))
    );
    assert!(finding.words.explanation.contains("never saw each other’s work"));
}

#[test]
fn digs_of_a_stock_solution_are_strangers_unless_they_share_their_givens() {
    let random = &mut Random::new(6);
    for givens in [28, 36, 45, 60, 64] {
        let [original, stranger] = [(); 2]
            .map(|()| Transform::random(random).apply(&dug(&cyclic_solution(), givens, random)));
        let comparison = compared(original, stranger);
        assert_eq!(
            (comparison.findings[0].kind, &comparison.notes[..]),
            (FindingKind::None, &[Note::BothStock][..])
        );
        assert_eq!(headline(original, original.transposed()), (FindingKind::Similar, true));
        let given = original.cells().iter().position(|&digit| digit != 0).unwrap();
        assert_eq!(headline(original, original.with(given, 0)), (FindingKind::NearCopy, true));
    }
}

#[test]
fn one_template_on_a_stock_solution_shows_nothing() {
    let random = &mut Random::new(7);
    let original = dug(&cyclic_solution(), 30, random);
    let swapped =
        |cell: usize| cyclic_solution().cells()[if cell < 18 { (cell + 9) % 18 } else { cell }];
    let suspect =
        Grid::new(std::array::from_fn(|cell| swapped(cell) * original.cells()[cell].min(1)))
            .unwrap();
    assert_eq!(headline(original, suspect), (FindingKind::None, false));
}

#[test]
fn the_histogram_of_stock_digs_is_of_other_digs() {
    let random = &mut Random::new(8);
    let [original, suspect] = [(); 2].map(|()| dug(&cyclic_solution(), 60, random));
    let comparison = examined(original, suspect, Stage::Finished);
    let histogram = comparison.histogram().unwrap();
    assert_eq!(histogram.strangers, Strangers::Stock);
    assert!(histogram.samples.iter().any(|&distance| distance <= histogram.own));
}

#[test]
fn the_method_names_the_strangers_that_set_the_rarity() {
    let random = &mut Random::new(8);
    let original = proper_dig(&cyclic_solution(), 55, random);
    let comparison = compared(original, with_changed_digits(&original, 4, random));
    assert!(comparison.notes.contains(&Note::Stock(Role::Original)));
    assert_eq!(comparison.evidence().unwrap().strangers, Strangers::Stock);
    assert!(comparison.method()[0].contains("other digs"), "{:?}", comparison.method());
}

#[test]
fn collections_can_name_a_solution_as_stock() {
    let random = &mut Random::new(9);
    let solution = random_solution(random);
    let profiles = Both::from_fn(|_| Profile::new(proper_dig(&solution, 40, random)));
    let kind =
        |profiles: &Both<Profile>| Pair::new(profiles.as_ref()).findings(Scope::Pair)[0].kind;
    assert_eq!(kind(&profiles), FindingKind::SameSolution);
    assert_eq!(kind(&profiles.map(Profile::with_stock_solution)), FindingKind::None);
    let one_sided = Both::new(cyclic_solution().with(0, 0), solution).map(Profile::new);
    assert_eq!(Pair::new(one_sided.as_ref()).notes(), [Note::Stock(Role::Original)]);
}

#[test]
fn seventeen_givens_are_public() {
    let random = &mut Random::new(10);
    let original = valid_grid(17, random);
    let exact = compared(original, original.transposed()).findings.swap_remove(0);
    assert_eq!((exact.kind, exact.copy), (FindingKind::Similar, false));
    assert!(exact.words.explanation.contains("public"));
    assert_eq!(
        headline(original, with_changed_digits(&original, 1, random)),
        (FindingKind::WeakLead, false)
    );
}

#[test]
fn few_givens_are_never_a_copy() {
    let sparse = valid_grid(16, &mut Random::new(11));
    assert_eq!(headline(sparse, Grid::EMPTY), (FindingKind::TooFewGivens, false));
    assert_eq!(headline(sparse, sparse.transposed()), (FindingKind::Similar, false));
    assert_eq!(headline(Grid::EMPTY, Grid::EMPTY), (FindingKind::Identical, false));
    assert_eq!(headline(Grid::EMPTY, cyclic_solution()), (FindingKind::None, false));
    let variants = Both::new(sparse, sparse).map(Puzzle::with_unread_clues);
    let comparison = Examination::new(&variants, Mode::GivensOnly).run_to(Stage::Sampling);
    assert_eq!(
        (comparison.findings[0].kind, &comparison.notes[..]),
        (FindingKind::TooFewGivens, &[Note::GivensOnly][..])
    );
}

#[test]
fn clues_that_were_not_read_never_give_yes_or_clear_a_pair() {
    let random = &mut Random::new(12);
    let [one, other] = [(); 2].map(|()| valid_grid(30, random));
    for (grids, answer, kind) in [
        ([Grid::EMPTY, Grid::EMPTY], None, FindingKind::NotChecked),
        ([one, other], Some(false), FindingKind::NotChecked),
        ([one, one.transposed()], None, FindingKind::Similar),
    ] {
        let puzzles = Both::new(grids[0].into(), Puzzle::with_unread_clues(grids[1]));
        let comparison = Examination::new(&puzzles, Mode::Whole).run_to(Stage::Sampling);
        let finding = &comparison.findings[0];
        assert_eq!((comparison.verdict.answer(), finding.kind), (answer, kind));
        assert_eq!(finding.copy, kind == FindingKind::Similar);
        assert!(Verdict::of(&puzzles, Mode::GivensOnly).answer().is_some());
    }
}

#[test]
fn a_famous_puzzle_is_no_evidence_even_verbatim() {
    let famous =
        grid("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
    for suspect in [famous, famous.transposed(), famous.with(0, 0)] {
        let finding = compared(famous, suspect).findings.remove(0);
        assert_eq!(
            (finding.copy, finding.stock),
            (false, Some(Stock::WellKnown(WellKnown::Wikipedia)))
        );
        assert!(finding.words.explanation.contains("Wikipedia"));
    }
}

#[test]
#[ignore = "needs outside data"]
fn every_well_known_puzzle_is_known_and_a_seed_counts_only_verbatim() {
    let random = &mut Random::new(13);
    for row in table(&std::fs::read_to_string(outside_file("data/well-known.tsv")).unwrap()) {
        let [mine, theirs] = [(); 2].map(|()| Transform::random(random).apply(&grid(&row[0])));
        let is_seed = WellKnown::of(&mine).unwrap().is_seed();
        assert_eq!(is_seed, row[1].starts_with("a seed"), "{row:?}");
        assert_eq!(
            [theirs, mine].map(|suspect| headline(mine, suspect).1),
            [false, is_seed],
            "{row:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_two_grids_get_a_finding(p in grids(), q in grids()) {
        let finding = compared(p, q).findings.swap_remove(0);
        prop_assert!((0.0..=1.0).contains(&finding.expected));
        prop_assert_eq!(finding.copy, finding.expected < 1e-5);
    }
}

#[test]
#[ignore = "needs outside data"]
fn the_thieves_are_caught_and_a_borrowed_layout_is_not() {
    for row in table(&std::fs::read_to_string(outside_file("data/thieves.tsv")).unwrap()) {
        assert_eq!(headline(grid(&row[1]), grid(&row[2])).1, row[0] != "layout only", "{row:?}");
    }
}

#[test]
#[ignore = "needs outside data"]
fn real_puzzles_of_17_givens_within_2_cells_are_weak_leads() {
    let list = outside_grids("data/clue17.txt");
    let pairs = table(&std::fs::read_to_string(outside_file("data/clue17-within-2.tsv")).unwrap());
    for row in pairs.iter().step_by(300) {
        let [p, q] = [0, 1].map(|field| list[row[field].parse::<usize>().unwrap() - 1]);
        assert_eq!(headline(p, q), (FindingKind::WeakLead, false));
    }
}

#[test]
#[ignore = "needs outside data"]
fn real_puzzles_of_18_givens_2_cells_apart_are_near_copies() {
    let list = outside_grids("data/top1465.txt");
    assert_eq!(headline(list[1], list[2]), (FindingKind::NearCopy, true));
}
