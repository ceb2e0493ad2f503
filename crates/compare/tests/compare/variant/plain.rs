//! The definition, by trying every disguise; and the puzzles that the tests share.

use samedoku_compare::variant::random_disguise;
use samedoku_puzzle::{Both, Class, Disguise, Figure, FigurePlace, Point, Puzzle, Size};
use samedoku_solver::Random;
use samedoku_testing::variants::{Sort, size, stored_otherwise, variant};

/// One puzzle of each sort at each of these sizes.
pub fn puzzles(sides: &[usize], random: &mut Random) -> Vec<Puzzle> {
    let sorts = sides.iter().flat_map(|&side| Sort::ALL.map(|sort| (sort, size(side))));
    sorts.map(|(sort, size)| variant(sort, size, random)).collect()
}

pub fn disguised(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    stored_otherwise(&random_disguise(puzzle, random).apply(puzzle).unwrap(), random)
}

fn orders(count: usize) -> Vec<Vec<u8>> {
    (1..=count as u8).fold(vec![Vec::new()], |shorter, number| {
        let with = |order: &Vec<u8>, at| [&order[..at], &[number], &order[at..]].concat();
        shorter.iter().flat_map(|order| (0..=order.len()).map(move |at| with(order, at))).collect()
    })
}

/// Every allowed disguise of the puzzle.
fn all_disguises(puzzle: &Puzzle) -> Vec<Puzzle> {
    let (size, all) = (puzzle.size(), orders(puzzle.size().side()));
    let same = Disguise::identity(size).rows().to_vec();
    let with = |lists: [&Vec<u8>; 3]| {
        let [rows, columns, digits] = lists.map(Vec::clone);
        Disguise::new(false, rows, columns, digits).unwrap()
    };
    let mut found = vec![puzzle.clone()];
    found.extend(Disguise::symmetry(size, true, false, false).apply(puzzle));
    for list in 0..3 {
        let moves = all
            .iter()
            .map(|order| with(std::array::from_fn(|it| if it == list { order } else { &same })));
        let moves: Vec<Disguise> = moves
            .filter(|it| {
                found.iter().take(2).chain(found.last()).any(|puzzle| it.apply(puzzle).is_some())
            })
            .collect();
        found = found
            .iter()
            .flat_map(|puzzle| moves.iter().filter_map(|it| it.apply(puzzle)))
            .collect();
    }
    found
}

/// Each clue as its sort and place, and its value.
fn clues(puzzle: &Puzzle) -> Vec<((Option<Class>, FigurePlace), String)> {
    let size: Size = puzzle.size();
    let place = |points| FigurePlace::new(points, Vec::new());
    let givens = puzzle.givens().iter().enumerate().filter(|(_, digit)| **digit != 0);
    let givens = givens
        .map(|(cell, digit)| ((None, place(vec![Point::of_cell(cell, size)])), digit.to_string()));
    let regions =
        puzzle.regions().groups().into_iter().filter(|_| puzzle.regions().are_irregular());
    let regions = regions.map(|cells| ((None, place(cells)), String::new()));
    let drawn =
        |Figure { class, place, text, dark }| ((Some(class), place), format!("{text}{dark}"));
    givens.chain(regions).chain(puzzle.figures().into_iter().map(drawn)).collect()
}

/// The distance of two puzzles as they stand.
pub fn apart(one: &Puzzle, other: &Puzzle) -> usize {
    let (mut one, mut other) = (clues(one), clues(other));
    one.retain(|clue| other.iter().position(|it| it == clue).map(|at| other.remove(at)).is_none());
    let changed_or_removed = one.len();
    for (place, _) in one {
        other.iter().position(|it| it.0 == place).map(|at| other.remove(at));
    }
    changed_or_removed + other.len()
}

/// The least distance over every disguise that either puzzle allows.
pub fn distance(puzzles: &Both<Puzzle>) -> usize {
    let least = |Both { original, suspect }: Both<&Puzzle>| {
        let shapes = |puzzle: &Puzzle| puzzle.regions().box_shape();
        let fits =
            |it: &Puzzle| shapes(it).zip(shapes(suspect)).is_none_or(|(one, other)| one == other);
        all_disguises(original).into_iter().filter(fits).map(|it| apart(&it, suspect)).min()
    };
    least(puzzles.as_ref()).min(least(puzzles.as_ref().swapped())).unwrap()
}
