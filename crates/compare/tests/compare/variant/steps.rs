use samedoku_compare::variant::{ClosestSearch, frames, random_disguise, steps};
use samedoku_puzzle::{Both, Disguise, Size};
use samedoku_solver::Random;
use samedoku_testing::variants::{Sort, variant, with_changes};

use super::plain::{disguised, puzzles};

#[test]
fn the_steps_make_up_the_disguise_and_tear_no_clue() {
    let mut random = Random::new(1);
    for puzzle in puzzles(&[5, 6, 9, 12].repeat(5), &mut random) {
        let disguise = random_disguise(&puzzle, &mut random);
        let way = steps(&puzzle, &disguise);
        let end = way.iter().try_fold(puzzle.clone(), |now, step| step.disguise.apply(&now));
        assert!(end.unwrap().is_drawn_like(&disguise.apply(&puzzle).unwrap()));
    }
}

#[test]
fn turns_and_mirrors_are_one_step_with_the_right_name() {
    let killer = variant(Sort::Killer, Size::CLASSIC, &mut Random::new(2));
    // Where the first two cells of the top row end up, counted from 0.
    let named = [
        ([8, 7], "Mirror left to right"),
        ([72, 73], "Mirror top to bottom"),
        ([80, 79], "Turn halfway round"),
        ([0, 9], "Transpose: rows become columns"),
        ([8, 17], "Turn a quarter clockwise"),
        ([72, 63], "Turn a quarter anticlockwise"),
        ([80, 71], "Mirror in the diagonal from the top right"),
    ];
    for (cells, name) in named {
        let moves_so = |it: &Disguise| cells.map(|cell| it.source_of(cell)) == [0, 1];
        let symmetry = Disguise::symmetries(Size::CLASSIC).into_iter().find(moves_so).unwrap();
        let words: Vec<String> =
            steps(&killer, &symmetry).into_iter().map(|it| it.instruction).collect();
        assert_eq!(words, [name]);
    }
}

#[test]
fn the_frames_end_at_the_suspect() {
    let mut random = Random::new(3);
    let all = puzzles(&[6, 6], &mut random);
    for (index, original) in all.iter().enumerate() {
        let near = disguised(&with_changes(original, 3, &mut random), &mut random);
        for suspect in [near, all[(index + 3) % all.len()].clone()] {
            let pair = Both::new(original.clone(), suspect);
            let way = frames(&pair, ClosestSearch::new(&pair).unwrap().finish().disguise());
            let end = &way.last().unwrap().puzzle;
            assert_eq!(
                (end.givens(), end.figures()),
                (pair.suspect.givens(), pair.suspect.figures())
            );
        }
    }
}
