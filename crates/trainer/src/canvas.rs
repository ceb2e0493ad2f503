//! A grey drawing of one cell, which spans -0.5 to 0.5 both ways, and of a margin around it.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

/// The width of the drawing, in cells.
pub const EXTENT: f32 = 1.25;

pub struct Canvas {
    pixmap: Pixmap,
    view: Transform,
}

impl Canvas {
    /// Paper of this grey, from 0 to 1. `misfit` is the grid finder's error.
    pub fn new(side: u32, paper: f32, misfit: Transform) -> Self {
        let mut pixmap = Pixmap::new(side, side).expect("a canvas has pixels");
        pixmap.fill(grey(paper));
        let (scale, middle) = (side as f32 / EXTENT, side as f32 / 2.0);
        let view = misfit.post_scale(scale, scale).post_translate(middle, middle);
        Self { pixmap, view }
    }

    /// Paper for a whole grid, with so many pixels to a cell, and a margin in cells.
    pub fn for_grid(side: u32, paper: f32, pitch: f32, margin: f32) -> Self {
        let view = Transform::from_translate(margin, margin).post_scale(pitch, pitch);
        Self { view, ..Self::new(side, paper, Transform::identity()) }
    }

    pub fn side(&self) -> usize {
        self.pixmap.width() as usize
    }

    pub fn levels(&self) -> Vec<f32> {
        self.pixmap.pixels().iter().map(|pixel| f32::from(pixel.red())).collect()
    }

    pub fn fill(&mut self, path: &Path, place: Transform, level: f32) {
        let place = place.post_concat(self.view);
        self.pixmap.fill_path(path, &paint(level), FillRule::Winding, place, None);
    }

    pub fn stroke(&mut self, path: &Path, place: Transform, stroke: &Stroke, level: f32) {
        self.pixmap.stroke_path(path, &paint(level), stroke, place.post_concat(self.view), None);
    }

    pub fn line(&mut self, points: &[[f32; 2]], stroke: &Stroke, level: f32) {
        let mut path = PathBuilder::new();
        path.move_to(points[0][0], points[0][1]);
        points[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
        if let Some(path) = path.finish() {
            self.stroke(&path, Transform::identity(), stroke, level);
        }
    }

    pub fn rectangle(&mut self, [x, y]: [f32; 2], [width, height]: [f32; 2], level: f32) {
        if let Some(rect) = Rect::from_xywh(x - width / 2.0, y - height / 2.0, width, height) {
            self.fill(&PathBuilder::from_rect(rect), Transform::identity(), level);
        }
    }

    pub fn disc(&mut self, [x, y]: [f32; 2], radius: f32, level: f32) {
        if let Some(path) = PathBuilder::from_circle(x, y, radius) {
            self.fill(&path, Transform::identity(), level);
        }
    }
}

pub fn pen(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

/// A point of the cell's top side, carried round to one of its four sides.
pub fn on_side(side: usize, point: [f32; 2]) -> [f32; 2] {
    (0..side).fold(point, |[x, y], _| [-y, x])
}

fn grey(level: f32) -> Color {
    let level = (255.0 * level) as u8;
    Color::from_rgba8(level, level, level, 255)
}

fn paint(level: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(grey(level));
    paint
}
