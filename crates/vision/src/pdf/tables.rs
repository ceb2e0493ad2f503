//! Finds the square tables among a page's lines.

use hayro::kurbo::{Line, Point, Rect};

/// Lines this close, in points, are one line.
const SAME_LINE: f64 = 0.8;
/// Lines this close touch. Tables made of a box for each cell leave small gaps.
const TOUCHING: f64 = 3.5;
/// Lines nearer than this share of a cell are one border, drawn double.
const DOUBLE_LINE: f64 = 0.3;
/// The cells of a table may differ by this share of their width.
const UNEVEN: f64 = 0.25;
/// A page with more lines each way is left to the picture reader.
const MOST_BARS: usize = 3000;

/// A lattice with as many rows as columns.
#[derive(Clone, Debug)]
pub struct PrintedTable {
    /// The borders of the columns, left to right.
    pub columns: Vec<f64>,
    /// The borders of the rows, top to bottom.
    pub rows: Vec<f64>,
    /// Whether only 3×3 squares are drawn, which were taken for boxes.
    pub is_guess: bool,
}

/// A horizontal or vertical line.
#[derive(Clone, Copy, Debug)]
struct Bar {
    at: f64,
    from: f64,
    to: f64,
}

impl PrintedTable {
    /// The cells in a row.
    pub fn side(&self) -> usize {
        self.rows.len() - 1
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(self.columns[0], self.rows[0], self.columns[self.side()], self.rows[self.side()])
    }

    /// The cell that holds a point, counted from 0, row by row.
    pub fn cell_at(&self, point: Point) -> Option<usize> {
        let place = |borders: &[f64], at: f64| {
            borders
                .partition_point(|&border| border <= at)
                .checked_sub(1)
                .filter(|&place| place < self.side())
        };
        Some(place(&self.rows, point.y)? * self.side() + place(&self.columns, point.x)?)
    }

    pub fn cell_bounds(&self, cell: usize) -> Rect {
        let (row, column) = (cell / self.side(), cell % self.side());
        Rect::new(
            self.columns[column],
            self.rows[row],
            self.columns[column + 1],
            self.rows[row + 1],
        )
    }
}

/// The square tables that these lines make.
pub fn find(rules: &[Line]) -> Vec<PrintedTable> {
    let (mut across, mut down) = (Vec::new(), Vec::new());
    for rule in rules {
        let bounds = Rect::from_points(rule.p0, rule.p1);
        if bounds.width() > bounds.height() {
            across.push(Bar { at: bounds.center().y, from: bounds.x0, to: bounds.x1 });
        } else {
            down.push(Bar { at: bounds.center().x, from: bounds.y0, to: bounds.y1 });
        }
    }
    let (across, down) = (joined(across), joined(down));
    if across.len().max(down.len()) > MOST_BARS {
        return Vec::new();
    }
    let mut tables = Vec::new();
    for (across, down) in touching_groups(across, down) {
        for (rows, is_guess) in even_runs(&across, &down) {
            let square =
                even_runs(&down, &across).into_iter().filter(|(run, _)| run.len() == rows.len());
            tables.extend(square.map(|(columns, guessed)| PrintedTable {
                columns,
                rows: rows.clone(),
                is_guess: is_guess || guessed,
            }));
        }
    }
    tables
}

/// Joins the pieces of each line.
fn joined(mut bars: Vec<Bar>) -> Vec<Bar> {
    bars.sort_by(|a, b| a.at.total_cmp(&b.at));
    let mut whole: Vec<Bar> = Vec::new();
    for pieces in bars.chunk_by_mut(|a, b| b.at - a.at <= SAME_LINE) {
        pieces.sort_by(|a, b| a.from.total_cmp(&b.from));
        let first = whole.len();
        for piece in pieces {
            match whole[first..].last_mut() {
                Some(bar) if piece.from <= bar.to + TOUCHING => bar.to = bar.to.max(piece.to),
                _ => whole.push(*piece),
            }
        }
    }
    whole.retain(|bar| bar.to - bar.from > 2.0 * TOUCHING);
    whole
}

/// Parts the lines into groups that hang together: the horizontal ones of each, and the vertical.
fn touching_groups(mut across: Vec<Bar>, mut down: Vec<Bar>) -> Vec<(Vec<Bar>, Vec<Bar>)> {
    let reaches = |bar: &Bar, at: f64| (bar.from - TOUCHING..=bar.to + TOUCHING).contains(&at);
    let take_crossing = |free: &mut Vec<Bar>, bars: &[Bar]| -> Vec<Bar> {
        let crosses = |a: &Bar, b: &Bar| reaches(a, b.at) && reaches(b, a.at);
        free.extract_if(.., |other| bars.iter().any(|bar| crosses(bar, other))).collect()
    };
    let mut groups = Vec::new();
    while let Some(first) = across.pop() {
        let (mut group, mut newest) = ((Vec::new(), Vec::new()), vec![first]);
        while !newest.is_empty() {
            let crossing = take_crossing(&mut down, &newest);
            group.0.append(&mut newest);
            newest = take_crossing(&mut across, &crossing);
            group.1.extend(crossing);
        }
        groups.push(group);
    }
    groups.retain(|(across, down)| across.len().min(down.len()) >= 2);
    groups
}

/// The runs of evenly spaced borders among parallel lines, each with whether it was only of boxes.
fn even_runs(bars: &[Bar], crossing: &[Bar]) -> Vec<(Vec<f64>, bool)> {
    let mut lengths: Vec<f64> = bars.iter().map(|bar| bar.to - bar.from).collect();
    lengths.sort_by(|a, b| b.total_cmp(a));
    // Not the longest, which may be a frame or a rule across the page.
    let long = lengths[(lengths.len() / 2).min(4)] * 0.6;
    let mut places: Vec<f64> =
        bars.iter().filter(|bar| bar.to - bar.from >= long).map(|bar| bar.at).collect();
    // A grid may have no outer border. Then it ends where the crossing lines do.
    places.extend(crossing.iter().map(|bar| bar.from).min_by(f64::total_cmp));
    places.extend(crossing.iter().map(|bar| bar.to).max_by(f64::total_cmp));
    places.sort_by(f64::total_cmp);

    let Some(pitch) = commonest_gap(&places) else { return Vec::new() };
    let doubles = places.chunk_by(|a, b| b - a < pitch * DOUBLE_LINE);
    let borders: Vec<f64> =
        doubles.map(|lines| lines[0].midpoint(lines[lines.len() - 1])).collect();
    let runs = borders.chunk_by(|a, b| (b - a - pitch).abs() <= pitch * UNEVEN);
    runs.flat_map(|run| as_grids(run).into_iter().map(|grid| (grid, run.len() == 4))).collect()
}

/// The gap that covers most of the way, together with those like it. A lone gap is a margin.
fn commonest_gap(places: &[f64]) -> Option<f64> {
    let gaps: Vec<f64> = places.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let like =
        |gap: f64| gaps.iter().filter(move |&&other| (other - gap).abs() <= gap * UNEVEN / 2.0);
    let repeated = gaps.iter().copied().filter(|&gap| gap > TOUCHING && like(gap).count() >= 3);
    repeated.max_by(|&a, &b| like(a).sum::<f64>().total_cmp(&like(b).sum()))
}

/// The borders of each grid that a run can be.
fn as_grids(run: &[f64]) -> Vec<Vec<f64>> {
    match run.len() - 1 {
        // Only the boxes are drawn.
        3 => vec![(0..=9).map(|step| run[0] + (run[3] - run[0]) * f64::from(step) / 9.0).collect()],
        4..=16 => vec![run.to_vec()],
        // Grids that share their borders.
        cells if cells % 9 == 0 => run.windows(10).step_by(9).map(<[f64]>::to_vec).collect(),
        _ => Vec::new(),
    }
}
