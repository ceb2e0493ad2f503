use samedoku_puzzle::{DecodeError, Disguise, Puzzle};
use samedoku_solver::Random;
use samedoku_solver::sudoku::Grid;

use crate::samples::*;

#[test]
fn every_puzzle_comes_back_whole() {
    let nines = [Puzzle::default(), Puzzle::with_unread_clues(Grid::EMPTY.with(80, 9))];
    for puzzle in sizes().map(with_everything).chain(nines) {
        assert_eq!(Puzzle::decode(&puzzle.encode()), Ok(puzzle));
    }
}

#[test]
fn version_1_stays_as_it_is() {
    let bytes = b"\x01\x09\x01\x50\x07\x00\x01\x0bkiller-cage\x00\x01\x02\x01\x01\x01\x03\x00\x0215\x00\x00\x00\x00";
    let killer = with_clues(NINE, [cage(&[11, 12], "15")]).with_given(80, 7);
    assert_eq!(killer.encode(), bytes);
    assert_eq!(Puzzle::decode(bytes), Ok(killer));
}

#[test]
fn cut_or_newer_bytes_are_refused() {
    let bytes = with_everything(NINE).encode();
    assert!((0..bytes.len()).all(|end| Puzzle::decode(&bytes[..end]) == Err(DecodeError::Damaged)));
    assert_eq!(Puzzle::decode(&[&[4], &bytes[1..]].concat()), Err(DecodeError::Unknown));
}

#[test]
fn changed_bytes_give_an_error_or_a_sound_puzzle() {
    let (sound, mut random) = (with_everything(NINE).encode(), Random::new(7));
    let mut accepted = 0;
    for _ in 0..1500 {
        let mut bytes = sound.clone();
        bytes[random.below(sound.len())] = random.below(256) as u8;
        let Ok(puzzle) = Puzzle::decode(&bytes) else { continue };
        accepted += 1;
        assert!(Disguise::symmetry(puzzle.size(), true, true, false).apply(&puzzle).is_some());
        assert!(puzzle.clues().iter().all(|clue| !clue.words(puzzle.size()).is_empty()));
    }
    assert!((1..1500).contains(&accepted));
}
