//! Where the Sudoku lies on Penpa+'s board, and where each of its numbered points is shown.

use std::collections::BTreeSet;

use samedoku_puzzle::{Point, Size};
use serde_json::Value;

use super::layer::Layer;
use crate::cause::Cause;
use crate::codecs::json;
use crate::drawn::{Position, regions_within};

/// The spare cells on each side of the board.
const SPARE: usize = 2;
/// Penpa+ makes no board with more cells in a row.
const LONGEST_SIDE: usize = 60;
/// The styles of the black lines that setters draw regions with.
const WALL_STYLES: [usize; 3] = [2, 4, 21];

/// The ids run over all cells once for each of these: centres, bottom right corners, bottom edges
/// and right edges. Each is given by its offset from the cell's centre.
const SINGLE_POINTS: [[f64; 2]; 4] = [[0.0, 0.0], [0.5, 0.5], [0.5, 0.0], [0.0, 0.5]];
/// Two more runs have four ids for each cell: its quarters, and the middles of its sides.
const FOURFOLD_POINTS: [[[f64; 2]; 4]; 2] = [
    [[-0.25, -0.25], [-0.25, 0.25], [0.25, -0.25], [0.25, 0.25]],
    [[-0.3, 0.0], [0.0, 0.3], [0.0, -0.3], [0.3, 0.0]],
];

#[derive(Clone, Copy)]
pub struct Board {
    pub size: Size,
    /// With the spare cells.
    width: usize,
    height: usize,
    /// The row and the column at which the Sudoku starts.
    top: usize,
    left: usize,
    /// It is shown turned clockwise, and then flipped.
    quarter_turns: usize,
    flips_columns: bool,
    flips_rows: bool,
}

impl Board {
    /// `steps` are the ids of the playing cells: the first, and then the differences.
    pub fn new(header: &[&str], steps: &Value, layer: &Layer) -> Result<Self, Cause> {
        let length = |index: usize| header.get(index)?.parse::<u8>().ok().map(usize::from);
        let (columns, rows) = length(1).zip(length(2)).ok_or(Cause::BrokenLink)?;
        if !matches!(header[0], "sudoku" | "square") {
            return Err(Cause::malformed("this Penpa+ puzzle is not on a square grid"));
        }
        if rows.max(columns) > LONGEST_SIDE {
            return Err(Cause::Size { rows, columns });
        }
        let unturned = Self {
            size: Size::CLASSIC,
            width: columns + 2 * SPARE,
            height: rows + 2 * SPARE,
            top: 0,
            left: 0,
            quarter_turns: 0,
            flips_columns: false,
            flips_rows: false,
        };
        let degrees = header.get(4).and_then(|angle| angle.parse::<i16>().ok()).unwrap_or(0);
        let [flips_columns, flips_rows] = [5, 6].map(|index| header.get(index) == Some(&"-1"));
        Ok(Self {
            quarter_turns: degrees.rem_euclid(360) as usize / 90,
            flips_columns,
            flips_rows,
            ..unturned.around_sudoku(&unturned.playing_cells(steps)?, layer)?
        })
    }

    /// Each as its row and its column.
    fn playing_cells(&self, steps: &Value) -> Result<BTreeSet<[usize; 2]>, Cause> {
        let (mut id, mut cells) = (0_i64, BTreeSet::new());
        for step in json::list(steps) {
            id = id.saturating_add(step.as_i64().ok_or(Cause::BrokenLink)?);
            let id = usize::try_from(id).ok().filter(|&id| id < self.width * self.height);
            cells.extend(id.map(|id| [id / self.width, id % self.width]));
        }
        Ok(cells)
    }

    /// Setters often leave the margin among the playing cells, and wall the Sudoku off within them.
    fn around_sudoku(self, cells: &BTreeSet<[usize; 2]>, layer: &Layer) -> Result<Self, Cause> {
        let walls = self.walls(layer);
        let square = |size, &[top, left]: &[usize; 2]| Self { size, top, left, ..self };
        let sizes = (0..=cells.len().isqrt()).rev().filter_map(Size::new);
        for size in sizes {
            let mut found = cells.iter().map(|corner| square(size, corner));
            let is_sudoku = |board: &Self| board.is_walled_sudoku(cells, &walls);
            match (found.find(is_sudoku), found.find(is_sudoku)) {
                (Some(board), None) => return Ok(board),
                (Some(_), Some(_)) => {
                    return Err(Cause::malformed("this Penpa+ puzzle is made of several grids"));
                }
                _ => {}
            }
        }
        let whole = Size::new(cells.len().isqrt()).filter(|size| size.cells() == cells.len());
        let whole = whole.zip(cells.first()).map(|(size, corner)| square(size, corner));
        whole.filter(|board| board.lies_on(cells)).ok_or_else(|| why_no_square(cells))
    }

    /// The edges under black lines, on the lattice of the whole board.
    fn walls(&self, layer: &Layer) -> BTreeSet<Point> {
        let is_wall =
            |style: &Value| json::index(style).is_some_and(|it| WALL_STYLES.contains(&it));
        let walls = layer.entries("lineE").filter(|entry| is_wall(entry.value));
        walls
            .filter_map(|entry| Some(Position::mean(&self.ends(entry.key)?)?.snapped(0.1)))
            .collect()
    }

    fn lies_on(&self, cells: &BTreeSet<[usize; 2]>) -> bool {
        let side = self.size.side();
        (0..side * side)
            .all(|cell| cells.contains(&[self.top + cell / side, self.left + cell % side]))
    }

    /// Whether walls or the board's own frame go all round this square, and divide it into regions.
    fn is_walled_sudoku(&self, cells: &BTreeSet<[usize; 2]>, walls: &BTreeSet<Point>) -> bool {
        let origin = [self.top, self.left].map(|line| (2 * line).min(i8::MAX as usize) as i8);
        let is_playing = |cell: &Point| {
            cell.row > 0
                && cell.column > 0
                && cells.contains(&[cell.row, cell.column].map(|at| at as usize / 2))
        };
        let is_closed =
            |edge: Point| walls.contains(&edge) || !edge.touching_cells().iter().all(is_playing);
        let span = self.size.span();
        let mut frame =
            (1..span).step_by(2).flat_map(|at| [[0, at], [span, at], [at, 0], [at, span]]);
        frame.all(|[row, column]| is_closed(Point::new(row, column).shifted(origin)))
            && self.lies_on(cells)
            && {
                let own = walls.iter().map(|edge| edge.shifted(origin.map(|at| -at))).collect();
                regions_within(&own, self.size).is_some()
            }
    }

    /// Where the point with this id is shown. A key may end in `E`, for a second thing on an edge.
    pub fn spot(&self, key: &str) -> Option<Position> {
        self.spot_of(key.trim_end_matches('E').parse().ok()?)
    }

    /// The two points of a key such as `28,29`.
    pub fn ends(&self, key: &str) -> Option<[Position; 2]> {
        let (from, to) = key.split_once(',')?;
        Some([self.spot(from)?, self.spot(to)?])
    }

    /// The points of a list of ids.
    pub fn spots(&self, ids: &Value) -> Option<Vec<Position>> {
        ids.as_array()?.iter().map(|id| self.spot_of(json::index(id)?)).collect()
    }

    fn spot_of(&self, id: usize) -> Option<Position> {
        let cells = self.width * self.height;
        let (cell, [down, right]) = match id.checked_sub(4 * cells) {
            None => (id % cells, SINGLE_POINTS[id / cells]),
            Some(id) => (id / 4 % cells, FOURFOLD_POINTS.get(id / 4 / cells)?[id % 4]),
        };
        let middle = self.size.side() as f64 / 2.0;
        let from_middle = |line: usize, first: usize| line as f64 - first as f64 + 0.5 - middle;
        let offset = [
            from_middle(cell / self.width, self.top) + down,
            from_middle(cell % self.width, self.left) + right,
        ];
        Some(Position { row: middle, column: middle }.shifted(self.turned(offset)))
    }

    /// A way down and to the right, as it is shown.
    pub fn turned(&self, way: [f64; 2]) -> [f64; 2] {
        let [down, right] = (0..self.quarter_turns).fold(way, |[down, right], _| [right, -down]);
        [
            if self.flips_rows { -down } else { down },
            if self.flips_columns { -right } else { right },
        ]
    }

    /// The way that so many eighths of a turn clockwise from the left point, as it is shown.
    pub fn way(&self, eighths: usize) -> [f64; 2] {
        let (down, right) = ((eighths % 8) as f64 * 45.0 + 180.0).to_radians().sin_cos();
        self.turned([down, right])
    }
}

fn why_no_square(cells: &BTreeSet<[usize; 2]>) -> Cause {
    let lines = |axis: usize| cells.iter().map(|cell| cell[axis]).collect::<BTreeSet<_>>().len();
    let (rows, columns) = (lines(0), lines(1));
    if rows * columns == cells.len() && rows != columns || Size::new(rows.max(columns)).is_none() {
        Cause::Size { rows, columns }
    } else {
        Cause::malformed("the cells of this Penpa+ puzzle do not fill a square")
    }
}
