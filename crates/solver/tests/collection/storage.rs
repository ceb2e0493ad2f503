//! The stored forms of grids and keys, which later versions must still read.

use proptest::prelude::*;
use samedoku_solver::collection::{Damage, KeyKind};

use super::*;
use samedoku_testing::{grids, seeded, shifted_rows};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn grids_and_their_marks_survive_storage(grids in prop::collection::vec(grids(), 2..6)) {
        let mut block = block(&grids);
        block.set_aside(1);
        let loaded = Block::from_bytes(block.as_bytes()).unwrap();
        prop_assert_eq!(loaded.grids().collect::<Vec<_>>(), grids);
        prop_assert_eq!([0, 1, 2].map(|index| loaded.is_set_aside(index)), [false, true, false]);
    }
}

#[test]
fn the_stored_form_is_fixed() {
    let mut block = block(&[Grid::EMPTY.with(0, 1).with(1, 2).with(3, 9).with(80, 7)]);
    block.set_aside(0);
    let mut expected = [0; 41];
    (expected[0], expected[1], expected[40]) = (0x21, 0x90, 0x17);
    assert_eq!(block.as_bytes(), expected);
}

#[test]
fn keys_are_fixed() {
    let puzzle = shifted_rows().with(40, 0);
    assert_eq!(KeyKind::Form.of(&Grid::EMPTY), 0xbd5f_a5e9_198d_6f03);
    assert_eq!(KeyKind::Solution.of(&puzzle), 0xfe0f_687c_4b4f_8414);
    assert_eq!(KeyKind::Solution.of(&puzzle), KeyKind::Form.of(&shifted_rows()));
    assert_eq!(KeyKind::Solution.of(&Grid::EMPTY), KeyKind::NONE);

    let mut block = block(&[Grid::EMPTY]);
    block.fill_keys(KeyKind::Form, 1);
    assert_eq!(block.key_bytes(KeyKind::Form), KeyKind::Form.of(&Grid::EMPTY).to_le_bytes());
}

#[test]
fn damage_is_named() {
    let with = |place: usize, byte| {
        let mut bytes = [0; 82];
        bytes[place] = byte;
        Block::from_bytes(&bytes).err()
    };
    assert_eq!(with(0, 0x0a), Some(Damage::Value(1)));
    assert_eq!(with(50, 0xa0), Some(Damage::Value(2)));
    assert_eq!(with(81, 0x20), Some(Damage::Value(2)));
    assert_eq!(with(81, 0x19), None);
    assert_eq!(Block::from_bytes(&[0; 42]).err(), Some(Damage::Length(42)));
    for bytes in [8, 17, 24] {
        let result = block(&[Grid::EMPTY; 2]).load_keys(KeyKind::Form, &vec![1; bytes]);
        assert_eq!(result, Err(Damage::Keys { bytes, grids: 2 }));
    }
}

#[test]
fn keys_are_filled_in_slices_and_stay_with_their_grids() {
    let grids = [10, 20, 30].map(|givens| valid_grid(givens, &mut Random::new(1)));
    let keys = grids.map(|grid| KeyKind::Form.of(&grid));
    let mut source = block(&grids);
    assert!(!source.fill_keys(KeyKind::Form, 2));
    assert_eq!(source.keys(KeyKind::Form), &keys[..2]);

    // Once a grid comes without its key, later keys would stand in the wrong places.
    let mut copy = Block::default();
    for range in [1..2, 2..3, 0..1] {
        copy.append(&source, range);
    }
    assert_eq!(copy.keys(KeyKind::Form), &keys[1..2]);
    assert!(copy.fill_keys(KeyKind::Form, 2));
    assert_eq!(copy.keys(KeyKind::Form), [keys[1], keys[2], keys[0]]);
}

#[test]
fn a_grid_added_after_a_search_is_searched_too() {
    let search = Search::new(near(1), block(&[Grid::EMPTY]));
    let mut block = block(&[Grid::EMPTY]);
    block.prepare();
    block.push(&Grid::EMPTY.with(4, 4));
    assert_eq!(Scan::new(&search, &block, 0).finish(&search, &block).len(), 2);
}
