//! What is left of each cell beside its clues: its colour, and any ink that nothing explains.

use samedoku_puzzle::{Point, Size};

use super::flat::Spot;
use super::groups::Groups;
use super::looks::{Looks, across, sides, spot};
use super::tracing::{Band, Tracing};
use super::view::{Tone, chroma, difference, median};

/// The samples along a cell's side,
const SAMPLES: usize = 24;
/// which keep this far from the grid's lines, in cells.
const MARGIN: f32 = 0.125;
/// Ink differs from its cell by this share of the grid's contrast.
const INK: f32 = 0.17;
/// Less of it than this share of a cell is a speck.
const SPECK: f32 = 0.014;
/// Neighbours whose colours differ by so many levels differ by design, and not by a shadow.
const SHADE: f32 = 11.0;

pub struct Ground {
    size: Size,
    tones: Vec<Tone>,
    /// The cells whose clues leave too little of them to be sure of their colour.
    pub hidden: Vec<Point>,
    /// The areas of one colour.
    pub patches: Groups,
}

impl Ground {
    /// Notes the cells with unexplained ink as unknown.
    pub fn of(looks: &Looks, tracing: &mut Tracing) -> Self {
        let step = (1.0 - 2.0 * MARGIN) / (SAMPLES - 1) as f32;
        let (mut tones, mut hidden) = (Vec::new(), Vec::new());
        for cell in looks.cells() {
            let [x, y] = spot(cell);
            let [closed, open] = [&tracing.cover, &tracing.open_cover].map(|cover| {
                Vec::from_iter(cover.iter().filter(|it| it.distance_to([x, y]) < 0.6))
            });
            let is_clear_of =
                |bands: &[&Band], spot: Spot| bands.iter().all(|band| band.distance_to(spot) > 0.0);
            let along = |sample: usize| MARGIN - 0.5 + step * sample as f32;
            let spots =
                (0..SAMPLES * SAMPLES).map(|it| [x + along(it % SAMPLES), y + along(it / SAMPLES)]);
            let spots: Vec<Spot> = spots.filter(|&it| is_clear_of(&closed, it)).collect();
            let some = spots.iter().step_by(if spots.len() > 8 * SAMPLES { 5 } else { 1 });
            let inner = median(&Vec::from_iter(some.map(|&it| looks.view.tone(it))));
            let rim = (spots.len() <= SAMPLES * SAMPLES / 2).then(|| tone_at_rim(looks, cell));
            let rim = rim.filter(|&rim| {
                spots.len() < 4 * SAMPLES || plainness(looks, rim) > plainness(looks, inner)
            });
            let tone = rim.unwrap_or(inner);
            hidden.extend(rim.map(|_| cell));
            let is_bare_ink = |&&spot: &&Spot| {
                difference(looks.view.tone(spot), tone) > INK * looks.view.flat.contrast
                    && is_clear_of(&open, spot)
            };
            if spots.iter().filter(is_bare_ink).count() as f32 * step * step > SPECK {
                tracing.unknown.insert(cell);
            }
            tones.push(tone);
        }
        let mut ground = Self { size: looks.size, tones, hidden, patches: Groups::new(looks.size) };
        let is_even = |&edge: &Point| {
            let [one, other] = sides(edge).map(|cell| ground.tone(cell));
            // A shadow changes as much within the cells as at the line between them.
            let beside = |way: f32| tone_beside(looks, edge, way);
            difference(one, other) < SHADE
                || difference(beside(-1.0), beside(1.0)) < 0.55 * difference(one, other)
        };
        ground.patches = Groups::joined_across(looks.size, looks.edges().filter(is_even));
        ground
    }

    fn tone(&self, cell: Point) -> Tone {
        self.tones[cell.cell(self.size).unwrap_or(0)]
    }

    /// Whether nearly all these cells are less plain than their other neighbours. That holds in a
    /// shadow too, where patches run into one another.
    pub fn sets_off(&self, looks: &Looks, is_marked: impl Fn(Point) -> bool) -> bool {
        let borders = looks.edges().map(sides).filter(|&[a, b]| is_marked(a) != is_marked(b));
        let stands_out = |&[a, b]: &[Point; 2]| {
            let step = plainness(looks, self.tone(a)) - plainness(looks, self.tone(b));
            (if is_marked(a) { -step } else { step }) > SHADE
        };
        10 * borders.clone().filter(stands_out).count() >= 9 * borders.count()
    }

    /// The cells that differ from the paper, each with its colour on white. Like colours are equal.
    pub fn shading(&self, looks: &Looks) -> Vec<(Point, Tone)> {
        let plainness = |tone: Tone| plainness(looks, tone);
        let patches = self.patches.all();
        let usual =
            |cells: &[Point]| median(&cells.iter().map(|&it| self.tone(it)).collect::<Vec<_>>());
        let tones = patches.iter().map(|cells| usual(cells));
        let paper =
            tones.max_by(|&a, &b| plainness(a).total_cmp(&plainness(b))).unwrap_or_default();
        let (mut palette, mut shading): (Vec<Tone>, _) = Default::default();
        for cells in &patches {
            let (tone, patch) = (usual(cells), self.patches.of(cells[0]));
            let is_outshone = |edge: Point| {
                let [one, other] = sides(edge);
                [(one, other), (other, one)].into_iter().any(|(own, other)| {
                    self.patches.of(own) == patch
                        && self.patches.of(other) != patch
                        && plainness(self.tone(other)) > plainness(self.tone(own))
                })
            };
            // Paper in a shadow is still plainer than all around it.
            let hue = |tone: Tone| tone.map(|level| level - tone[1]);
            let is_paper = difference(tone, paper) < SHADE
                || difference(hue(tone), hue(paper)) < SHADE && !looks.edges().any(is_outshone);
            if is_paper {
                continue;
            }
            let known = palette.iter().copied().find(|&other| difference(tone, other) < SHADE);
            palette.extend(known.is_none().then_some(tone));
            let tone = known.unwrap_or(tone);
            let on_white = match looks.view.is_dark {
                true => tone,
                false => [0, 1, 2].map(|channel| 255.0 * tone[channel] / paper[channel].max(1.0)),
            };
            Vec::extend(&mut shading, cells.iter().map(|&cell| (cell, on_white)));
        }
        shading
    }
}

/// How much a tone is like bare paper.
fn plainness(looks: &Looks, tone: Tone) -> f32 {
    let light: f32 = tone.iter().sum();
    if looks.view.is_dark { -light } else { light - chroma(tone) }
}

/// The colour of a cell that its clues nearly cover.
fn tone_at_rim(looks: &Looks, cell: Point) -> Tone {
    let [x, y] = spot(cell);
    let rim = [[0.44, 0.25], [0.25, 0.44], [0.43, 0.35], [0.35, 0.43], [0.41, 0.41]].into_iter();
    let rim = rim.flat_map(|[a, b]| [[a, b], [-a, b], [a, -b], [-a, -b]]);
    let mut tones: Vec<Tone> =
        rim.map(|[right, down]| looks.view.tone([x + right, y + down])).collect();
    tones.sort_by(|&a, &b| plainness(looks, b).total_cmp(&plainness(looks, a)));
    tones[tones.len() / 5]
}

/// The colour just before an edge, or just after it.
fn tone_beside(looks: &Looks, edge: Point, way: f32) -> Tone {
    let ([x, y], [down, right]) = (spot(edge), across(edge).map(f32::from));
    let tone = |sample: u8| {
        let (depth, along) =
            (way * (0.13 + 0.04 * f32::from(sample % 3)), 0.1 * f32::from(sample / 3) - 0.4);
        looks.view.tone([x + depth * right + along * down, y + depth * down + along * right])
    };
    let mut tones: Vec<Tone> = (0..27).map(tone).collect();
    tones.sort_by(|&a, &b| plainness(looks, b).total_cmp(&plainness(looks, a)));
    tones[tones.len() / 4]
}
