use samedoku_constraints::{Answer, Budget, Solving, WhyUnknown, estimate_solutions};
use samedoku_puzzle::{Clue, ClueKind, Parts, Point, Puzzle, Rule, Rules, Size};
use samedoku_solver::Random;
use samedoku_testing::proper::{
    any_solution, caged, completed, jigsaw_layout, obeys, plain, solved,
};
use samedoku_testing::variants::size;

fn answer(puzzle: &Puzzle) -> Answer {
    Solving::new(puzzle, Budget::BRIEF).finish().answer()
}

fn bare(side: usize, clues: Vec<Clue>, rules: &[Rule]) -> Puzzle {
    let rules = Rules::new(rules.iter().copied(), "");
    Puzzle::new(Parts { clues, rules, ..Parts::new(size(side)) }).unwrap()
}

fn cell(row: i8, column: i8) -> Point {
    Point::new(2 * row - 1, 2 * column - 1)
}

/// All 288 solutions of an empty 4×4.
fn small_grids() -> Vec<Vec<u8>> {
    let longer = |start: &Vec<u8>| {
        let at = start.len();
        let sees = |it: usize| {
            it / 4 == at / 4 || it % 4 == at % 4 || [it / 8, it % 4 / 2] == [at / 8, at % 4 / 2]
        };
        let free = (1..=4).filter(|digit| (0..at).all(|it| start[it] != *digit || !sees(it)));
        Vec::from_iter(free.map(|digit| [start, &[digit][..]].concat()))
    };
    (0..16).fold(vec![Vec::new()], |starts, _| starts.iter().flat_map(longer).collect())
}

/// A clue of this kind on a 4×4 grid, somewhere.
fn any_clue(kind: ClueKind, random: &mut Random) -> Clue {
    let mut line = || 1 + random.below(3) as i8;
    let (row, column, number) = (line(), line(), (line() + line() + line() - 2).to_string());
    let path = [
        cell(row, column),
        cell(row, column + 1),
        cell(row + 1, column + 1),
        cell(row + 1, column),
    ];
    let path = &path[..1 + line() as usize];
    let (edge, before) = (path[0].shifted([0, 1]), cell(row, 0));
    let clue = match kind.id() {
        "white-dot" | "black-dot" => return Clue::new(kind, [edge]),
        "whisper" => return Clue::line(kind, path),
        "inequality" => Clue::new(kind, [edge]).with_path(&[edge, path[0]]),
        "xv" => Clue::new(kind, [edge]),
        "quadruple" => {
            return Clue::new(kind, [path[0].shifted([1, 1])])
                .with_text(&format!("{row} {column}"));
        }
        "look-and-say-cage" => return Clue::new(kind, path.to_vec()).with_text(&format!("1{row}")),
        "even" | "odd" | "maximum" | "minimum" | "candidates" => Clue::new(kind, [path[0]]),
        "x-sum" | "skyscraper" | "numbered-room" => Clue::new(kind, [before]),
        "sandwich" => Clue::outside(kind, before, [0, 1], size(4)),
        "little-killer" => Clue::outside(kind, before, [1, 1], size(4)),
        _ if Clue::line(kind, path).fits(size(4)) => Clue::line(kind, path),
        _ => Clue::new(kind, path.to_vec()),
    };
    clue.with_text(&number)
}

#[test]
fn the_count_is_that_of_trying_every_grid() {
    let (grids, random) = (small_grids(), &mut Random::new(1));
    let kinds = Vec::from_iter(ClueKind::ALL.iter().filter(|kind| !kind.is_drawing()));
    let mut seen = [0; 3];
    for turn in 0..4_000 {
        let clues = (0..1 + turn % 3).map(|_| any_clue(*kinds[random.below(kinds.len())], random));
        let clues = clues.collect();
        let rules = Rule::ALL[..9].get(random.below(40)).copied();
        let shown = &grids[random.below(grids.len())];
        let puzzle = (0..random.below(4)).fold(bare(4, clues, rules.as_slice()), |puzzle, _| {
            let cell = random.below(16);
            puzzle.with_given(cell, shown[cell])
        });
        let meaning = puzzle.meaning();
        let fits = |grid: &&Vec<u8>| {
            puzzle.givens().iter().zip(*grid).all(|(&given, &digit)| given == 0 || given == digit)
                && meaning.conditions.iter().all(|condition| condition.holds(grid))
        };
        let fitting: Vec<&Vec<u8>> = grids.iter().filter(fits).take(2).collect();
        let expected = match fitting[..] {
            _ if !meaning.is_whole => Answer::Unknown(WhyUnknown::NotUnderstood),
            [] => Answer::None,
            [only] => Answer::One(only.clone()),
            _ => Answer::Several,
        };
        assert_eq!(answer(&puzzle), expected, "{puzzle:?}");
        seen[fitting.len()] += 1;
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn killers_jigsaws_and_plain_grids_of_every_size_get_their_solution() {
    let random = &mut Random::new(2);
    for side in [4, 6, 8, 9, 10, 12, 16] {
        let solution = any_solution(size(side), random);
        for puzzle in [caged(&solution, random), plain(&solution, random)] {
            assert!(obeys(&puzzle, &solution));
            assert_eq!(answer(&puzzle), Answer::One(solution.clone()), "{side}");
        }
    }
    let diagonal = bare(9, Vec::new(), &[Rule::RisingDiagonal]);
    for layout in [jigsaw_layout(size(6), random), jigsaw_layout(size(9), random), diagonal] {
        let puzzle = completed(&layout, random);
        assert!(obeys(&puzzle, &solved(&puzzle)));
    }
}

#[test]
fn a_wrong_sum_leaves_no_solution() {
    let random = &mut Random::new(3);
    let killer = caged(&any_solution(Size::CLASSIC, random), random);
    let cage = killer.clues()[0].clone();
    let sum = cage.text().parse::<u32>().unwrap() + 1;
    assert_eq!(answer(&killer.with_clue(0, Some(cage.with_text(&sum.to_string())))), Answer::None);
}

#[test]
fn what_is_not_understood_or_not_finished_is_unknown() {
    let random = &mut Random::new(4);
    let solution = any_solution(Size::CLASSIC, random);
    let killer = caged(&solution, random).to_parts();
    let doubt = |parts: Parts| answer(&Puzzle::new(parts).unwrap());

    let drawn = [killer.clues.clone(), vec![Clue::new(ClueKind::SHAPE, [cell(1, 1)])]].concat();
    let drawn = Puzzle::new(Parts { clues: drawn, ..killer.clone() }).unwrap();
    assert_eq!(answer(&drawn), Answer::Unknown(WhyUnknown::NotUnderstood));
    assert_eq!(Solving::new(&drawn, Budget::BRIEF).finish().only_fit(), Some(&solution[..]));

    let with_prose = Parts { rules: Rules::new([], "Knights too."), ..killer.clone() };
    assert_eq!(doubt(with_prose.clone()), Answer::One(solution));
    let few = Parts { clues: killer.clues[..3].into(), ..with_prose.clone() };
    assert_eq!(doubt(few), Answer::Unknown(WhyUnknown::ProseMayAdd));
    assert_eq!(
        doubt(Parts { givens: vec![1; 81], ..with_prose }),
        Answer::Unknown(WhyUnknown::ProseMayChange)
    );

    let hard = bare(9, Vec::new(), &[Rule::NonConsecutive, Rule::AntiKnight]);
    assert_eq!(
        Solving::new(&hard, Budget(2_000)).finish().answer(),
        Answer::Unknown(WhyUnknown::TooHard)
    );
}

#[test]
fn the_estimate_is_near_the_known_counts() {
    let diagonals = [Rule::FallingDiagonal, Rule::RisingDiagonal];
    for (puzzle, count) in [
        (bare(4, Vec::new(), &[]), 288.0),
        (bare(6, Vec::new(), &[]), 28_200_960.0),
        (bare(9, Vec::new(), &[]), 6.67e21),
        (bare(9, Vec::new(), &diagonals), 5.56e16),
    ] {
        let ratio = estimate_solutions(&puzzle) / count;
        assert!((0.05..4.0).contains(&ratio), "{ratio} for {count}");
    }
}
