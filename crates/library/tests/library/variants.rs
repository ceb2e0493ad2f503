//! Variants and other sizes in searches, families and checks.

use pollster::block_on;
use samedoku_compare::FindingKind;
use samedoku_compare::variant::random_disguise;
use samedoku_library::search::{Ending, Question, Results, Subject, Tally};
use samedoku_library::{Destination, Library, Memory, Shard, Unwatched};
use samedoku_puzzle::{Disguise, Parts, Puzzle, Record, Size};
use samedoku_solver::Random;
use samedoku_solver::collection::Criteria;
use samedoku_testing::proper;
use samedoku_testing::variants::{Sort, refilled, size, variant, with_changes};

use crate::check::{check, copies};

const WITHIN_FOUR: Criteria = Criteria { within: 4, solutions: false };

/// One of each sort at 9×9 and at 12×12. The first is a classic, and the second a killer.
fn originals(random: &mut Random) -> Vec<Puzzle> {
    let sorts = [9, 12].into_iter().flat_map(|side| Sort::ALL.map(|sort| (sort, size(side))));
    sorts.map(|(sort, size)| variant(sort, size, random)).collect()
}

fn copy(puzzle: &Puzzle, changes: usize, random: &mut Random) -> Puzzle {
    with_changes(&random_disguise(puzzle, random).apply(puzzle).unwrap(), changes, random)
}

fn caged(classic: &Puzzle, random: &mut Random) -> Puzzle {
    let cages = variant(Sort::Killer, Size::CLASSIC, random).to_parts();
    Puzzle::new(Parts { givens: copy(classic, 0, random).givens().to_vec(), ..cages }).unwrap()
}

fn library_of(puzzles: &[Puzzle]) -> Library<Memory> {
    let library = Library::new(Memory::default(), || 0, 1);
    let records = puzzles.iter().cloned().map(Record::from);
    block_on(library.add_records(&Destination::New("Mine".into()), records)).unwrap();
    library
}

fn search(library: &Library<Memory>, subject: Subject) -> Results {
    let targets = block_on(library.catalog()).unwrap().collections;
    let question = Question { subject, targets, criteria: Some(WITHIN_FOUR) };
    let mut tally = Tally::new(question.clone());
    for shard in [0, 1].map(|number| Shard { number, of: 2 }) {
        block_on(library.sweep(
            &question,
            WITHIN_FOUR,
            shard,
            &mut |found| tally.add(found),
            &Unwatched,
        ))
        .unwrap();
    }
    block_on(library.results(&tally, Ending::Finished, 0)).unwrap()
}

fn look_for(library: &Library<Memory>, puzzle: Puzzle) -> Vec<(Puzzle, String)> {
    let results = search(library, Subject::Puzzle(Box::new(Record::from(puzzle).into())));
    results
        .rows
        .into_iter()
        .map(|row| (row.puzzles.original.record.puzzle().clone(), row.finding))
        .collect()
}

#[test]
fn a_changed_copy_finds_its_original_and_nothing_else() {
    let mut random = Random::new(1);
    let originals = originals(&mut random);
    let library = library_of(&originals);
    for original in &originals[1..] {
        let suspect = copy(original, 2, &mut random);
        // With its one line removed, a variant is a classic.
        let finding = suspect.as_classic().map_or("2 clues apart", |_| "Givens 1 cell apart");
        assert_eq!(look_for(&library, suspect), [(original.clone(), finding.into())]);
    }
    assert_eq!(look_for(&library, refilled(&originals[1], &mut random)), []);
}

#[test]
fn a_classic_and_a_variant_meet_by_their_givens_from_either_side_and_once_in_an_audit() {
    let mut random = Random::new(2);
    let classic = variant(Sort::Plain, Size::CLASSIC, &mut random);
    let killer = caged(&classic, &mut random);
    for [sought, stored] in [[&classic, &killer], [&killer, &classic]] {
        let found = look_for(&library_of(std::slice::from_ref(stored)), sought.clone());
        assert_eq!(found, [(stored.clone(), "Same givens".into())]);
        assert_eq!(search(&library_of(&[sought.clone(), stored.clone()]), Subject::Audit).total, 1);
    }
}

#[test]
fn audits_and_families_join_copies_of_variants() {
    let mut random = Random::new(3);
    let mut all = originals(&mut random);
    all.extend([copy(&all[1], 0, &mut random), copy(&all[7], 3, &mut random)]);
    let library = library_of(&all);
    let findings: Vec<String> =
        search(&library, Subject::Audit).rows.into_iter().map(|it| it.finding).collect();
    assert_eq!(findings, ["Similar", "3 clues apart"]);

    let collections = block_on(library.catalog()).unwrap().collections;
    let members = |within| {
        let families =
            library.families(&collections, Criteria { within, solutions: false }, &Unwatched);
        block_on(families).unwrap().into_list().into_iter().map(|it| it.members).collect::<Vec<_>>()
    };
    assert_eq!(members(0), [[1, 14]]);
    assert_eq!(members(3), [[1, 14], [7, 15]]);
}

#[test]
fn a_check_traces_copies_of_variants_and_clears_a_shared_layout() {
    let mut random = Random::new(4);
    let originals = originals(&mut random);
    let mut book: Vec<Puzzle> = originals[1..].iter().map(|it| copy(it, 2, &mut random)).collect();
    book.extend([caged(&originals[0], &mut random), refilled(&originals[1], &mut random)]);
    let case = check(&book, &originals);
    let near_copies = (1..originals.len()).map(|original| Some((original, FindingKind::NearCopy)));
    let others = [Some((0, FindingKind::KeepsGivens)), None];
    assert_eq!(copies(&case), Vec::from_iter(near_copies.chain(others)));
    let refill = case.entries[originals.len()].found.as_ref().unwrap();
    assert_eq!((refill.finding.kind, refill.finding.copy), (FindingKind::Related, false));
}

#[test]
fn a_check_traces_solutions_across_kinds_and_sizes() {
    let random = &mut Random::new(5);
    let [first, second, third, large] =
        [9, 9, 9, 12].map(|side| proper::any_solution(size(side), random));
    let jigsaw = proper::completed(&proper::jigsaw_layout(Size::CLASSIC, random), random);
    let originals = [
        proper::caged(&first, random),
        proper::plain(&second, random),
        proper::caged(&third, random),
        proper::plain(&large, random),
        jigsaw.clone(),
    ];
    let book = [
        proper::plain(&first, random),
        proper::caged(&second, random),
        proper::caged(&proper::nudged(&third, random), random),
        proper::caged(&large, random),
        proper::answer_page(&proper::solved(&jigsaw)),
        proper::plain(&proper::nudged(&large, random), random),
        proper::caged(&proper::any_solution(Size::CLASSIC, random), random),
    ];
    let book = book.map(|it| Disguise::symmetry(it.size(), true, true, false).apply(&it).unwrap());
    let (same, near) = (FindingKind::SameSolution, FindingKind::NearSolution);
    let traced = [(0, same), (1, same), (2, near), (3, same), (4, same), (3, near)].map(Some);
    assert_eq!(copies(&check(&book, &originals)), [&traced[..], &[None]].concat());
}

#[test]
fn a_solution_that_three_unrelated_killers_share_accuses_nobody() {
    let random = &mut Random::new(6);
    let seed = proper::any_solution(Size::CLASSIC, random);
    let killers = [0; 4].map(|_| proper::caged(&seed, random));
    assert_eq!(copies(&check(&killers[..1], &killers[1..])), [None]);
    assert_eq!(
        copies(&check(&killers[..1], &killers[1..2])),
        [Some((0, FindingKind::SameSolution))]
    );
}
