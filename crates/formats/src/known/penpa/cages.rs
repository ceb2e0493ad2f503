//! Penpa+'s cages. What it shows of one is dashes between the quarters of cells, and a small number.
//! Its killer tool also lists the cells, but a cage that was drawn by hand has no such list.

use std::collections::{BTreeMap, BTreeSet};

use samedoku_puzzle::{Clue, ClueKind, Colour, Point, Style};

use super::board::Board;
use super::layer::Layer;
use super::palette;
use crate::codecs::json;
use crate::drawn::{Position, Sheet, Stroke, enclosed};

/// A quarter of a cell, by its row and column in half cells. It is also its own top left corner.
type Quarter = Point;
/// Between two quarters, the lesser first.
type Dash = [Quarter; 2];

struct Cage {
    cells: BTreeSet<Point>,
    is_listed: bool,
    colour: Option<Colour>,
    sum: Option<String>,
}

/// Gives the keys of the small numbers that it has taken for sums.
pub fn draw<'a>(sheet: &mut Sheet, board: &Board, layer: &'a Layer) -> BTreeSet<&'a str> {
    let mut dashes = BTreeMap::new();
    for entry in layer.entries("cage") {
        let usual = palette::line(json::index(entry.value).unwrap_or(0)).0;
        match board.ends(entry.key) {
            Some(ends) => _ = dashes.insert(dash(ends.map(quarter)), entry.colour.unwrap_or(usual)),
            None => sheet.leave_out("a cage with no place"),
        }
    }
    let listed = layer.entries("killercages").filter_map(|entry| board.spots(entry.value));
    let listed = listed.map(|spots| spots.iter().map(|spot| spot.snapped(0.0)).collect());
    let walls = dashes.keys().filter_map(side_along).collect();
    let candidates = listed.map(|cells| (cells, true));
    let candidates =
        candidates.chain(enclosed(&walls, board.size).into_iter().map(|cells| (cells, false)));

    let mut unused: BTreeSet<Dash> = dashes.keys().copied().collect();
    let mut cages = Vec::new();
    for (cells, is_listed) in candidates {
        let cells = BTreeSet::from_iter(cells);
        let outline = outline(&cells);
        // Converters leave a gap at an inner corner, so the sides of the cells decide.
        let mut sides = outline.iter().filter(|dash| side_along(dash).is_some());
        let is_drawn = sides.all(|dash| dashes.contains_key(dash));
        if is_drawn && outline.iter().filter(|dash| unused.remove(*dash)).count() > 0 {
            let colour = outline.iter().find_map(|dash| dashes.get(dash).copied());
            cages.push(Cage { cells, is_listed, colour, sum: None });
        }
    }
    while let Some(first) = unused.pop_first() {
        let spots = take_run(first, &mut unused).into_iter().map(drawn_at).collect();
        sheet.strokes.push(Stroke {
            spots,
            colour: Some(dashes[&first]),
            thickness: 3,
            has_head: false,
        });
    }
    let sums = take_sums(&mut cages, board, layer);
    sheet.named.extend(cages.into_iter().map(Cage::into_clue));
    sums
}

fn quarter(spot: Position) -> Quarter {
    Point::new((2.0 * spot.row).floor() as i8, (2.0 * spot.column).floor() as i8)
}

/// Dashes are drawn near the corner of their cell.
fn drawn_at(quarter: Quarter) -> Position {
    let way = [quarter.row, quarter.column].map(|at| 0.41 * f64::from(outward(at)));
    Position::from(cell_of(quarter)).shifted(way)
}

/// Whether a quarter lies in the first half of its cell, as -1, or in the second.
fn outward(at: i8) -> i8 {
    if at & 1 == 0 { -1 } else { 1 }
}

/// Dashes that close round no cage are a line. This takes out those that go on from both ends of one.
fn take_run(first: Dash, dashes: &mut BTreeSet<Dash>) -> Vec<Quarter> {
    let mut run = first.to_vec();
    for _ in first {
        let mut next = |end: Quarter| {
            let mut beside =
                [[0, 1], [1, 0], [0, -1], [-1, 0]].into_iter().map(|way| end.shifted(way));
            beside.find(|&other| dashes.remove(&dash([end, other])))
        };
        while let Some(onward) = run.last().copied().and_then(&mut next) {
            run.push(onward);
        }
        run.reverse();
    }
    run
}

fn cell_of(quarter: Quarter) -> Point {
    Point::new(quarter.row | 1, quarter.column | 1)
}

fn quarters_of(cell: Point) -> [Quarter; 4] {
    [[-1, -1], [-1, 0], [0, -1], [0, 0]].map(|way| cell.shifted(way))
}

fn dash([one, other]: [Quarter; 2]) -> Dash {
    [one.min(other), one.max(other)]
}

/// The side of a cell along which a dash runs, unless it leads into the next cell.
fn side_along(&[one, other]: &Dash) -> Option<Point> {
    let way = if one.row == other.row { [outward(one.row), 0] } else { [0, outward(one.column)] };
    (cell_of(one) == cell_of(other)).then(|| cell_of(one).shifted(way))
}

/// The dashes round these cells: those that have a quarter of another cell beside them.
fn outline(cells: &BTreeSet<Point>) -> Vec<Dash> {
    let holds = |quarter: Quarter| cells.contains(&cell_of(quarter));
    let mut outline = Vec::new();
    for from in cells.iter().copied().flat_map(quarters_of) {
        for [down, right] in [[0, 1], [1, 0]] {
            let to = from.shifted([down, right]);
            let beside =
                [[right, down], [-right, -down]].map(|way| [from.shifted(way), to.shifted(way)]);
            if holds(to) && !beside.into_iter().flatten().all(holds) {
                outline.push([from, to]);
            }
        }
    }
    outline
}

/// A sum stands in the top left of its cage's first cell, or is the only one so placed in any of them.
fn take_sums<'a>(cages: &mut [Cage], board: &Board, layer: &'a Layer) -> BTreeSet<&'a str> {
    let mut numbers: BTreeMap<Quarter, (&str, String)> = BTreeMap::new();
    for entry in layer.entries("numberS") {
        let text = json::words(&entry.value[0]);
        // Before the grid was turned, or as it is shown.
        let is_top_left = |spot: &Position| {
            entry.key.parse().is_ok_and(|id: usize| id.is_multiple_of(4))
                || quarter(*spot).is_corner()
        };
        let spot = board.spot(entry.key).filter(|spot| !text.is_empty() && is_top_left(spot));
        numbers.extend(spot.map(|spot| (quarter(spot), (entry.key, text))));
    }
    let mut taken = BTreeSet::new();
    for looks_everywhere in [false, true] {
        for cage in cages.iter_mut().filter(|cage| cage.sum.is_none()) {
            let quarters = cage.cells.iter().copied().flat_map(quarters_of);
            let quarters = quarters.take(if looks_everywhere { usize::MAX } else { 1 });
            let found: Vec<Quarter> = quarters.filter(|it| numbers.contains_key(it)).collect();
            if let [only] = found[..]
                && let Some((key, text)) = numbers.remove(&only)
            {
                taken.insert(key);
                cage.sum = Some(text);
            }
        }
    }
    taken
}

impl Cage {
    fn into_clue(self) -> Clue {
        // Converters write a missing sum out.
        let sum = self.sum.filter(|sum| !matches!(sum.as_str(), "null" | "undefined"));
        let is_killer = sum.as_ref().map_or(self.is_listed, |sum| sum.parse::<u32>().is_ok());
        let kind = if is_killer { ClueKind::KILLER_CAGE } else { ClueKind::CAGE };
        let style = Style { stroke: self.colour, ..kind.style() };
        Clue::new(kind, self.cells).with_text(&sum.unwrap_or_default()).with_style(style)
    }
}
