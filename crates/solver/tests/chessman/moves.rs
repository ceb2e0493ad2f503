use samedoku_solver::Random;
use samedoku_solver::chessman::{Board, Move, Reach, Rule, Strip, construct, solve};

use crate::{plain, random_strip, strip};
use samedoku_testing::cases;

/// The number of moves that `solve` gives, once the plain rules have accepted them.
fn checked_length(start: Strip, target: Strip) -> usize {
    let moves = solve(start.into(), target).unwrap().moves;
    assert!(plain::replays(&start.to_string(), &moves, &target.to_string()), "{start} {target}");
    moves.len()
}

/// A start of the given density, and a target in any of its reachable count states.
fn random_yes(random: &mut Random, percent: usize) -> (Strip, Strip) {
    let start = random_strip(random, percent);
    let mut states = Reach::of(start.counts()).states().to_vec();
    states.retain(|&state| Strip::can_hold(state));
    let (state, guide) = (states[random.below(states.len())], random_strip(random, 50));
    (start, random_strip(random, 50).recounted(state, guide).unwrap())
}

fn text_of(board: Board) -> String {
    (1..=board.extent()).map(|cell| if board.has(cell) { '*' } else { '.' }).collect()
}

#[test]
fn the_checker_refuses_wrong_lists() {
    let capture = Move { rule: Rule::Capture, from: 1, to: 3 };
    assert!(plain::replays("**..", &[capture], "..*."));
    assert!(!plain::replays("**..", &[capture], "...*"));
    assert!(!plain::replays("***", &[capture], "..*"));
    assert!(!plain::replays("**", &[Move { rule: Rule::Flip, ..capture }], "..*"));
    assert!(!plain::replays(".**", &[Move { from: 3, to: 1, ..capture }], "*"));
}

#[test]
fn the_case_file_gets_short_lists() {
    let mut lengths = Vec::new();
    for row in cases("chessman.tsv") {
        let (start, target) = (strip(&row[0]), strip(&row[1]));
        match row[2].as_str() {
            "YES" => lengths.push(checked_length(start, target)),
            _ => assert_eq!(solve(start.into(), target), None),
        }
    }
    assert!(lengths.iter().sum::<usize>() <= 14 * lengths.len(), "{lengths:?}");
    assert!(lengths.iter().all(|&length| length <= 40), "{lengths:?}");
}

#[test]
fn the_full_strip_needs_few_moves_and_none_to_itself() {
    let full = strip(&"*".repeat(30));
    assert!(checked_length(full, strip("................**")) <= 40);
    assert_eq!(checked_length(full, full), 0);
}

#[test]
fn random_strips_dense_and_sparse_get_legal_moves() {
    let mut random = Random::new(3702);
    for percent in (2..=100).step_by(2) {
        let (start, target) = random_yes(&mut random, percent);
        assert!(checked_length(start, target) <= 100);
    }
}

#[test]
fn the_construction_alone_never_fails() {
    let mut random = Random::new(30);
    for round in 0..1500 {
        let (start, target) = random_yes(&mut random, round % 101);
        let moves = construct(start.into(), target).unwrap();
        assert!(
            plain::replays(&start.to_string(), &moves, &target.to_string()),
            "{start} {target}"
        );
    }
}

#[test]
fn a_list_called_shortest_is_as_short_as_the_plain_search_finds() {
    let (mut asked, mut proved) = (0, 0);
    for start in ["**.*", "*.*..*", "..*....*.*.*", "***.*..*", "*............*"] {
        let mut known: Vec<_> = plain::fewest_moves(start, 7).into_iter().collect();
        known.retain(|(target, _)| target.len() <= 30);
        known.sort();
        Random::new(7).shuffle(&mut known);
        for (target, fewest) in known.into_iter().take(60) {
            let solution = solve(strip(start).into(), strip(&target)).unwrap();
            assert!(plain::replays(start, &solution.moves, &target));
            assert!(!solution.shortest || solution.moves.len() == fewest, "{start} {target}");
            asked += 1;
            proved += usize::from(solution.shortest);
        }
    }
    assert!(proved * 10 >= asked * 9, "{proved} of {asked}");
}

#[test]
fn boards_in_play_follow_the_plain_rules_and_can_be_solved_from() {
    let mut random = Random::new(4);
    for percent in [20, 50, 80, 100] {
        let mut board = Board::from(random_strip(&mut random, percent));
        for _ in 0..150 {
            let ours: Vec<_> = (0..=129).flat_map(|cell| board.moves_from(cell)).collect();
            let described = |&step: &Move| {
                ((step.rule.into(), step.from, step.to), text_of(board.play(step).unwrap()))
            };
            assert_eq!(
                ours.iter().map(described).collect::<Vec<_>>(),
                plain::options(&text_of(board))
            );
            board = board.play(ours[random.below(ours.len())]).unwrap();
        }
        let target = Reach::of(board.counts()).nearest(strip("*"), Strip::default()).unwrap();
        let moves = solve(board, target).unwrap().moves;
        assert!(plain::replays(&text_of(board), &moves, &target.to_string()));
    }
}

#[test]
fn the_end_of_the_kept_board_is_no_trap() {
    let mut board = Board::from(strip("..**"));
    for from in (3..=Board::CELLS - 4).filter(|cell| matches!(cell % 4, 3 | 0)) {
        board = board.play(Move { rule: Rule::Slide, from, to: from + 4 }).unwrap();
    }
    assert_eq!(board.moves_from(127), [Move { rule: Rule::Slide, from: 127, to: 123 }]);
    assert_eq!(board.play(Move { rule: Rule::Capture, from: usize::MAX, to: 0 }), None);
    let moves = solve(board, strip("*")).unwrap().moves;
    assert!(plain::replays(&text_of(board), &moves, "*"));
}
