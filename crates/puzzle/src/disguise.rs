use arrayvec::ArrayVec;
use samedoku_solver::sudoku::Transform;
use serde::{Deserialize, Serialize};

use crate::kinds::spec::ClueFreedom;
use crate::{Class, Clue, Figure, Parts, Point, Puzzle, Regions, Rules, Seams, Size, Style};

/// The numbers 1 to n in some order. A search may hold a million, so none is on the heap.
type Order = ArrayVec<u8, 16>;

/// A [`Transform`] for a grid of any size, with the same convention and the same JSON.
///
/// Transposes first. Row `i` of the result is then row `rows[i]`, column `j` is column `cols[j]`,
/// and digit `d` becomes `digits[d]`, all counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Disguise {
    transpose: bool,
    rows: Order,
    cols: Order,
    digits: Order,
}

#[derive(Deserialize)]
struct Unchecked {
    transpose: bool,
    rows: Vec<u8>,
    cols: Vec<u8>,
    digits: Vec<u8>,
}

impl Disguise {
    /// The disguise with these lists, if each holds the numbers 1 to n once, for one [`Size`].
    pub fn new(transpose: bool, rows: Vec<u8>, cols: Vec<u8>, digits: Vec<u8>) -> Option<Self> {
        let side = Size::new(rows.len())?.side();
        let is_order = |list: &&Vec<u8>| {
            list.len() == side && (1..=side as u8).all(|number| list.contains(&number))
        };
        let [rows, cols, digits] = Some([&rows, &cols, &digits])
            .filter(|lists| lists.iter().all(is_order))?
            .map(|list| list.iter().copied().collect());
        Some(Self { transpose, rows, cols, digits })
    }

    /// Changes nothing.
    pub fn identity(size: Size) -> Self {
        Self::symmetry(size, false, false, false)
    }

    /// A turn or a mirror: transposes, then reverses the order of the rows, or of the columns.
    pub fn symmetry(size: Size, transpose: bool, reverse_rows: bool, reverse_cols: bool) -> Self {
        let [rows, cols, digits] =
            [reverse_rows, reverse_cols, false].map(|back| in_order(size, back));
        Self { transpose, rows, cols, digits }
    }

    /// The 8 turns and mirrors, the identity first.
    pub fn symmetries(size: Size) -> [Self; 8] {
        std::array::from_fn(|bits| {
            Self::symmetry(size, bits & 4 != 0, bits & 2 != 0, bits & 1 != 0)
        })
    }

    /// Moves nothing, and turns each digit d into n + 1 − d.
    pub fn reversal(size: Size) -> Self {
        Self { digits: in_order(size, true), ..Self::identity(size) }
    }

    /// The size of the grids that it fits.
    pub fn size(&self) -> Size {
        Size::new(self.rows.len()).expect("the length was checked when it was made")
    }

    /// Whether rows and columns are exchanged before anything else.
    pub fn transposes(&self) -> bool {
        self.transpose
    }

    /// The order of the rows, from 1.
    pub fn rows(&self) -> &[u8] {
        &self.rows
    }

    /// The order of the columns, from 1.
    pub fn cols(&self) -> &[u8] {
        &self.cols
    }

    /// What the digits 1 to n become.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The same as a 9×9 transform, if it is one.
    pub fn as_classic(&self) -> Option<Transform> {
        let nine = |list: &[u8]| <[u8; 9]>::try_from(list).ok();
        Some(Transform {
            transpose: self.transpose,
            rows: nine(&self.rows)?.try_into().ok()?,
            cols: nine(&self.cols)?.try_into().ok()?,
            digits: nine(&self.digits)?.try_into().ok()?,
        })
    }

    /// This disguise followed by `next`, unless their sizes differ.
    pub fn then(&self, next: &Self) -> Option<Self> {
        let (rows, cols) = self.orders_after(next.transpose);
        (self.size() == next.size()).then(|| Self {
            transpose: self.transpose != next.transpose,
            rows: picked(rows, &next.rows),
            cols: picked(cols, &next.cols),
            digits: picked(&next.digits, &self.digits),
        })
    }

    /// The disguise that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let (rows, cols) = self.orders_after(self.transpose);
        let [rows, cols, digits] = [rows, cols, &self.digits]
            .map(|list| (0..list.len() as i8).map(|line| new_line(list, line) as u8 + 1).collect());
        Self { transpose: self.transpose, rows, cols, digits }
    }

    /// A later transpose makes the row order a column order, and the reverse.
    fn orders_after(&self, transpose: bool) -> (&[u8], &[u8]) {
        if transpose { (&self.cols, &self.rows) } else { (&self.rows, &self.cols) }
    }

    /// The cell of the original that ends up in `cell` of the result.
    pub fn source_of(&self, cell: usize) -> usize {
        let side = self.rows.len();
        let [row, column] =
            [self.rows[cell / side], self.cols[cell % side]].map(|line| usize::from(line) - 1);
        if self.transpose { column * side + row } else { row * side + column }
    }

    /// The cells of a grid of its size, moved and relabelled. Empty ones stay empty.
    pub fn move_digits(&self, cells: &[u8]) -> Vec<u8> {
        let moved = |cell| match cells[self.source_of(cell)] {
            0 => 0,
            digit => self.digits[usize::from(digit) - 1],
        };
        (0..cells.len()).map(moved).collect()
    }

    /// Where a point ends up, unless it lies on a seam that is parted, or beyond a line that leaves
    /// the border.
    pub fn move_point(&self, point: Point) -> Option<Point> {
        let point = if self.transpose { Point::new(point.column, point.row) } else { point };
        Some(Point::new(moved(&self.rows, point.row)?, moved(&self.cols, point.column)?))
    }

    /// The figure in its new place, with its text as it was.
    pub fn move_figure(&self, figure: &Figure) -> Option<Figure> {
        let place = figure.place.moved(|point| self.move_point(point))?;
        Some(Figure { place, text: figure.text.clone(), ..*figure })
    }

    /// Whether the two lines of each of these seams stay side by side.
    pub fn keeps(&self, seams: Seams) -> bool {
        let (rows, cols) = self.orders_after(self.transpose);
        [(rows, seams.rows), (cols, seams.columns)].iter().all(|&(order, bound)| {
            (0..order.len() as i8 - 1)
                .all(|seam| bound >> seam & 1 == 0 || moved(order, 2 * seam + 2).is_some())
        })
    }

    /// The disguised puzzle, with its clues in the same order.
    ///
    /// There is none if the sizes differ, if a bound seam is parted or a box broken, or if the
    /// digits change in a way that some clue or rule cannot follow.
    pub fn apply(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        if let Some(grid) = puzzle.as_classic() {
            return Some(self.as_classic()?.apply(&grid).into());
        }
        let size = puzzle.size();
        if size != self.size() || !self.keeps(puzzle.seams()) {
            return None;
        }
        let mut parts = puzzle.to_parts();
        if puzzle.depends_on_values() && self.digits != in_order(size, false) {
            let rules_follow = parts.rules.global().iter().all(|rule| rule.survives_reversal(size));
            if !rules_follow || !is_reversed(&self.digits) {
                return None;
            }
            parts.clues = parts
                .clues
                .iter()
                .map(|clue| clue.reversed(&parts.regions))
                .collect::<Option<_>>()?;
        }
        let regions = Regions::from_labels(size, |cell| parts.regions.of(self.source_of(cell)));
        if regions.are_irregular() != parts.regions.are_irregular() {
            return None;
        }
        let is_mirror = is_reversed(&self.rows) != is_reversed(&self.cols);
        let global =
            parts.rules.global().iter().map(|&rule| if is_mirror { rule.mirrored() } else { rule });
        Some(Puzzle::from_sound(Parts {
            givens: self.move_digits(&parts.givens),
            solution: self.move_digits(&parts.solution),
            regions,
            rules: Rules::new(global, parts.rules.prose()),
            clues: parts
                .clues
                .into_iter()
                .map(|clue| self.move_clue(clue))
                .collect::<Option<_>>()?,
            ..parts
        }))
    }

    /// Whether the disguised puzzle can still be solved in the same way. Some disguises that
    /// [`Disguise::apply`] allows spoil an indexer, or the number in an arrow's pill.
    pub fn keeps_meaning(&self, puzzle: &Puzzle) -> bool {
        let counts = |order| !self.transpose && is_reversed(order) == is_reversed(&self.digits);
        let survives = |clue: &Clue| match clue.kind.0.freedom {
            ClueFreedom::Any | ClueFreedom::Rigid => true,
            ClueFreedom::CountsColumns => counts(&self.cols),
            ClueFreedom::CountsRows => counts(&self.rows),
            ClueFreedom::ReadsBulb => clue
                .bulbs()
                .iter()
                .all(|&[first, last]| self.move_point(first) <= self.move_point(last)),
        };
        self.apply(puzzle).is_some() && puzzle.clues().iter().all(survives)
    }

    fn move_clue(&self, mut clue: Clue) -> Option<Clue> {
        if clue.class() == Class::Mark {
            clue.sketch.style = self.turn(clue.style());
        }
        for point in clue.sketch.points.iter_mut().chain(clue.sketch.paths.iter_mut().flatten()) {
            *point = self.move_point(*point)?;
        }
        clue.sketch.points.sort_unstable();
        Some(clue)
    }

    /// A mark's shape turns with the grid, and upright text stays upright.
    fn turn(&self, mut style: Style) -> Style {
        if self.transpose {
            (style.width, style.height) = (style.height, style.width);
            style.nudge.reverse();
            style.angle = style.angle.saturating_neg();
        }
        for (nudge, order) in style.nudge.iter_mut().zip([&self.rows, &self.cols]) {
            if is_reversed(order) {
                (*nudge, style.angle) = (nudge.saturating_neg(), style.angle.saturating_neg());
            }
        }
        style
    }
}

fn in_order(size: Size, backwards: bool) -> Order {
    let side = size.side() as u8;
    (1..=side).map(|number| if backwards { side + 1 - number } else { number }).collect()
}

fn is_reversed(order: &[u8]) -> bool {
    order.is_sorted_by(|one, next| one > next)
}

fn picked(list: &[u8], places: &[u8]) -> Order {
    places.iter().map(|&place| list[usize::from(place) - 1]).collect()
}

/// Where a line ends up, both counted from 0.
fn new_line(order: &[u8], line: i8) -> i8 {
    order.iter().take_while(|&&source| source as i8 != line + 1).count() as i8
}

/// Where one lattice coordinate ends up.
fn moved(order: &[u8], at: i8) -> Option<i8> {
    let last = order.len() as i8 - 1;
    let span = 2 * last + 2;
    if at <= 0 || at >= span {
        let border = if at <= 0 { 0 } else { last };
        return match new_line(order, border) {
            line if line == border => Some(at),
            line if line == last - border => span.checked_sub(at),
            _ => None,
        };
    }
    let (before, after) = (new_line(order, (at - 1) / 2), new_line(order, at / 2));
    (before.abs_diff(after) <= 1).then_some(before + after + 1)
}

impl TryFrom<Unchecked> for Disguise {
    type Error = &'static str;

    fn try_from(lists: Unchecked) -> Result<Self, Self::Error> {
        Self::new(lists.transpose, lists.rows, lists.cols, lists.digits)
            .ok_or("each list must hold the numbers 1 to n once")
    }
}

impl From<Transform> for Disguise {
    fn from(transform: Transform) -> Self {
        Self {
            transpose: transform.transpose,
            rows: <[u8; 9]>::from(transform.rows).into_iter().collect(),
            cols: <[u8; 9]>::from(transform.cols).into_iter().collect(),
            digits: <[u8; 9]>::from(transform.digits).into_iter().collect(),
        }
    }
}
