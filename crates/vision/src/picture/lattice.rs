//! Where the lines of a grid cross. Each node has a place of its own, so the paper may be curved.

use super::point::{self, Point};
use super::reading::Corners;

#[derive(Clone, Debug)]
pub struct Lattice {
    pub columns: usize,
    pub rows: usize,
    nodes: Vec<Point>,
}

impl Lattice {
    /// A lattice of so many cells, at least one each way, with each node at `place(column, row)`.
    pub fn new(columns: usize, rows: usize, place: impl Fn(usize, usize) -> Point) -> Self {
        let node = |index| place(index % (columns + 1), index / (columns + 1));
        Self { columns, rows, nodes: (0..(columns + 1) * (rows + 1)).map(node).collect() }
    }

    /// A flat 9×9 grid seen in perspective, if the corners enclose a convex area.
    pub fn between(corners: Corners) -> Option<Self> {
        let mut corners = corners.map(|[x, y]| Point::new(x, y));
        let centre = point::mean(corners);
        let bearing = |corner: &Point| (corner.y - centre.y).atan2(corner.x - centre.x);
        corners.sort_by(|one, other| bearing(one).total_cmp(&bearing(other)));
        // A corner's nearness to the camera goes with the triangle that the other three span.
        let weights: [f32; 4] = std::array::from_fn(|corner| {
            let [a, b, c] = [1, 2, 3].map(|step| corners[(corner + step) % 4]);
            (b - a).cross(c - a)
        });
        let place = |column, row| {
            let (x, y) = (column as f32 / 9.0, row as f32 / 9.0);
            let shares = [(1.0 - x) * (1.0 - y), x * (1.0 - y), x * y, (1.0 - x) * y];
            let pulls = [0, 1, 2, 3].map(|corner| shares[corner] * weights[corner]);
            let pulled = point::mean((0..4).map(|corner| corners[corner] * pulls[corner]));
            pulled * (4.0 / pulls.iter().sum::<f32>())
        };
        weights.iter().all(|weight| (81.0..1e12).contains(weight)).then(|| Self::new(9, 9, place))
    }

    pub fn node(&self, column: usize, row: usize) -> Point {
        self.nodes[row * (self.columns + 1) + column]
    }

    /// The point so many cells across and down, which may be beyond the lattice.
    #[inline]
    pub fn at(&self, x: f32, y: f32) -> Point {
        let (column, row) = ((x as usize).min(self.columns - 1), (y as usize).min(self.rows - 1));
        let along =
            |row| self.node(column, row).lerp(self.node(column + 1, row), x - column as f32);
        along(row).lerp(along(row + 1), y - row as f32)
    }

    pub fn centre(&self) -> Point {
        self.at(self.columns as f32 / 2.0, self.rows as f32 / 2.0)
    }

    /// The middle of each cell, row by row.
    pub fn cell_centres(&self) -> impl Iterator<Item = Point> {
        let centre =
            |cell| self.at((cell % self.columns) as f32 + 0.5, (cell / self.columns) as f32 + 0.5);
        (0..self.columns * self.rows).map(centre)
    }

    /// The mean step from a cell to the next across, and to the next down.
    pub fn steps(&self) -> (Point, Point) {
        let [a, b, c, d] = self.corner_points();
        let (across, down) = (b - a + c - d, d - a + c - b);
        (across * (0.5 / self.columns as f32), down * (0.5 / self.rows as f32))
    }

    /// The mean side of a cell, in pixels.
    pub fn cell_side(&self) -> f32 {
        let (across, down) = self.steps();
        across.cross(down).abs().sqrt()
    }

    /// Whether each column and each row is about as wide as the one before.
    pub fn is_even(&self) -> bool {
        [self.clone(), self.transposed()].iter().all(|lattice| {
            let width = |x: usize| -> f32 {
                (0..=lattice.rows)
                    .map(|y| (lattice.node(x + 1, y) - lattice.node(x, y)).length())
                    .sum()
            };
            (1..lattice.columns).all(|x| (0.8..1.25).contains(&(width(x) / width(x - 1))))
        })
    }

    pub fn corners(&self) -> Corners {
        self.corner_points().map(|Point { x, y, .. }| [x, y])
    }

    pub fn holds(&self, point: Point) -> bool {
        let corners = self.corner_points();
        (0..4).all(|side| {
            (corners[(side + 1) % 4] - corners[side]).cross(point - corners[side]) > 0.0
        })
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let shared =
            |one: &Self, other: &Self| one.cell_centres().filter(|&cell| other.holds(cell)).count();
        shared(self, other).max(shared(other, self)) > self.columns.min(other.columns)
    }

    /// So many cells from this column and row on, which may reach beyond the lattice.
    pub fn window(&self, left: isize, top: isize, columns: usize, rows: usize) -> Self {
        Self::new(columns, rows, |x, y| self.at(x as f32 + left as f32, y as f32 + top as f32))
    }

    /// Each cell cut into 3×3.
    pub fn subdivided(&self) -> Self {
        Self::new(3 * self.columns, 3 * self.rows, |x, y| self.at(x as f32 / 3.0, y as f32 / 3.0))
    }

    /// With the right side on top.
    pub fn turned(&self) -> Self {
        Self::new(self.rows, self.columns, |x, y| self.node(self.columns - y, x))
    }

    pub fn transposed(&self) -> Self {
        Self::new(self.rows, self.columns, |x, y| self.node(y, x))
    }

    /// Turned so that its rows run as nearly as may be from left to right.
    pub fn levelled(self) -> Self {
        let rightward = |lattice: &Self| lattice.steps().0.x + lattice.steps().1.y;
        let turns = std::iter::successors(Some(self.clone()), |lattice| Some(lattice.turned()));
        turns.take(4).max_by(|a, b| rightward(a).total_cmp(&rightward(b))).unwrap_or(self)
    }

    fn corner_points(&self) -> [Point; 4] {
        let (right, bottom) = (self.columns, self.rows);
        [(0, 0), (right, 0), (right, bottom), (0, bottom)].map(|(x, y)| self.node(x, y))
    }
}
