//! Lines from cell to cell, with their colours, and the grid's diagonals.

use std::collections::{BTreeMap, VecDeque};

use samedoku_formats::drawn::Stroke;
use samedoku_puzzle::{Point, Rule};

use super::figures::Figures;
use super::flat::Spot;
use super::looks::{Looks, PLAIN, sides, spot};
use super::sites::cell::Figure;
use super::sites::{cell, corner, edge};
use super::tracing::{Band, Tracing, length, paint};
use super::view::{Tone, chroma, difference, median};

/// The distance between the samples across a line, in cells.
const FINE: f32 = 1.0 / 64.0;
/// So many are taken on each side.
const REACH: usize = 19;
/// A thinner line shows paler than its paint.
const THIN: f32 = 0.11;
/// On paper, a line with less than this share of the grid's contrast is printed on the back.
pub const SHOWS_THROUGH: f32 = 0.125;

/// Part of a line, between two neighbouring cells.
#[derive(Clone, Copy)]
pub struct Step {
    pub cells: [Point; 2],
    pub pen: Pen,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    pub tone: Tone,
    /// In cells.
    pub width: f32,
}

/// Steps that look alike have the very same pen.
pub fn steps(looks: &Looks, figures: &Figures, tracing: &mut Tracing) -> Vec<Step> {
    let mut found: Vec<[Point; 2]> = Vec::new();
    for point in looks.edges() {
        let (odds, cells) = (looks.at(point, edge::LINE), sides(point));
        if odds <= 0.0 && passes_under_mark(looks, cells, figures) {
            tracing.doubts.insert(point);
            found.push(cells);
        } else if odds > -PLAIN && !shows_through(looks, cells, figures) {
            found.extend(tracing.decide(point, odds).then_some(cells));
        }
    }
    let diagonals = diagonals(looks, tracing);
    for (point, arm) in looks.corners().flat_map(|point| [(point, 0), (point, 1)]) {
        let cells = [arm, 3 - arm].map(|arm| point.shifted(way(arm)));
        let odds =
            looks.at(point, corner::ARMS + arm).midpoint(looks.at(point, corner::ARMS + 3 - arm));
        let diagonal = diagonals.iter().find(|(on, _)| on.contains(&cells));
        let is_wider = |pen: &Pen| is_wider(looks, cells, figures, *pen);
        if diagonal.is_none() && odds <= 0.0 && passes_under_mark(looks, cells, figures) {
            tracing.doubts.insert(point);
            found.push(cells);
        } else if diagonal.map_or_else(|| tracing.decide(point, odds), |(_, pen)| is_wider(pen)) {
            found.push(cells);
        }
    }
    let mut measured: Vec<_> =
        found.into_iter().map(|it| (it, measure(looks, it, figures))).collect();
    measured.sort_by(|(_, (_, one)), (_, (_, other))| other.total_cmp(one));
    let mut steps: Vec<Step> = Vec::new();
    for (cells, (own, in_view)) in measured {
        let touches = |step: &&Step| step.cells.iter().any(|cell| cells.contains(cell));
        // Between two bulbs too little of a line shows to tell its pen.
        let leeway = if in_view < 0.2 { 3.0 } else { 1.0 };
        let like = |step: &&Step, leeway: f32| step.pen.distance_to(own) < leeway;
        let known = steps.iter().filter(touches).find(|step| like(step, 1.8 * leeway));
        let pen =
            known.or_else(|| steps.iter().find(|step| like(step, leeway))).map_or(own, |it| it.pen);
        tracing
            .cover
            .push(Band { ends: cells.map(spot), reach: 0.6 * pen.width.max(own.width) + 0.07 });
        steps.push(Step { cells, pen });
    }
    steps
}

/// As a half step down and to the right.
pub fn way(arm: usize) -> [i8; 2] {
    let [x, y] = corner::WAYS[arm];
    [y, x]
}

/// The steps and the pen of each diagonal that is drawn from corner to corner.
fn diagonals(looks: &Looks, tracing: &mut Tracing) -> Vec<(Vec<[Point; 2]>, Pen)> {
    let (span, mut found) = (looks.size.span(), Vec::new());
    for (arm, rule) in [(0, Rule::FallingDiagonal), (1, Rule::RisingDiagonal)] {
        let at = |row: i8| Point::new(row, if arm == 0 { row } else { span - row });
        let ends = looks
            .at(at(0), corner::ARMS + 3 - arm)
            .midpoint(looks.at(at(span), corner::ARMS + arm));
        let inner = (2..span).step_by(2);
        let seen = inner.clone().filter(|&row| looks.at(at(row), corner::ARMS + arm) > 0.0).count();
        if 4 * seen >= 3 * inner.len() && tracing.decide(at(0), ends + PLAIN) {
            let steps: Vec<[Point; 2]> = inner.map(|row| [at(row - 1), at(row + 1)]).collect();
            let mut pens: Vec<Pen> =
                steps.iter().map(|&it| measure(looks, it, &Figures::new()).0).collect();
            pens.sort_by(|one, other| one.width.total_cmp(&other.width));
            let pen = pens[pens.len() / 3];
            tracing.rules.push(rule);
            tracing.cover.push(Band { ends: [at(0), at(span)].map(spot), reach: pen.width + 0.07 });
            found.push((steps, pen));
        }
    }
    found
}

/// Whether a wider line lies on this step of a diagonal. Near the corner, the grid's lines and the
/// cages' outlines can look like one, so it must show well within the cells too.
fn is_wider(looks: &Looks, cells: [Point; 2], figures: &Figures, diagonal: Pen) -> bool {
    let own = measure(looks, cells, figures).0;
    // Of the four spots so far from the cells' middles, those in its tone.
    let inked = |along: f32, aside: f32| {
        let ways = [cells, [cells[1], cells[0]]].into_iter();
        let spots = ways.flat_map(|way| [-aside, aside].map(|it| beside(way, along, it)));
        spots.filter(|&spot| difference(looks.view.tone(spot), own.tone) < 25.0).count()
    };
    let is_paper = inked(0.12, 0.32) > 2;
    own.width > 2.0 * diagonal.width + 0.05 && inked(0.33, diagonal.width + 0.015) >= 2 && !is_paper
}

/// The spot so far along the way from one cell to the other, and so far to its side.
fn beside([from, to]: [Point; 2], along: f32, aside: f32) -> Spot {
    let ([x, y], [down, right]) = (spot(from), from.offset_to(to).map(f32::from));
    let [right, down] = [right, down].map(|way| way / (right * right + down * down).sqrt());
    [x + along * right - aside * down, y + along * down + aside * right]
}

/// The reach of the dot, sign or circle between two cells, if there is one.
fn mark_between(looks: &Looks, [from, to]: [Point; 2]) -> Option<f32> {
    let middle = from.shifted(from.offset_to(to).map(|way| way / 2));
    if middle.is_corner() {
        return (looks.class(middle, corner::MARK).0 != 0).then_some(0.38);
    }
    let mark = edge::MARKS[looks.class(middle, edge::MARK).0];
    (!matches!(mark, edge::Mark::None | edge::Mark::Pill)).then_some(0.2)
}

/// Whether a line runs up to a mark from each of its cells in which nothing hides it.
fn passes_under_mark(looks: &Looks, cells: [Point; 2], figures: &Figures) -> bool {
    let is_open = |cell: &Point| !figures.contains_key(cell) && looks.at(*cell, cell::TEXT) < 0.0;
    let faintest =
        SHOWS_THROUGH * looks.view.flat.contrast * if looks.view.is_grainy { 1.0 } else { 0.5 };
    let leaves = |way: [Point; 2]| {
        let ink = |along: f32, aside: f32| {
            let tone = looks.view.tone(beside(way, along, aside));
            if looks.view.is_dark { tone } else { tone.map(|level| -level) }
        };
        let stands_out = |along: f32, aside: f32| {
            let (own, grounds) = (ink(along, aside), [-0.27, 0.27].map(|it| ink(along, it)));
            let depth = |ground: &Tone| (0..3).map(|it| own[it] - ground[it]).fold(0.0, f32::max);
            grounds.iter().all(|ground| depth(ground) > faintest)
        };
        [0.21, 0.25, 0.29]
            .into_iter()
            .all(|along| (-1..=1i8).any(|it| stands_out(along, FINE * f32::from(it))))
    };
    let mut ways = [cells, [cells[1], cells[0]]].into_iter().filter(|way| is_open(&way[0]));
    mark_between(looks, cells).is_some() && cells.iter().any(is_open) && ways.all(leaves)
}

fn shows_through(looks: &Looks, cells: [Point; 2], figures: &Figures) -> bool {
    let view = &looks.view;
    if !view.is_grainy {
        return false;
    }
    let tones = section(looks, cells, figures).0;
    let is_like = |ground: Tone| {
        let mut middle = tones[REACH - 4..=REACH + 4].iter();
        middle.all(|&tone| difference(tone, ground) < SHOWS_THROUGH * view.flat.contrast)
    };
    is_like(tones[0]) && is_like(tones[2 * REACH])
}

/// The tones across a step, and the length of it that no figure hides.
fn section(looks: &Looks, cells: [Point; 2], figures: &Figures) -> (Vec<Tone>, f32) {
    let [[x, y], [to_x, to_y]] = cells.map(spot);
    let span = (to_x - x).hypot(to_y - y);
    let [start, end] = cells
        .map(|cell| figures.get(&cell).map_or(0.24, |&(_, size)| (size / 2.0 + 0.02).min(0.43)));
    let beyond = |reach: f32, parts: u8| -> Vec<f32> {
        let along = |part: u8| start + (span - start - end) * f32::from(part) / f32::from(parts);
        (0..=parts).map(along).filter(|along| (along - span / 2.0).abs() > reach).collect()
    };
    let beside_mark = mark_between(looks, cells).map(|reach| beyond(reach, 23));
    let alongs = beside_mark.filter(|it| !it.is_empty()).unwrap_or_else(|| beyond(0.05, 11));
    let tone = |sample: usize| {
        let aside = (sample as f32 - REACH as f32) * FINE;
        let at = |&along: &f32| looks.view.tone(beside(cells, along, aside));
        median(&alongs.iter().map(at).collect::<Vec<_>>())
    };
    ((0..=2 * REACH).map(tone).collect(), span - start - end)
}

/// The pen of a step, and the length of it that no figure hides.
fn measure(looks: &Looks, cells: [Point; 2], figures: &Figures) -> (Pen, f32) {
    let (tones, in_view) = section(looks, cells, figures);
    let depth =
        |at: usize| difference(tones[at], tones[0]).max(difference(tones[at], tones[2 * REACH]));
    let nearby =
        (REACH - 3..=REACH + 3).max_by(|&a, &b| depth(a).total_cmp(&depth(b))).unwrap_or(REACH);
    let is_inked = |at: &usize| difference(tones[*at], tones[nearby]) <= depth(nearby) / 2.0;
    let width = (0..nearby).rev().take_while(is_inked).count()
        + (nearby..=2 * REACH).take_while(is_inked).count();
    (Pen { tone: tones[nearby], width: width as f32 * FINE }, in_view)
}

impl Pen {
    /// Below 1, two may be one pen.
    fn distance_to(self, other: Self) -> f32 {
        let widest = self.width.max(other.width);
        let hue = |tone: Tone| tone.map(|level| level - tone[1]);
        let colour = match widest < THIN {
            true => difference(hue(self.tone), hue(other.tone)) / (30.0 + 0.5 * chroma(self.tone)),
            false => difference(self.tone, other.tone) / 40.0,
        };
        colour.max((self.width - other.width).abs() / (0.035 + 0.13 * widest))
    }
}

/// Hands on the steps: as arrows where they lead to a head, and the others as they are.
pub fn draw(looks: &Looks, steps: &[Step], figures: &Figures, tracing: &mut Tracing) {
    let mut stroke = |path: &[Point], pen: Pen, has_head: bool| {
        let (spots, colour) =
            (path.iter().map(|&cell| cell.into()).collect(), Some(paint(&looks.view, pen.tone)));
        tracing.strokes.push(Stroke { spots, colour, thickness: length(pen.width), has_head });
    };
    let is_ring =
        |cell: &Point| figures.get(cell).is_some_and(|(figure, _)| *figure == Figure::Ring);
    let (mut left, mut tips) = (steps.to_vec(), Vec::new());
    while let Some(&Step { cells, pen }) = left.first() {
        let line = take_line(&mut left, cells[0], pen);
        let degree = |cell: Point| line.iter().filter(|step| step.contains(&cell)).count();
        let mut on_line = line.concat();
        on_line.sort_unstable();
        on_line.dedup();
        let (rings, others): (Vec<Point>, Vec<Point>) = on_line.into_iter().partition(is_ring);
        // A line that ends at a ring on one side only is more likely an arrow than not.
        let prior = |cell: Point| if degree(cell) == 1 && !rings.is_empty() { PLAIN } else { 0.0 };
        let is_head = |&&cell: &&Point| {
            pen.width < 1.5 * THIN && looks.at(cell, cell::HEAD) + prior(cell) > 0.0
        };
        let heads: Vec<Point> = others.iter().filter(is_head).copied().collect();
        let tails =
            others.iter().copied().filter(|&cell| degree(cell) == 1 && !heads.contains(&cell));
        let starts = if rings.is_empty() { tails.collect() } else { rings };
        if heads.is_empty() || starts.is_empty() {
            line.iter().for_each(|step| stroke(step, pen, false));
        } else {
            paths_from(&starts, &line).iter().for_each(|path| stroke(path, pen, true));
        }
        tips.extend(heads);
    }
    tips.into_iter().for_each(|cell| tracing.cover_disc(cell, 0.45));
}

/// Takes out the steps in this pen that hang together with a cell.
fn take_line(steps: &mut Vec<Step>, start: Point, pen: Pen) -> Vec<[Point; 2]> {
    let (mut line, mut waiting) = (Vec::new(), vec![start]);
    while let Some(cell) = waiting.pop() {
        for step in steps.extract_if(.., |step| step.pen == pen && step.cells.contains(&cell)) {
            waiting.extend(step.cells);
            line.push(step.cells);
        }
    }
    line
}

/// Paths that lead away from the starts, and between them take every step.
fn paths_from(starts: &[Point], line: &[[Point; 2]]) -> Vec<Vec<Point>> {
    let mut reached: BTreeMap<Point, Vec<Point>> =
        starts.iter().map(|&it| (it, vec![it])).collect();
    let (mut left, mut waiting) = (line.to_vec(), VecDeque::from(starts.to_vec()));
    let mut paths: Vec<Vec<Point>> = Vec::new();
    while let Some(cell) = waiting.pop_front() {
        let way_here = reached[&cell].clone();
        for [one, other] in left.extract_if(.., |step| step.contains(&cell)) {
            let next = if one == cell { other } else { one };
            let path = [&way_here[..], &[next]].concat();
            paths.retain(|shorter| *shorter != way_here);
            paths.push(path.clone());
            reached.entry(next).or_insert(path);
            waiting.push_back(next);
        }
    }
    paths
}
