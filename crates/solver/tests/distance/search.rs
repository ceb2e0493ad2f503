use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::distance::{Closest, distance, within};

use crate::support::{cases, grid};

fn checked(closest: Closest, p: &Grid, q: &Grid) -> usize {
    assert_eq!(closest.transform.apply(p).differences(q), closest.distance, "{p} {q}");
    closest.distance
}

#[test]
fn known_distances() {
    for case in cases("distance.tsv") {
        let (p, q, known) = (grid(&case[0]), grid(&case[1]), case[2].parse().unwrap());
        assert_eq!(checked(distance(&p, &q), &p, &q), known, "{case:?}");
        assert_eq!(checked(distance(&q, &p), &q, &p), known, "{case:?}");
        assert_eq!(checked(within(&p, &q, known).unwrap(), &p, &q), known, "{case:?}");
        assert!(known == 0 || within(&p, &q, known - 1).is_none(), "{case:?}");
    }
}
