use samedoku_solver::Random;
use samedoku_solver::chessman::{Counts, Judge, Reach, Reason, Rule, Strip};

use crate::{random_strip, strip};
use samedoku_testing::cases;

fn states_of_strips() -> Vec<Counts> {
    let state = |n: usize| Counts([n % 9, n / 9 % 9, n / 81 % 8, n / 648].map(|count| count as u8));
    (0..5184).map(state).collect()
}

#[test]
fn the_case_file_gets_its_verdicts_and_state_counts() {
    let mut judge = Judge::default();
    for row in cases("chessman.tsv") {
        let (start, target) = (strip(&row[0]).counts(), strip(&row[1]).counts());
        assert_eq!(judge.verdict(start, target).is_ok(), row[2] == "YES", "{row:?}");
        assert_eq!(Reach::of(start).verdict(target), judge.verdict(start, target));
        assert_eq!(Reach::of(start).states().len().to_string(), row[3], "{row:?}");
    }
}

#[test]
fn all_questions_give_the_known_tallies() {
    let (mut judge, states) = (Judge::default(), states_of_strips());
    let mut tallies = [0; 7];
    for &start in &states {
        let mut reached = 0;
        for &target in &states {
            let verdict = judge.verdict(start, target);
            reached += usize::from(verdict.is_ok());
            tallies[match verdict {
                Ok(()) => 0,
                Err(Reason::MoreChessmen { .. }) => 1,
                Err(Reason::Remainder { .. }) => 2,
                Err(Reason::TooFewCaptures { .. }) => 3,
                Err(Reason::Stuck { .. }) => 4,
                Err(Reason::LastChessman { .. }) => 5,
                Err(Reason::Unlisted { .. }) => 6,
            }] += 1;
        }
        // So no reason that skips the search ever denies a state that the search finds.
        let searched = Reach::of(start);
        assert_eq!(
            reached,
            searched.states().iter().filter(|&&state| Strip::can_hold(state)).count()
        );
    }
    assert_eq!(tallies, [1_948_916, 12_675_804, 11_358_429, 889_185, 170, 1_032, 320]);
}

#[test]
fn each_reason_gives_the_numbers_of_its_case() {
    for (start, target, words) in [
        ([0, 1, 0, 0], [1, 0, 0, 1], "The target has 2 chessmen and the start has 1."),
        ([1, 1, 1, 0], [0, 0, 1, 0], "The start scores 8 and the target 4, which leave 3 and 4"),
        (
            [5, 1, 0, 0],
            [0, 6, 0, 0],
            "by -5, and lane 1's lead over lane 3 by 5. A capture changes them by (2, 1) or by (-1, 2), \
             or by the opposite, and (-5, 5) is -1 × (2, 1) + 3 × (-1, 2). That takes at least 4 captures.",
        ),
        ([5, 0, 0, 0], [1, 0, 1, 0], "stay (5, 0, 0, 0) and never become (1, 0, 1, 0)"),
        ([1, 0, 1, 0], [0, 0, 0, 0], "The target is empty and the start has 2 chessmen."),
    ] {
        let reason = Judge::default().verdict(Counts(start), Counts(target)).unwrap_err();
        assert!(reason.to_string().contains(words), "{reason}");
    }
}

#[test]
fn each_state_has_a_way_back_to_the_start() {
    let start = Counts([4, 2, 5, 1]);
    let reach = Reach::of(start);
    assert_eq!((reach.way_to(start), reach.way_to(Counts([8, 8, 7, 7]))), (vec![start], vec![]));
    for &state in &reach.states()[1..] {
        let way = reach.way_to(state);
        let [.., before, last] = way[..] else { panic!("{way:?}") };
        assert_eq!((way[0], last), (start, state));
        assert_eq!(reach.way_to(before), way[..way.len() - 1]);
        let changed: u8 = (0..4).map(|lane| before.0[lane].abs_diff(state.0[lane])).sum();
        let step = (before.rule_to(state), before.total() - state.total(), changed);
        assert!(matches!(step, (Rule::Flip, 0, 4) | (Rule::Capture, 1, 3)));
    }
}

#[test]
fn no_reachable_strip_is_nearer_than_the_nearest() {
    /// Whether changing at most `changes` cells from `first` on makes `target` reachable.
    fn mendable(reach: &Reach, target: Strip, first: usize, changes: usize) -> bool {
        let changed = |cell| target.with(cell, !target.has(cell));
        reach.contains(target.counts())
            || changes > 0
                && (first..=30).any(|cell| mendable(reach, changed(cell), cell + 1, changes - 1))
    }
    let mut random = Random::new(5);
    for round in 0..200 {
        let (start, target) =
            (random_strip(&mut random, round % 60), random_strip(&mut random, 20));
        let reach = Reach::of(start.counts());
        let nearest = reach.nearest(target, start).unwrap();
        assert!(reach.contains(nearest.counts()));
        if let Some(fewer) = nearest.differences(target).len().checked_sub(1) {
            assert!(!mendable(&reach, target, 1, fewer.min(3)), "{start} {target}");
        }
    }
}
