//! Cages, from their outlines and their sums.

use samedoku_formats::drawn::Shape;
use samedoku_puzzle::{Clue, ClueKind, Point, Size, Style};

use super::groups::Groups;
use super::lines::SHOWS_THROUGH;
use super::looks::{Looks, PLAIN, across, sides, spot};
use super::sites::edge;
use super::sums::{self, Sums};
use super::tracing::{Band, Tracing, position};
use super::view::{Tone, difference, median};

/// A cage's outline lies no further than this from the grid's line, in cells.
const DEEPEST_INSET: f32 = 0.2;
/// A wall or a gap with log odds beyond this is never repaired.
const BEYOND_REPAIR: f32 = 6.0;
/// A blurred line looks like one that an outline hugs. With no sum in sight, so much is taken off.
const WITHOUT_SUMS: f32 = 3.5;

#[derive(Clone)]
pub struct Cage {
    pub cells: Vec<Point>,
    /// The cell that holds its sum, and the sum.
    pub sum: Option<(Point, usize)>,
}

/// The outlines that the edges show.
struct Walls<'a> {
    looks: &'a Looks,
    /// Whether every cell is in a cage, so that each wall has two outlines.
    covers_grid: bool,
    /// Taken off the log odds of every outline.
    discount: f32,
    /// The inner edges, the most open first.
    edges: Vec<Point>,
}

/// The cages that have outlines. They tell which sums were overlooked, and which are none.
pub fn outlined(looks: &Looks, sums: &mut Sums, tracing: &mut Tracing) -> Vec<Cage> {
    let walls = Walls::of(looks, if sums.texts.is_empty() { WITHOUT_SUMS } else { 0.0 });
    let mut groups = walls.groups(sums);
    if walls.covers_grid && 100 * sums.texts.len() >= 80 * groups.all().len() {
        walls.mend_sumless(&mut groups, sums, tracing);
    }
    for &edge in &walls.edges {
        if tracing.decide(edge, walls.odds(edge)) != groups.parts(edge) {
            tracing.grave_doubts.insert(edge);
        }
    }
    let is_cage = |cells: &Vec<Point>| walls.surround(cells, tracing);
    let outlined: Vec<Vec<Point>> = groups.all().into_iter().filter(is_cage).collect();
    outlined.iter().for_each(|cells| settle_sum(looks, cells, sums, tracing));
    // An outline that closes no cage is something else.
    let is_caged = |cell: Point| outlined.iter().any(|cells| cells.contains(&cell));
    for &edge in &walls.edges {
        let is_loose = |(cell, odds): (Point, f32)| {
            odds > 2.0 * PLAIN
                && !(is_caged(cell) && groups.parts(edge))
                && !shows_through(looks, edge, cell)
        };
        if sides(edge).into_iter().zip(outlines(looks, edge)).any(is_loose) {
            tracing.unknown.insert(edge);
        }
    }
    outlined.into_iter().map(|cells| cage(cells, sums)).collect()
}

/// Whether all that runs along an edge, in the cell beside it, is printed on the back of the paper.
pub fn shows_through(looks: &Looks, edge: Point, cell: Point) -> bool {
    let ([x, y], [down, right]) = (spot(edge), edge.offset_to(cell).map(f32::from));
    let tones = |depth: f32| {
        let alongs = (-7..=7i8).map(|it| 0.04 * f32::from(it));
        alongs.map(move |it| {
            looks.view.tone([x + depth * right + it * down, y + depth * down + it * right])
        })
    };
    let ground = median(&Vec::from_iter(tones(0.25)));
    let is_ink =
        |tone: &Tone| difference(*tone, ground) > 1.3 * SHOWS_THROUGH * looks.view.flat.contrast;
    let is_faint = |step: u8| tones(0.015 * f32::from(step)).filter(is_ink).count() < 4;
    looks.view.is_grainy && (5..=13).all(is_faint)
}

/// The log odds of an outline before an edge, and of one after it.
pub fn outlines(looks: &Looks, edge: Point) -> [f32; 2] {
    edge::WALLS.map(|flag| looks.at(edge, flag))
}

impl<'a> Walls<'a> {
    fn of(looks: &'a Looks, discount: f32) -> Self {
        let seen =
            |edge: Point| outlines(looks, edge).iter().filter(|&&odds| odds > discount).count();
        let [single, double] =
            [1, 2].map(|it| looks.edges().filter(|&edge| seen(edge) == it).count());
        let covers_grid = double > looks.size.cells() / 2 && double > 6 * single;
        let mut walls = Self { looks, covers_grid, discount, edges: Vec::new() };
        let mut edges: Vec<Point> = looks.edges().collect();
        edges.sort_by(|&one, &other| walls.odds(one).total_cmp(&walls.odds(other)));
        walls.edges = edges;
        walls
    }

    fn odds(&self, edge: Point) -> f32 {
        let [before, after] = outlines(self.looks, edge);
        (if self.covers_grid { before.midpoint(after) } else { before.max(after) }) - self.discount
    }

    /// Joins cells across the open edges, but not two that have plain sums.
    fn groups(&self, sums: &Sums) -> Groups {
        let plain = Vec::from_iter(self.looks.cells().filter(|&it| sums.is_plain(self.looks, it)));
        let mut groups = Groups::new(self.looks.size);
        for &edge in self.edges.iter().take_while(|&&edge| self.odds(edge) < 0.0) {
            let has_sum = |group: usize| plain.iter().any(|&cell| groups.of(cell) == group);
            let joins_sums = groups.parts(edge) && groups.beside(edge).into_iter().all(has_sum);
            if !(joins_sums && self.odds(edge) > -BEYOND_REPAIR / 2.0) {
                groups.join(edge);
            }
        }
        groups
    }

    /// In a killer, a cage without a sum has one that was overlooked, or a wall that is none.
    fn mend_sumless(&self, groups: &mut Groups, sums: &mut Sums, tracing: &mut Tracing) {
        for cells in groups.all() {
            let group = groups.of(cells[0]);
            if sums.texts.keys().any(|&cell| groups.of(cell) == group) {
                continue;
            }
            let borders =
                |&&edge: &&Point| groups.parts(edge) && groups.beside(edge).contains(&group);
            if let Some(text) =
                sums.overlooked(self.looks, cells[0]).filter(|it| it.number().1 > 0.5)
            {
                sums.texts.insert(cells[0], text);
                tracing.grave_doubts.insert(cells[0]);
            } else if let Some(&edge) = self.edges.iter().find(borders)
                && self.odds(edge) < BEYOND_REPAIR / 2.0
            {
                groups.join(edge);
            }
        }
    }

    /// Whether an outline runs around these cells, on their own side of the lines.
    fn surround(&self, cells: &[Point], tracing: &mut Tracing) -> bool {
        let ways = [[0, 1], [1, 0], [0, -1], [-1, 0]];
        let all_sides = cells.iter().flat_map(|&cell| ways.map(|way| (cell.shifted(way), way)));
        let border: Vec<_> =
            all_sides.filter(|(edge, way)| !cells.contains(&edge.shifted(*way))).collect();
        let inner = |&(edge, way): &(Point, [i8; 2])| {
            let odds = outlines(self.looks, edge)[usize::from(way[0] + way[1] < 0)];
            (odds - self.discount).clamp(-5.0, 5.0)
        };
        let odds = border.iter().map(inner).sum::<f32>() / border.len() as f32;
        let is_cage = self.covers_grid || tracing.decide(cells[0], odds);
        tracing
            .open_cover
            .extend(border.iter().filter(|_| is_cage).map(|&(edge, _)| band_along(edge)));
        is_cage
    }
}

/// Drops what only passes for a sum in a cage, and looks again for one that it lacks.
fn settle_sum(looks: &Looks, cells: &[Point], sums: &mut Sums, tracing: &mut Tracing) {
    let least = cells.len() * (cells.len() + 1) / 2;
    let first = cells.iter().copied().find(|cell| sums.texts.contains_key(cell));
    for &cell in cells {
        let Some(text) = sums.texts.get(&cell) else { continue };
        if (Some(cell) != first || text.number().0 < least) && !sums.is_plain(looks, cell) {
            sums.texts.remove(&cell);
            tracing.doubts.insert(cell);
        }
    }
    if cells.iter().all(|cell| !sums.texts.contains_key(cell))
        && let Some(text) = sums.overlooked(looks, cells[0]).filter(|it| it.number().1 > 0.3)
    {
        tracing.grave_doubts.insert(cells[0]);
        let (sum, odds) = text.number();
        sums.texts.extend((odds > 0.9 || sum >= least && odds > 0.6).then_some((cells[0], text)));
    }
}

fn band_along(edge: Point) -> Band {
    let [down, right] = across(edge);
    let ends = [-1, 1].map(|way| spot(edge.shifted([way * right, way * down])));
    Band { ends, reach: DEEPEST_INSET }
}

fn cage(cells: Vec<Point>, sums: &Sums) -> Cage {
    let sum = cells.iter().find_map(|cell| Some((*cell, sums.texts.get(cell)?.number().0)));
    Cage { cells, sum }
}

/// The cages that colours or heavy lines make, if each of these groups holds one sum.
pub fn grouped(groups: &Groups, sums: &Sums) -> Option<Vec<Cage>> {
    let cages: Vec<Cage> = groups.all().into_iter().map(|cells| cage(cells, sums)).collect();
    (cages.len() == sums.texts.len() && cages.iter().all(|it| it.sum.is_some())).then_some(cages)
}

pub fn caged_cells(cages: &[Cage]) -> usize {
    cages.iter().map(|cage| cage.cells.len()).sum()
}

/// By how much the sums fall short of the whole grid's, if all cells are in cages with sums.
pub fn shortfall(cages: &[Cage], size: Size) -> Option<isize> {
    let total: Option<usize> = cages.iter().map(|cage| Some(cage.sum?.1)).sum();
    let is_whole = caged_cells(cages) == size.cells();
    Some((size.cells() * (size.side() + 1) / 2) as isize - total.filter(|_| is_whole)? as isize)
}

/// Notes the doubts about the sums, and keeps the plain ones of no cage as texts.
pub fn account_for_sums(looks: &Looks, cages: &[Cage], sums: &Sums, tracing: &mut Tracing) {
    for cell in looks.cells() {
        let odds = sums::odds(looks, cell);
        let Some(text) = sums.texts.get(&cell) else {
            tracing.doubts.extend((odds > -PLAIN / 2.0).then_some(cell));
            continue;
        };
        tracing.doubts.extend((odds < PLAIN / 2.0).then_some(cell));
        let number = tracing.choose(cell, text.number()).to_string();
        if !cages.iter().any(|cage| cage.sum.is_some_and(|(own, _)| own == cell)) {
            let style = Style { text_size: 22, ..Style::TEXT };
            let shape = Shape { centre: position(text.place.centre), text: number, style };
            tracing.shapes.extend(sums.is_plain(looks, cell).then_some(shape));
            tracing.grave_doubts.insert(cell);
        }
    }
}

impl Cage {
    pub fn clue(&self) -> Clue {
        let sum = self.sum.map(|(_, sum)| sum.to_string()).unwrap_or_default();
        Clue::new(ClueKind::KILLER_CAGE, self.cells.iter().copied()).with_text(&sum).guessed()
    }
}
