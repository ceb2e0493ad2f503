//! Made-up variants that have one solution, and what thieves make of them.

use samedoku_constraints::{Answer, Budget, Solving};
use samedoku_puzzle::{Clue, ClueKind, Disguise, Parts, Point, Puzzle, Regions, Rule, Size};
use samedoku_solver::Random;

use crate::variants::{self, shuffled, walks};

const TRIES: usize = 20_000;

fn answer(puzzle: &Puzzle) -> Answer {
    Solving::new(puzzle, Budget(50_000)).finish().answer()
}

/// The one solution of a puzzle.
pub fn solved(puzzle: &Puzzle) -> Vec<u8> {
    Solving::new(puzzle, Budget::AMPLE).finish().only_fit().expect("a proper puzzle").into()
}

/// A full grid with the usual boxes, lying or upright, as an answer page prints it.
pub fn answer_page(digits: &[u8]) -> Puzzle {
    let size = variants::size(digits.len().isqrt());
    let lying = Puzzle::new(Parts { givens: digits.into(), ..Parts::new(size) }).unwrap();
    let regions = Disguise::symmetry(size, true, false, false).apply(&lying).unwrap().regions();
    let upright = Puzzle::new(Parts { regions, ..lying.to_parts() }).unwrap();
    if upright.is_solved_by(digits) { upright } else { lying }
}

/// An empty jigsaw that has solutions: boxes that have traded some cells with equal digits.
pub fn jigsaw_layout(size: Size, random: &mut Random) -> Puzzle {
    let (digits, boxes) = (any_solution(size, random), Regions::usual(size));
    let mut labels = Vec::from_iter((0..size.cells()).map(|cell| boxes.of(cell)));
    for _ in 0..size.side().pow(2) {
        let [one, other] = [0, 1].map(|_| random.below(size.cells()));
        if digits[one] == digits[other] {
            labels.swap(one, other);
        }
    }
    let regions = Regions::from_labels(size, |cell| labels[cell]);
    Puzzle::new(Parts { regions, ..Parts::new(size) }).unwrap()
}

/// A solution that no formula made, at any size that has boxes.
pub fn any_solution(size: Size, random: &mut Random) -> Vec<u8> {
    let mut digits = variants::solution(size, random);
    for _ in 0..if size.side() > 9 { 40 * size.side() } else { 0 } {
        trade(&mut digits, &Regions::usual(size), usize::MAX, random);
    }
    digits
}

/// The solution with four or six cells swapped, which no rule of a plain grid fixes.
pub fn nudged(solution: &[u8], random: &mut Random) -> Vec<u8> {
    let (mut digits, boxes) = (solution.to_vec(), answer_page(solution).regions());
    assert!((0..TRIES).any(|_| trade(&mut digits, &boxes, 3, random)), "nothing can be swapped");
    digits
}

/// Swaps some cells between two lines of a band, unless that takes more than `most` of each.
fn trade(digits: &mut [u8], boxes: &Regions, most: usize, random: &mut Random) -> bool {
    let side = digits.len().isqrt();
    let (height, width) = boxes.box_shape().unwrap();
    let (band, across, along) = [(height, side, 1), (width, 1, side)][random.below(2)];
    let one = random.below(side);
    let other = one - one % band + (one % band + 1 + random.below(band - 1)) % band;
    let cell = |line: usize, place: usize| line * across + place * along;
    let mut places = vec![random.below(side)];
    loop {
        let coming = digits[cell(other, places[places.len() - 1])];
        match (0..side).find(|&place| digits[cell(one, place)] == coming).unwrap() {
            place if place == places[0] => break,
            place => places.push(place),
        }
    }
    if places.len() <= most {
        places.iter().for_each(|&place| digits.swap(cell(one, place), cell(other, place)));
    }
    places.len() <= most
}

/// The puzzle with random givens added until it has one solution.
pub fn completed(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    let (mut puzzle, size) = (puzzle.clone(), puzzle.size());
    for _ in 0..TRIES {
        let cell = random.below(size.cells());
        let fuller = puzzle.clone().with_given(cell, 1 + random.below(size.side()) as u8);
        match answer(&fuller) {
            Answer::One(_) => return fuller,
            Answer::Several => puzzle = fuller,
            Answer::None | Answer::Unknown(_) => {}
        }
    }
    panic!("no solution was found");
}

/// The puzzle with the givens of this solution that it needs, and at least so many.
pub fn dug(puzzle: &Puzzle, solution: &[u8], fewest: usize, random: &mut Random) -> Puzzle {
    let full = Puzzle::new(Parts { givens: solution.into(), ..puzzle.to_parts() }).unwrap();
    shuffled(solution.len(), random).into_iter().fold(full, |puzzle, cell| {
        let thinner = puzzle.clone().with_given(cell, 0);
        let is_proper = || matches!(answer(&thinner), Answer::One(_));
        if puzzle.given_count() > fewest && is_proper() { thinner } else { puzzle }
    })
}

/// A plain puzzle with this one solution: a third of the cells at 9×9, and nearly half at 16×16.
pub fn plain(solution: &[u8], random: &mut Random) -> Puzzle {
    let cells = solution.len();
    let fewest = if cells > 81 { cells * 4 / 10 + random.below(cells / 10) } else { cells / 3 };
    dug(&answer_page(solution), solution, fewest, random)
}

fn cage(cells: &[Point], solution: &[u8]) -> Clue {
    let size = variants::size(solution.len().isqrt());
    let sum: usize = cells.iter().map(|it| usize::from(solution[it.cell(size).unwrap()])).sum();
    Clue::new(ClueKind::KILLER_CAGE, cells.iter().copied()).with_text(&sum.to_string())
}

/// A killer with this one solution. It gets givens where its cages are not enough.
pub fn caged(solution: &[u8], random: &mut Random) -> Puzzle {
    let size = variants::size(solution.len().isqrt());
    // Cells in a walk of three see one another, or are parted where they repeat a digit.
    let digit = |point: &Point| solution[point.cell(size).unwrap()];
    let parts = |walk: &Vec<Point>| match walk[..] {
        [first, middle, last] if digit(&first) == digit(&last) => {
            vec![vec![first, middle], vec![last]]
        }
        _ => vec![walk.clone()],
    };
    let clues =
        walks(size, 3, random).iter().flat_map(parts).map(|it| cage(&it, solution)).collect();
    let mut killer =
        Puzzle::new(Parts { clues, regions: answer_page(solution).regions(), ..Parts::new(size) })
            .unwrap();
    assert!(killer.is_solved_by(solution));
    while !matches!(answer(&killer), Answer::One(_)) {
        killer = with_givens(&killer, solution, size.side() / 4, random);
    }
    killer
}

/// The puzzle with so many more givens of its solution.
pub fn with_givens(puzzle: &Puzzle, solution: &[u8], count: usize, random: &mut Random) -> Puzzle {
    let empty = shuffled(solution.len(), random).into_iter().filter(|&it| puzzle.givens()[it] == 0);
    empty.take(count).fold(puzzle.clone(), |fuller, cell| fuller.with_given(cell, solution[cell]))
}

/// The killer with each of its larger cages cut in two.
pub fn with_cages_split(killer: &Puzzle, solution: &[u8]) -> Puzzle {
    let halves = |clue: &Clue| {
        let cells = clue.points();
        let half = if cells.len() > 2 { cells.len().div_ceil(2) } else { 2 };
        Vec::from_iter(cells.chunks(half).map(|half| cage(half, solution)))
    };
    let clues = killer.clues().iter().flat_map(halves).collect();
    Puzzle::new(Parts { clues, ..killer.to_parts() }).unwrap()
}

/// A stranger on the very same layout, whose givens and sums come from another of its solutions.
pub fn refilled(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    let mut parts = puzzle.to_parts();
    let clues = parts.clues.iter().map(|clue| clue.clone().with_text("")).collect();
    let layout = Parts { givens: vec![0; parts.givens.len()], clues, ..parts.clone() };
    let solution = solved(&completed(&Puzzle::new(layout).unwrap(), random));
    parts
        .givens
        .iter_mut()
        .zip(&solution)
        .for_each(|(given, digit)| *given = (*given).min(1) * digit);
    parts.clues.iter_mut().for_each(|clue| *clue = cage(clue.points(), &solution));
    Puzzle::new(parts).unwrap()
}

/// Whether digits solve a killer, a jigsaw, a diagonal or a plain puzzle. This shares no code with
/// the meanings or the solver.
pub fn obeys(puzzle: &Puzzle, digits: &[u8]) -> bool {
    let (size, side, regions) = (puzzle.size(), puzzle.size().side(), puzzle.regions());
    let cages: Vec<Vec<usize>> = (puzzle.clues().iter())
        .map(|clue| clue.points().iter().map(|point| point.cell(size).unwrap()).collect())
        .collect();
    let see = |a: usize, b: usize| {
        let both = |holds: &dyn Fn(usize) -> bool| holds(a) && holds(b);
        a / side == b / side
            || a % side == b % side
            || regions.of(a).is_some() && regions.of(a) == regions.of(b)
            || puzzle.rules().has(Rule::FallingDiagonal) && both(&|it| it / side == it % side)
            || puzzle.rules().has(Rule::RisingDiagonal)
                && both(&|it| it / side + it % side == side - 1)
            || cages.iter().any(|cage| both(&|it| cage.contains(&it)))
    };
    let adds_up = |(clue, cells): (&Clue, &Vec<usize>)| {
        let sum: usize = cells.iter().map(|&cell| usize::from(digits[cell])).sum();
        clue.kind() == ClueKind::KILLER_CAGE && clue.text() == sum.to_string()
    };
    (0..size.cells()).all(|cell| {
        (1..=side as u8).contains(&digits[cell])
            && [0, digits[cell]].contains(&puzzle.givens()[cell])
            && (0..cell).all(|other| digits[other] != digits[cell] || !see(cell, other))
    }) && puzzle.clues().iter().zip(&cages).all(adds_up)
}
