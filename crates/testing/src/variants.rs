//! Made-up variants of any size, and a check of a disguise that shares no code with the model's.

use samedoku_puzzle::{
    Clue, ClueKind, Disguise, Figure, Parts, Point, Puzzle, Regions, Rule, Rules, Size,
};
use samedoku_solver::Random;

/// The sorts of puzzle that [`variant`] makes. They differ in the disguises that they allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// Nothing but givens.
    Plain,
    /// Cages with sums that cover the grid.
    Killer,
    /// Givens, and a few thermometers and dots, which leave some seams free.
    Lines,
    /// Givens, and odd and even cells, which bind no seam.
    Parity,
    /// Givens, and a palindrome, which allows any relabelling.
    Palindrome,
    /// Givens, and one diagonal.
    Diagonal,
    /// Givens, and irregular regions.
    Jigsaw,
}

impl Sort {
    pub const ALL: [Self; 7] = [
        Self::Plain,
        Self::Killer,
        Self::Lines,
        Self::Parity,
        Self::Palindrome,
        Self::Diagonal,
        Self::Jigsaw,
    ];
}

pub fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

/// A grid that obeys the usual rules. Above 9×9 it is a [`cyclic_solution`].
pub fn solution(size: Size, random: &mut Random) -> Vec<u8> {
    if size.side() > 9 {
        return cyclic_solution(size, random);
    }
    let mut cells = Vec::new();
    assert!(fill(&mut cells, &Regions::usual(size), random));
    cells
}

/// The grid whose rows are shifts of one another, with its lines and digits shuffled.
pub fn cyclic_solution(size: Size, random: &mut Random) -> Vec<u8> {
    let (side, regions) = (size.side(), Regions::usual(size));
    let (height, width) = regions.box_shape().unwrap_or((1, side));
    let mut order = |band: usize| {
        let bands = shuffled(side / band, random).into_iter();
        let lines = bands.map(|first| (first * band, shuffled(band, random)));
        lines.flat_map(|(first, lines)| lines.into_iter().map(move |line| first + line)).collect()
    };
    let [rows, columns, digits]: [Vec<usize>; 3] = [order(height), order(width), order(side)];
    let at = |row: usize, column: usize| (row % height * width + row / height + column) % side;
    (0..size.cells())
        .map(|cell| digits[at(rows[cell / side], columns[cell % side])] as u8 + 1)
        .collect()
}

fn fill(cells: &mut Vec<u8>, regions: &Regions, random: &mut Random) -> bool {
    let (cell, side) = (cells.len(), regions.size().side());
    let sees = |other: usize| {
        let in_region = regions.of(cell).is_some() && regions.of(cell) == regions.of(other);
        in_region || other / side == cell / side || other % side == cell % side
    };
    cell == side * side
        || shuffled(side, random).into_iter().any(|digit| {
            cells.truncate(cell);
            let is_free = !(0..cell).any(|other| cells[other] == digit as u8 + 1 && sees(other));
            cells.push(digit as u8 + 1);
            is_free && fill(cells, regions, random)
        })
}

pub(crate) fn shuffled(count: usize, random: &mut Random) -> Vec<usize> {
    let mut numbers: Vec<usize> = (0..count).collect();
    random.shuffle(&mut numbers);
    numbers
}

/// So many cells, at random, of a [`cyclic_solution`].
pub fn cyclic_dig(size: Size, givens: usize, random: &mut Random) -> Puzzle {
    let mut cells = cyclic_solution(size, random);
    shuffled(size.cells(), random)[givens..].iter().for_each(|&cell| cells[cell] = 0);
    Puzzle::new(Parts { givens: cells, ..Parts::new(size) }).unwrap()
}

/// Walks of up to `longest` cells that cover the grid.
pub(crate) fn walks(size: Size, longest: usize, random: &mut Random) -> Vec<Vec<Point>> {
    let mut free: Vec<Point> =
        shuffled(size.cells(), random).into_iter().map(|cell| Point::of_cell(cell, size)).collect();
    let mut all = Vec::new();
    while let Some(start) = free.pop() {
        let mut walk = vec![start];
        for _ in 0..1 + random.below(longest - 1) {
            let last = walk[walk.len() - 1];
            let is_next = |cell: &Point| matches!(last.offset_to(*cell), [0, 2 | -2] | [2 | -2, 0]);
            walk.extend(free.iter().position(is_next).map(|index| free.remove(index)));
        }
        all.push(walk);
    }
    all
}

/// A puzzle of this sort. It need not have one solution.
pub fn variant(sort: Sort, size: Size, random: &mut Random) -> Puzzle {
    let mut parts = Parts::new(size);
    let (walks, side) = (walks(size, 4, random), size.side());
    let mut long = walks.iter().filter(|walk| walk.len() > 1);
    if sort != Sort::Killer {
        shuffled(size.cells(), random)[..size.cells() / 3]
            .iter()
            .for_each(|&cell| parts.givens[cell] = 1);
    }
    let cage = |walk: &Vec<Point>| Clue::new(ClueKind::KILLER_CAGE, walk.clone());
    let parity =
        |walk: &Vec<Point>| Clue::new([ClueKind::ODD, ClueKind::EVEN][walk.len() % 2], [walk[0]]);
    match sort {
        Sort::Plain => {}
        Sort::Killer => parts.clues = walks.iter().map(cage).collect(),
        Sort::Lines => {
            let thermometers =
                long.by_ref().take(side / 3).map(|it| Clue::line(ClueKind::THERMOMETER, it));
            parts.clues = thermometers.collect();
            let edge = |it: &Vec<Point>| it[0].shifted(it[0].offset_to(it[1]).map(|way| way / 2));
            parts
                .clues
                .extend(long.next().map(|walk| Clue::new(ClueKind::WHITE_DOT, [edge(walk)])));
        }
        Sort::Parity => parts.clues = walks.iter().take(side).map(parity).collect(),
        Sort::Palindrome => {
            parts.clues.extend(long.next().map(|it| Clue::line(ClueKind::PALINDROME, it)))
        }
        Sort::Diagonal => parts.rules = Rules::new([Rule::FallingDiagonal], ""),
        Sort::Jigsaw => {
            let snake = |cell: usize| {
                if (cell / side).is_multiple_of(2) {
                    cell
                } else {
                    cell / side * side + side - 1 - cell % side
                }
            };
            let shift = 1 + random.below(side - 1);
            parts.regions =
                Regions::from_labels(size, |cell| Some((snake(cell) + shift) / side % side));
        }
    }
    refilled(&Puzzle::new(parts).unwrap(), random)
}

/// A stranger on the same layout: the givens and the cages' sums come from another solution.
pub fn refilled(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    let (size, mut parts) = (puzzle.size(), puzzle.to_parts());
    let solved = solution(size, random);
    parts
        .givens
        .iter_mut()
        .zip(&solved)
        .for_each(|(given, digit)| *given = (*given).min(1) * digit);
    for clue in parts.clues.iter_mut().filter(|clue| clue.kind() == ClueKind::KILLER_CAGE) {
        let cells = clue.points().iter().filter_map(|point| point.cell(size));
        let sum: usize = cells.map(|cell| usize::from(solved[cell])).sum();
        *clue = clue.clone().with_text(&sum.to_string());
    }
    Puzzle::new(parts).unwrap()
}

/// The puzzle with so many different clues given another value, or removed where they have none.
pub fn with_changes(puzzle: &Puzzle, count: usize, random: &mut Random) -> Puzzle {
    let (mut parts, side) = (puzzle.to_parts(), puzzle.size().side());
    let filled: Vec<usize> = (0..side * side).filter(|&cell| parts.givens[cell] != 0).collect();
    let mut chosen = shuffled(filled.len() + parts.clues.len(), random);
    chosen.truncate(count);
    chosen.sort_unstable();
    for index in chosen.into_iter().rev() {
        if let Some(given) = filled.get(index).map(|&cell| &mut parts.givens[cell]) {
            *given = ((usize::from(*given) + random.below(side - 1)) % side) as u8 + 1;
            continue;
        }
        let clue = parts.clues.remove(index - filled.len());
        let next = clue.text().parse().map(|value: u32| clue.with_text(&(value + 1).to_string()));
        parts.clues.extend(next);
    }
    Puzzle::new(parts).unwrap()
}

/// The same puzzle with its clues in another order, and its lines drawn from their other ends
/// where the direction means nothing.
pub fn stored_otherwise(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    let mut parts = puzzle.to_parts();
    random.shuffle(&mut parts.clues);
    for clue in &mut parts.clues {
        let bare = Clue::new(clue.kind(), clue.points().iter().rev().copied());
        let backwards = clue.paths().iter().rev().fold(bare, |clue, path| {
            clue.with_path(&path.iter().rev().copied().collect::<Vec<_>>())
        });
        let backwards = backwards.with_text(clue.text()).with_style(clue.style());
        if backwards.fits(puzzle.size()) && backwards.figure() == clue.figure() {
            *clue = backwards;
        }
    }
    Puzzle::new(parts).unwrap()
}

/// Whether the lists of `disguise` take each given, region and clue of `from` to one of `to`.
pub fn carries(disguise: &Disguise, from: &Puzzle, to: &Puzzle) -> bool {
    let (size, side) = (from.size(), from.size().side() as i8);
    let along = |order: &[u8], at: i8| {
        let centre =
            |line: i8| 2 * order.iter().position(|&it| it as i8 == line).unwrap() as i8 + 1;
        match at {
            _ if at > 0 && at < 2 * side => (centre((at + 1) / 2) + centre(at / 2 + 1)) / 2,
            _ if centre(1) == 1 => at,
            _ => 2 * side - at,
        }
    };
    let image = |point: Point| {
        let (row, column) = if disguise.transposes() {
            (point.column, point.row)
        } else {
            (point.row, point.column)
        };
        Point::new(along(disguise.rows(), row), along(disguise.cols(), column))
    };
    let place = |cell: usize| image(Point::of_cell(cell, size)).cell(size).unwrap();
    let name = |digit: u8| digit.checked_sub(1).map_or(0, |it| disguise.digits()[usize::from(it)]);
    let (regions, new_regions) = (from.regions(), to.regions());
    let rewrites = from.depends_on_values() && !disguise.digits().is_sorted();
    let figure = |clue: &Clue| {
        let figure = if rewrites { clue.reversed(&regions)?.figure() } else { clue.figure() };
        Some(Figure { place: figure.place.moved(|point| Some(image(point)))?, ..figure })
    };
    let mut figures: Vec<Figure> = from.clues().iter().filter_map(figure).collect();
    figures.sort_unstable();
    let keeps_regions = |(a, b): (usize, usize)| {
        (regions.of(a) == regions.of(b)) == (new_regions.of(place(a)) == new_regions.of(place(b)))
    };
    figures == to.figures()
        && (0..size.cells()).all(|cell| name(from.givens()[cell]) == to.givens()[place(cell)])
        && (0..size.cells()).flat_map(|a| (0..a).map(move |b| (a, b))).all(keeps_regions)
}
