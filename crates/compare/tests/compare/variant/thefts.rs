use samedoku_compare::FindingKind::{
    self, KeepsClues, NearCopy, NearSolution, Related, SameSolution,
};
use samedoku_compare::variant::random_disguise;
use samedoku_compare::{Mode, Strangers};
use samedoku_puzzle::{Clue, ClueKind, Disguise, Parts, Point, Puzzle, Rule, Rules, Size};
use samedoku_solver::Random;
use samedoku_testing::proper::{
    answer_page, any_solution, caged, completed, dug, jigsaw_layout, nudged, plain, solved,
    with_cages_split, with_givens,
};
use samedoku_testing::variants::{cyclic_solution, size};

use super::fairness::{compared, finding};

fn with_clues(clues: Vec<Clue>) -> Puzzle {
    Puzzle::new(Parts { clues, ..Parts::new(Size::CLASSIC) }).unwrap()
}

#[test]
fn a_solution_is_traced_across_kinds_and_sizes_with_a_proof() {
    let random = &mut Random::new(1);
    for side in [8, 9, 12, 16] {
        let own = any_solution(size(side), random);
        let killer = caged(&own, random);
        let stolen = random_disguise(&answer_page(&own), random).move_digits(&own);
        let near = nudged(&stolen, random);
        let mut thefts = vec![
            (caged(&stolen, random), SameSolution),
            (plain(&stolen, random), SameSolution),
            (answer_page(&stolen), SameSolution),
        ];
        // At 8×8 a near solution is too common for a copy.
        thefts.extend((side > 8).then(|| (plain(&near, random), NearSolution)));
        for (suspect, kind) in thefts {
            let found = compared(&killer, &suspect, Mode::Whole).findings.remove(0);
            assert_eq!((found.kind, found.copy), (kind, true), "{side}");
            let moved = found.evidence.unwrap().disguise.move_digits(&own);
            let differing = moved.iter().zip(solved(&suspect)).filter(|(one, other)| *one != other);
            assert!(differing.count() <= if kind == SameSolution { 0 } else { 6 }, "{side}");
        }
        assert!(finding(&killer, &with_cages_split(&killer, &own)).1);
        assert_eq!(
            finding(&killer, &caged(&any_solution(size(side), random), random)).0,
            FindingKind::None
        );
    }
}

#[test]
fn a_jigsaws_solution_is_traced_turned_and_relabelled() {
    let random = &mut Random::new(2);
    let layout = jigsaw_layout(Size::CLASSIC, random);
    let jigsaw = completed(&layout, random);
    let stolen = random_disguise(&jigsaw, random).apply(&jigsaw).unwrap();
    assert_eq!(finding(&jigsaw, &dug(&stolen, &solved(&stolen), 0, random)), (SameSolution, true));
    assert_eq!(finding(&jigsaw, &answer_page(&solved(&stolen))), (SameSolution, true));
    assert_eq!(finding(&jigsaw, &completed(&layout, random)), (Related, false));
}

#[test]
fn a_solution_shows_nothing_where_there_are_few_or_a_formula_made_it() {
    let random = &mut Random::new(3);
    let strong = Rules::new([Rule::AntiKnight, Rule::AntiKing], "");
    let strong = Puzzle::new(Parts { rules: strong, ..Parts::new(Size::CLASSIC) }).unwrap();
    let solution = solved(&completed(&strong, random));
    assert!(!finding(&dug(&strong, &solution, 0, random), &dug(&strong, &solution, 0, random)).1);
    for solution in [any_solution(size(6), random), cyclic_solution(size(12), random)] {
        assert!(!finding(&caged(&solution, random), &caged(&solution, random)).1);
    }
}

#[test]
fn a_small_puzzle_is_stock_only_if_its_solution_is_a_formulas() {
    let (random, empty) = (&mut Random::new(6), answer_page(&[0; 36]));
    let ordinary = b"143562526341215634364215432156651423".map(|digit| digit - b'0').to_vec();
    for (solution, is_stock) in [(ordinary, false), (cyclic_solution(size(6), random), true)] {
        for _ in 0..10 {
            let original = dug(&empty, &solution, 16, random);
            let copy = random_disguise(&original, random).apply(&original).unwrap();
            let found = compared(&original, &copy, Mode::Whole).findings.remove(0);
            assert_eq!(
                found.evidence.unwrap().strangers == Strangers::Digs,
                is_stock,
                "{original:?}"
            );
        }
    }
}

#[test]
fn kept_clues_are_a_copy_by_their_numbers_and_kept_shapes_are_related() {
    let random = &mut Random::new(4);
    let solution = any_solution(Size::CLASSIC, random);
    let cages = caged(&solution, random).clues().to_vec();
    let turned =
        |it: Puzzle| Disguise::symmetry(Size::CLASSIC, true, true, false).apply(&it).unwrap();
    let mut fuller =
        |cages: &[Clue]| turned(with_givens(&with_clues(cages.into()), &solution, 16, random));
    assert_eq!(finding(&with_clues(cages[..14].into()), &fuller(&cages[..14])), (KeepsClues, true));
    assert_eq!(finding(&with_clues(cages[..8].into()), &fuller(&cages[..7])), (Related, false));

    let line = |it: &Clue| {
        (it.points().len() > 1).then(|| Clue::line(ClueKind::THERMOMETER, &it.points()[..2]))
    };
    let thermometers = with_clues(cages.iter().filter_map(line).take(14).collect());
    let [one, other] = [0, 1]
        .map(|_| with_givens(&thermometers, &any_solution(Size::CLASSIC, random), 12, random));
    let found = compared(&one, &turned(other), Mode::Whole).findings.remove(0);
    assert_eq!(found.words.headline, "Related: Suspect holds all of Original’s 14 shapes");
    assert!(!found.copy && !found.words.rarity.contains("by chance"));
}

#[test]
fn an_easy_edition_of_a_formulas_large_grid_is_a_copy() {
    let random = &mut Random::new(5);
    for side in [16; 3] {
        let solution = cyclic_solution(size(side), random);
        let original = with_givens(
            &answer_page(&vec![0; side * side]),
            &solution,
            side * side * 2 / 5,
            random,
        );
        let easy = with_givens(&original, &solution, side * side / 4, random);
        assert_eq!(
            finding(&original, &random_disguise(&easy, random).apply(&easy).unwrap()),
            (KeepsClues, true)
        );
    }
}

#[test]
fn the_same_drawing_under_other_kinds_is_not_similar() {
    let numbers = |kind: ClueKind| {
        let number = |row: i8| {
            let (point, text) = (Point::new(2 * row + 1, -1), (3 * row + 5).to_string());
            let outside = Clue::outside(kind, point, [0, 1], Size::CLASSIC);
            if kind == ClueKind::SANDWICH { outside } else { Clue::new(kind, [point]) }
                .with_text(&text)
        };
        with_clues((0..9).map(number).collect())
    };
    let [sandwich, x_sums, skyscrapers, texts] =
        [ClueKind::SANDWICH, ClueKind::X_SUM, ClueKind::SKYSCRAPER, ClueKind::TEXT].map(numbers);
    for original in [&sandwich, &skyscrapers] {
        let comparison = compared(original, &x_sums, Mode::Whole);
        assert!(!comparison.verdict.is_similar());
        assert_eq!(comparison.clues.unwrap().rule_sentences()[1], "Only Suspect has: X-sum.");
        assert_eq!(comparison.findings[0].likeness().unwrap().kind(), NearCopy);
        assert!(compared(original, &texts, Mode::Whole).verdict.is_similar());
    }

    let line = |kind| Clue::line(kind, &[Point::new(1, 1), Point::new(1, 5)]);
    let are_alike =
        |one: Clue, other: Clue| with_clues(vec![one]).is_drawn_like(&with_clues(vec![other]));
    assert!(!are_alike(line(ClueKind::RENBAN), line(ClueKind::WHISPER)));
    assert!(are_alike(line(ClueKind::RENBAN), line(ClueKind::WHISPER).guessed()));
    assert!(!are_alike(line(ClueKind::ARROW), line(ClueKind::THERMOMETER).guessed()));
}

#[test]
fn a_slip_that_hides_a_solution_is_named() {
    let random = &mut Random::new(9);
    let solution = any_solution(Size::CLASSIC, random);
    let killer = caged(&solution, random);
    let mut wrong_given = vec![0; solution.len()];
    wrong_given[0] = solution[0] % 9 + 1;
    let parts = Parts { clues: killer.clues().to_vec(), ..Parts::new(Size::CLASSIC) };
    let slipped = Puzzle::new(Parts { givens: wrong_given, ..parts }).unwrap();
    let found = compared(&slipped, &answer_page(&solution), Mode::Whole).findings.remove(0);
    assert_eq!(found.kind, FindingKind::None);
    assert!(found.words.explanation.starts_with("Original has no solution"), "{:?}", found.words);
}

#[test]
fn labels_of_rows_and_columns_accuse_nobody() {
    let label = |point, text: String| Clue::new(ClueKind::TEXT, [point]).with_text(&text);
    let labels = (0..9).flat_map(|line: i8| {
        let [before, above] = [Point::new(2 * line + 1, -1), Point::new(-1, 2 * line + 1)];
        [label(before, char::from(b'A' + line as u8).into()), label(above, (line + 1).to_string())]
    });
    let bare = with_clues(labels.collect());
    let givens = plain(&any_solution(size(9), &mut Random::new(4)), &mut Random::new(5));
    let givens = Parts { givens: givens.to_parts().givens, ..bare.to_parts() };
    let sparse = bare.with_given(40, 5).with_given(0, 1);
    assert_eq!(finding(&sparse, &Puzzle::new(givens).unwrap()), (FindingKind::None, false));
}
