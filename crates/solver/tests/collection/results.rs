//! Ranking and families.

use samedoku_solver::collection::{Ranking, families};

use super::*;

fn pair(a: usize, b: usize, distance: usize) -> Match {
    Match { a, b, distance, transform: Transform::IDENTITY, same_solution: None }
}

#[test]
fn a_ranking_keeps_the_strongest_in_any_order_of_arrival() {
    let shared = Match { same_solution: Some(true), ..pair(9, 9, 2) };
    let ranked =
        [pair(5, 6, 0), shared, pair(1, 7, 2), pair(1, 8, 2), pair(0, 1, 3), pair(0, 2, 24)];
    let mut random = Random::new(1);
    for limit in 0..=7 {
        let mut arriving = ranked;
        random.shuffle(&mut arriving);
        let mut ranking = Ranking::new(limit);
        arriving.chunks(2).for_each(|matches| ranking.add(matches.to_vec()));
        assert_eq!(ranking.best(), &ranked[..limit.min(6)]);
        assert_eq!((ranking.found(), ranking.is_capped()), (6, limit < 6));
    }
}

#[test]
fn families_follow_chains_of_matches() {
    let matches = [pair(70, 90, 0), pair(1, 5, 1), pair(30, 80, 2), pair(2, 5, 3), pair(80, 90, 4)];
    let found = families(&matches);
    let members: Vec<_> = found.iter().map(|family| family.members.clone()).collect();
    assert_eq!(members, [vec![30, 70, 80, 90], vec![1, 2, 5]]);
    assert_eq!(found[0].matches, [matches[0], matches[2], matches[4]]);
    assert_eq!(found[1].matches, [matches[1], matches[3]]);
    assert_eq!(families::<Transform>(&[]), []);
}
