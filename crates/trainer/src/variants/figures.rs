//! Lines with their bulbs and heads, and the shapes that stand in cells.

use samedoku_vision::picture::variant::flat::Spot;
use samedoku_vision::picture::variant::sites::cell::Figure;
use samedoku_vision::picture::variant::sites::corner::WAYS;
use samedoku_vision::picture::variant::sites::edge::Mark;
use tiny_skia::{LineCap, LineJoin, Stroke, StrokeDash};

use super::page::Page;
use super::truth::{Place, SIDE, beside, cells, is_inside, moved, spot};
use crate::canvas::pen;

const STEPS: [Place; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plain,
    Thermometer,
    Arrow,
    Between,
}

impl Page<'_> {
    pub fn lines(&mut self) {
        for _ in 0..=self.dice.below(2) {
            let kind = *self.dice.pick(&[
                Kind::Plain,
                Kind::Thermometer,
                Kind::Arrow,
                Kind::Between,
                Kind::Thermometer,
                Kind::Arrow,
                Kind::Between,
                Kind::Plain,
            ]);
            let width = match kind {
                Kind::Plain => self.dice.scale(0.03, 0.36),
                Kind::Thermometer => self.dice.between(0.12, 0.5),
                Kind::Arrow | Kind::Between => self.dice.scale(0.016, 0.11),
            };
            // The negative of a dark page has dark lines of any width.
            let darkest = if self.dice.chance(0.3) { width.min(0.15) } else { 0.55 };
            let level = self.paper * self.dice.between(darkest, 0.86);
            let size = self.dice.between(0.62, 0.9).max((width + 0.35).min(0.92));
            for _ in 0..2 + self.dice.below(3) {
                let path = self.walk();
                if path.len() > 1 {
                    self.line(kind, &path, width, level, size);
                }
            }
        }
    }

    fn walk(&mut self) -> Vec<Place> {
        let mut path = vec![[(); 2].map(|()| 1 + 2 * self.dice.below(SIDE as usize) as i32)];
        let mut step = *self.dice.pick(&STEPS);
        for _ in 0..=self.dice.below(6) {
            if self.dice.chance(0.55) {
                step = *self.dice.pick(&STEPS);
            }
            let next = moved(path[path.len() - 1], step, 2);
            if is_inside(next) && !path.contains(&next) {
                path.push(next);
            }
        }
        path
    }

    fn line(&mut self, kind: Kind, path: &[Place], width: f32, level: f32, size: f32) {
        let (first, last) = (path[0], path[path.len() - 1]);
        let way = |from: Place, to: Place| [0, 1].map(|axis| (to[axis] - from[axis]) / 2);
        let mut spots: Vec<Spot> = path.iter().copied().map(spot).collect();
        if kind == Kind::Arrow {
            let way = way(path[path.len() - 2], last);
            let tip = beside(spot(last), way, self.dice.between(-0.2, 0.2), 0.0);
            spots[path.len() - 1] = tip;
            let length = self.dice.between(0.12, 0.28);
            self.head(tip, way, length, width, level);
            self.truth.at(last).has_head = true;
        }
        let mut stroke = pen(width);
        if self.dice.chance(0.15) {
            stroke = Stroke { line_cap: LineCap::Square, line_join: LineJoin::Bevel, ..stroke };
        }
        if kind == Kind::Plain && self.dice.chance(0.08) {
            self.canvas.line(
                &spots,
                &Stroke { width: width + 0.05, ..stroke.clone() },
                0.6 * level,
            );
        }
        self.canvas.line(&spots, &stroke, level);
        path.array_windows().for_each(|&[from, to]| self.note_step(from, way(from, to)));
        match kind {
            Kind::Plain => {}
            Kind::Thermometer => {
                self.canvas.disc(spot(first), size / 2.0, level);
                self.note_figure(first, Figure::Disc, size);
            }
            Kind::Arrow => {
                let other = moved(first, STEPS[self.dice.below(4)], 2);
                let is_pill = self.dice.chance(0.15) && is_inside(other) && !path.contains(&other);
                self.ring([first, if is_pill { other } else { first }], size, width, level);
            }
            Kind::Between => {
                for &cell in path {
                    if cell == first || cell == last || self.dice.chance(0.2) {
                        self.ring([cell; 2], size, width, level);
                    }
                }
            }
        }
    }

    pub fn head(&mut self, tip: Spot, way: Place, length: f32, width: f32, level: f32) {
        let spread = length * self.dice.between(0.5, 1.0);
        let [left, right] = [-spread, spread].map(|aside| beside(tip, way, -length, aside));
        self.canvas.line(&[left, tip, right], &pen(width), level);
        if self.dice.chance(0.2) {
            let middle = beside(tip, way, -0.6 * length, 0.0);
            self.canvas.line(&[left, right, middle, left], &pen(width.max(0.4 * length)), level);
        }
    }

    fn note_step(&mut self, from: Place, way: Place) {
        let between = self.truth.at(moved(from, way, 1));
        match WAYS.iter().position(|arm| arm.map(i32::from) == way) {
            Some(arm) => (between.arms[arm], between.arms[3 - arm]) = (true, true),
            None => between.is_crossed = true,
        }
    }

    pub fn note_figure(&mut self, cell: Place, figure: Figure, size: f32) {
        let drawn = self.truth.at(cell);
        drawn.has_head &= figure != Figure::Ring;
        (drawn.figure, drawn.size) = (figure, size);
    }

    /// A circle, or a pill over two cells.
    pub fn ring(&mut self, cells: [Place; 2], size: f32, width: f32, level: f32) {
        let inside = if self.dice.chance(0.7) { self.paper } else { self.ground(cells[0]) };
        for (size, level) in [(size + width, level), (size - width, inside)] {
            self.canvas.disc(spot(cells[0]), size / 2.0, level);
            self.canvas.line(&cells.map(spot), &pen(size), level);
        }
        cells.into_iter().for_each(|cell| self.note_figure(cell, Figure::Ring, size));
        if cells[0] != cells[1] {
            let edge = self.truth.at([0, 1].map(|axis| (cells[0][axis] + cells[1][axis]) / 2));
            (edge.mark, edge.is_crossed) = (Mark::Pill, false);
        }
    }

    pub fn diagonals(&mut self) {
        let (width, level) = (self.dice.scale(0.015, 0.1), self.dice.between(0.0, 0.82));
        let dash = StrokeDash::new(vec![self.dice.between(0.04, 0.15); 2], 0.0);
        let stroke =
            Stroke { width, dash: dash.filter(|_| self.dice.chance(0.3)), ..Stroke::default() };
        for (start, arm) in [([0, 0], 3), ([0, 2 * SIDE], 1)] {
            let way = WAYS[arm].map(i32::from);
            self.canvas.line(&[spot(start), spot(moved(start, way, 2 * SIDE))], &stroke, level);
            for step in 0..SIDE {
                self.truth.at(moved(start, way, 2 * step)).arms[arm] = true;
                self.truth.at(moved(start, way, 2 * step + 2)).arms[3 - arm] = true;
            }
        }
    }

    pub fn figures(&mut self) {
        let (size, level) =
            (self.dice.between(0.36, 0.86), self.paper * self.dice.between(0.5, 0.88));
        let (width, ink) = (self.dice.scale(0.015, 0.05), self.ink(0.8));
        for cell in cells() {
            let (centre, choice) = (spot(cell), self.dice.below(24));
            let figure = match choice {
                0 | 1 => {
                    self.canvas.disc(centre, size / 2.0, level);
                    Figure::Disc
                }
                2 | 3 => {
                    self.canvas.rectangle(centre, [size; 2], level);
                    Figure::Square
                }
                4 => {
                    self.ring([cell; 2], size, width, ink);
                    Figure::Ring
                }
                5 | 6 => self.chevrons(centre, choice == 5, level),
                9 => {
                    let way = *self.dice.pick(&STEPS);
                    let [tail, neck, tip] =
                        [-0.3, 0.05, 0.22].map(|it| beside(centre, way, it, 0.0));
                    self.canvas.line(
                        &[tail, neck],
                        &Stroke { width: 0.3, ..Stroke::default() },
                        level,
                    );
                    self.head(tip, way, 0.25, 0.18, level);
                    Figure::Other
                }
                7 | 8 => {
                    self.doodle(centre, 0.4);
                    Figure::Other
                }
                _ => continue,
            };
            self.note_figure(cell, figure, size);
        }
    }

    fn chevrons(&mut self, centre: Spot, point_out: bool, shade: f32) -> Figure {
        self.canvas.rectangle(centre, [1.0; 2], shade.max(0.7));
        let (outer, depth) = (self.dice.between(0.4, 0.46), self.dice.between(0.05, 0.1));
        let (tip, base) = if point_out { (outer, outer - depth) } else { (outer - depth, outer) };
        let (spread, stroke) =
            (self.dice.between(0.08, 0.15), pen(self.dice.between(0.015, 0.035)));
        let (always, level) = (self.dice.below(4), self.ink(0.4));
        for (side, &way) in STEPS[..4].iter().enumerate() {
            if side == always || self.dice.chance(0.65) {
                let spots = [(base, -spread), (tip, 0.0), (base, spread)];
                self.canvas.line(
                    &spots.map(|(along, aside)| beside(centre, way, along, aside)),
                    &stroke,
                    level,
                );
            }
        }
        if point_out { Figure::Maximum } else { Figure::Minimum }
    }

    /// A diamond, a triangle, a star or a scrawl: what no reader knows.
    pub fn doodle(&mut self, [x, y]: Spot, reach: f32) {
        let (points, stride) = *self.dice.pick(&[(4, 1), (4, 1), (3, 1), (5, 2), (7, 3)]);
        let radius = reach * self.dice.between(0.55, 1.0);
        let start = if points == 4 { 0.0 } else { self.dice.between(0.0, 6.0) };
        let point = |index: i32| {
            let turn = start + std::f32::consts::TAU * (index * stride) as f32 / points as f32;
            [x + radius * turn.cos(), y + radius * turn.sin()]
        };
        let (width, level) = (reach * self.dice.scale(0.06, 0.5), self.dice.between(0.0, 0.75));
        self.canvas.line(&(0..=points).map(point).collect::<Vec<_>>(), &pen(width), level);
        if self.dice.chance(0.4) {
            self.canvas.disc([x, y], 0.6 * radius, level);
        }
    }
}
