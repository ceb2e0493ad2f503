//! Figures that many setters draw, and that therefore prove nothing.

use samedoku_puzzle::{Both, Class, Clue, Disguise, Figure, Point, Puzzle, Size};

/// The givens and the figures of one puzzle that are stock.
pub(super) struct Stock {
    cells: Vec<usize>,
    figures: Vec<Figure>,
}

impl Stock {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (size, figures) = (puzzle.size(), puzzle.figures());
        let patches = figures.iter().filter(|figure| figure.class == Class::Patch);
        let shaded: Vec<Point> = patches.flat_map(|patch| patch.place.points()).copied().collect();
        let is_shaded = |&cell: &usize| shaded.contains(&Point::of_cell(cell, size));
        let in_shaded_units = cells_of_units(puzzle, |unit| unit.iter().all(is_shaded));
        let is_stock = |figure: &&Figure| match figure.class {
            Class::Patch if cells(figure, size).all(|cell| in_shaded_units.contains(&cell)) => true,
            Class::Line if crosses_the_grid(figure, size) => true,
            Class::Mark => is_label(figure, &figures, size),
            Class::Outside => false,
            _ => figure.text.is_empty() && has_every_image(figure, &figures, size),
        };
        // In a full grid every unit is filled, and none of them is a figure.
        let is_sparse = 3 * puzzle.given_count() <= size.cells();
        let is_filled = |unit: &[usize]| unit.iter().all(|&cell| puzzle.givens()[cell] != 0);
        Self {
            cells: cells_of_units(puzzle, |unit| is_sparse && is_filled(unit)),
            figures: figures.iter().filter(is_stock).cloned().collect(),
        }
    }

    /// The number of givens and clues that it holds.
    pub fn count(&self) -> usize {
        self.cells.len() + self.figures.len()
    }

    /// The puzzle's clues that are stock.
    pub fn clues_in(&self, puzzle: &Puzzle) -> Vec<Clue> {
        puzzle.clues().iter().filter(|it| self.figures.contains(&it.figure())).cloned().collect()
    }

    pub fn taken_from(&self, puzzle: &Puzzle) -> Puzzle {
        let mut parts = puzzle.to_parts();
        self.cells.iter().for_each(|&cell| parts.givens[cell] = 0);
        parts.clues.retain(|clue| !self.figures.contains(&clue.figure()));
        Puzzle::new(parts).expect("a puzzle with fewer clues is still sound")
    }
}

/// Two puzzles that are lined up, without what is stock in either.
pub(super) fn without_stock(puzzles: &Both<Puzzle>) -> Both<Puzzle> {
    let Both { original, suspect } = puzzles.as_ref().map(Stock::of);
    puzzles.as_ref().map(|puzzle| suspect.taken_from(&original.taken_from(puzzle)))
}

fn cells(figure: &Figure, size: Size) -> impl Iterator<Item = usize> {
    figure.place.points().iter().filter_map(move |point| point.cell(size))
}

/// The cells of the rows, columns, diagonals and regions that are `chosen`.
fn cells_of_units(puzzle: &Puzzle, chosen: impl Fn(&[usize]) -> bool) -> Vec<usize> {
    let (size, side) = (puzzle.size(), puzzle.size().side());
    let lines = (0..side).flat_map(|line| [(line * side, 1), (line, side)]);
    let straight = lines.chain([(0, side + 1), (side - 1, side - 1)]);
    let straight = straight.map(|(first, step)| (first..).step_by(step).take(side).collect());
    let regions = puzzle.regions().groups().into_iter();
    let regions =
        regions.map(|points| points.iter().filter_map(|point| point.cell(size)).collect());
    let units = straight.chain(regions).filter(|unit: &Vec<usize>| chosen(unit));
    let mut cells: Vec<usize> = units.flatten().collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// Whether it is a plain straight line from one side to the other, such as a drawn diagonal.
fn crosses_the_grid(line: &Figure, size: Size) -> bool {
    let steps = line.place.steps();
    let is_straight =
        steps.array_windows().all(|[[a, b], [c, d]]| a.offset_to(*b) == c.offset_to(*d));
    is_straight && line.place.points().is_empty() && steps.len() + 1 >= size.side()
}

/// Whether it is one of the marks along a side that count its lines, as 1 to 9 or A to I do.
fn is_label(mark: &Figure, figures: &[Figure], size: Size) -> bool {
    let Some(&at) = mark.place.points().first().filter(|it| !it.is_inside(size)) else {
        return false;
    };
    let is_above_or_below = !(0..=size.span()).contains(&at.row);
    let place_and_count = |other: &Figure| {
        let point = other.place.points().first().filter(|_| other.class == Class::Mark)?;
        let (is_beside, place) = match is_above_or_below {
            true => (point.row == at.row, point.column),
            false => (point.column == at.column, point.row),
        };
        let number = other.text.trim_start_matches(char::is_alphabetic).parse().ok();
        let letter = || other.text.parse::<char>().ok().map(|it| i64::from(u32::from(it)));
        is_beside.then(|| Some((place, number.or_else(letter)?)))?
    };
    let mut side = Vec::from_iter(figures.iter().filter_map(place_and_count));
    side.sort_unstable();
    let counts_by =
        |step| side.array_windows().all(|[one, next]| one.1.checked_add(step) == Some(next.1));
    side.len() == size.side() && (counts_by(1) || counts_by(-1))
}

/// Whether all its turns and mirror images are there too, as with windows or a chessboard.
fn has_every_image(figure: &Figure, sorted: &[Figure], size: Size) -> bool {
    let is_there = |image: Figure| sorted.binary_search(&image).is_ok();
    Disguise::symmetries(size).iter().all(|it| it.move_figure(figure).is_some_and(is_there))
}
