use std::collections::BTreeSet;

use samedoku_solver::chessman::{Board, Counts, Picture, Place, Reach, Scene, solve};

use crate::strip;

fn draw(start: [u8; 4], target: [u8; 4], width: u16) -> Picture {
    let (reach, target) = (&Reach::of(Counts(start)), Counts(target));
    Scene { reach, target, way: &reach.way_to(target), stands_out: &|_| true, width }.draw()
}

#[test]
fn every_state_has_a_place_of_its_own_in_its_layer() {
    for start in [[8, 8, 7, 7], [4, 2, 5, 1], [1, 1, 1, 1], [0; 4]] {
        for width in [280, 700] {
            let places = draw(start, [1, 1, 0, 0], width).places;
            let points: BTreeSet<_> = places.iter().map(|place| (place.x, place.y)).collect();
            assert_eq!(points.len(), Reach::of(Counts(start)).states().len());
            assert!(points.iter().all(|&(x, _)| x < width));
            let layers: Vec<_> =
                places.chunk_by(|a, b| a.state.total() == b.state.total()).collect();
            for pair in layers.windows(2) {
                let lowest = pair[0].iter().map(|place| place.y).max();
                assert!(pair[0][0].state.total() > pair[1][0].state.total());
                assert!(pair[1].iter().all(|place| Some(place.y) > lowest));
            }
        }
    }
}

#[test]
fn a_point_finds_its_state() {
    let places = draw([4, 2, 5, 1], [0; 4], 700).places;
    for &place in &places {
        let found = Place::nearest(&places, i32::from(place.x) + 1, place.y.into());
        assert_eq!(found, Some(place));
    }
    assert_eq!(Place::nearest(&places, -100, 0), None);
}

#[test]
fn a_target_out_of_reach_is_marked_so_at_any_width() {
    for width in [0, 70, 700, u16::MAX] {
        assert!(draw([8, 8, 7, 7], [0; 4], width).svg.contains(">Target: out of reach<"));
        assert!(draw([8, 8, 7, 7], [1, 1, 0, 0], width).svg.contains(">Target<"));
    }
}

#[test]
fn the_states_along_some_moves_leave_out_the_slides() {
    let start = Board::from(strip("**"));
    let moves = solve(start, strip("..........*")).unwrap().moves;
    assert_eq!(moves.len(), 3);
    assert_eq!(start.states_along(&moves), [Counts([1, 1, 0, 0]), Counts([0, 0, 1, 0])]);
}
