//! Listens to the PDF interpreter, and sorts what it draws into [`Content`].

use std::f64::consts::FRAC_PI_2;

use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, Paint, SoftMask,
};
use hayro::kurbo::{Affine, BezPath, Line, PathEl, PathSeg, Point, Rect, Shape, segments};

use super::content::{Colour, Content, Letter, Patch};
use super::glyphs::Glyphs;

/// A page that draws more than this is a map or an engraving, and is read from its pixels.
pub const MOST_SHAPES: usize = 60_000;
/// Glyphs are measured in thousandths of their font's size.
const EM: f64 = 1000.0;
const CAPITAL_HEIGHT: f64 = 700.0;
const USUAL_ADVANCE: f32 = 550.0;
/// How far the ends of a line may differ for it to be horizontal or vertical.
const STRAIGHT: f64 = 0.5;
/// A filled rectangle up to this thick is a line.
const THICKEST_RULE: f64 = 5.0;
const LARGEST_CHARACTER: f64 = 72.0;

pub struct Recorder<'cache> {
    pub content: Content,
    glyphs: &'cache Glyphs,
    /// For each open transparency group, whether what lies under it shows through.
    groups: Vec<bool>,
    clip: Clip,
    outer_clips: Vec<Clip>,
}

/// Where drawing shows.
#[derive(Clone, Copy)]
struct Clip {
    bounds: Rect,
    /// Whether it shows everywhere within the bounds.
    is_solid: bool,
}

impl<'cache> Recorder<'cache> {
    pub fn new(page: Rect, glyphs: &'cache Glyphs) -> Self {
        let clip = Clip { bounds: page, is_solid: true };
        Self { content: Content::default(), glyphs, groups: vec![], clip, outer_clips: vec![] }
    }

    fn is_full(&self) -> bool {
        self.content.len() >= MOST_SHAPES
    }

    /// The part of a shape that may show. A line on the clip's very edge does.
    fn clipped(&self, shape: Rect) -> Option<Rect> {
        let clip = self.clip.bounds.inflate(1.0, 1.0);
        clip.overlaps(shape).then(|| clip.intersect(shape))
    }

    /// The paint's colour, if it is one colour through which nothing shows.
    fn opaque_colour(&self, props: &DrawProps<'_>) -> Option<Colour> {
        let is_opaque = props.soft_mask.is_none()
            && props.blend_mode == BlendMode::Normal
            && !self.groups.contains(&true)
            && matches!(&props.paint, Paint::Color(colour) if colour.to_rgba().to_rgba8()[3] == u8::MAX);
        is_opaque.then(|| colour_of(&props.paint))
    }

    fn rule(&mut self, rule: Line) {
        self.content.rules.extend(self.clipped(rule.bounding_box()).map(middle_line));
    }

    fn patch(&mut self, bounds: Rect, colour: Option<Colour>, is_solid: bool) {
        let is_solid = is_solid && self.clip.is_solid;
        let patch = self.clipped(bounds).map(|bounds| Patch { bounds, colour, is_solid });
        self.content.patches.extend(patch);
    }

    fn stroke(&mut self, figure: &[PathEl], is_dashed: bool, width: f64, colour: Option<Colour>) {
        let rules = rules_of(figure);
        let is_frame =
            rules.iter().map(|rule| rule.length()).sum::<f64>() > figure.perimeter(1.0) / 2.0;
        if is_dashed || !is_frame {
            self.content.figures.extend(self.clipped(figure.bounding_box()));
        }
        rules.into_iter().for_each(|rule| self.rule(rule));
        if width > THICKEST_RULE {
            for piece in segments(figure.iter().copied()) {
                self.patch(piece.bounding_box().inflate(width / 2.0, width / 2.0), colour, false);
            }
        }
    }

    fn fill(&mut self, figure: &[PathEl], colour: Option<Colour>, is_alone: bool) {
        let bounds = figure.bounding_box();
        let mut closed = BezPath::from_vec(figure.to_vec());
        closed.close_path();
        let coverage = closed.area().abs() / bounds.area();
        if bounds.size().min_side() <= THICKEST_RULE
            && bounds.size().max_side() > 2.0 * bounds.size().min_side()
            && coverage > 0.7
        {
            return self.rule(middle_line(bounds));
        }
        let is_rectangle = coverage > 0.95;
        let is_disc = (coverage - std::f64::consts::FRAC_PI_4).abs() < 0.01
            && (bounds.aspect_ratio_width() - 1.0).abs() < 0.02;
        if is_rectangle {
            rules_of(closed.elements()).into_iter().for_each(|rule| self.rule(rule));
        } else if is_disc {
            self.content.figures.extend(self.clipped(bounds));
        } else if bounds.size().max_side() <= LARGEST_CHARACTER {
            self.content.outlines.extend(self.clipped(bounds));
        }
        // One of several figures in a path may be a hole in another.
        self.patch(bounds, colour, is_rectangle && is_alone);
    }

    fn write(
        &mut self,
        glyph: &Glyph<'_>,
        transform: Affine,
        colour: Option<Colour>,
        is_opaque: bool,
    ) {
        let (advance, look) = match glyph {
            Glyph::Outline(glyph) => (glyph.advance_width(), Some(self.glyphs.look(glyph))),
            Glyph::Type3(glyph) => (glyph.advance_width(), None),
        };
        let advance = f64::from(advance.filter(|width| *width > 0.0).unwrap_or(USUAL_ADVANCE));
        let bounds = transform.transform_rect_bbox(Rect::new(0.0, 0.0, advance, CAPITAL_HEIGHT));
        let origin = transform * Point::ZERO;
        let size = (transform * Point::new(0.0, EM) - origin).length();
        let angle = (transform * Point::new(EM, 0.0) - origin).angle();
        let turns = (angle / FRAC_PI_2).round().rem_euclid(4.0) as usize % 4;
        let text = match glyph.as_unicode() {
            Some(BfString::Char(character)) => character.to_string(),
            Some(BfString::String(ligature)) => ligature,
            None => String::new(),
        };
        let is_space = !text.is_empty() && text.trim().is_empty();
        // OCR's fonts are blank throughout.
        let is_blank = look.as_ref().map_or(is_space, |look| look.is_blank() && colour.is_some());
        if is_blank || !bounds.is_finite() || !self.clip.bounds.contains(bounds.center()) {
            return;
        }
        if text.trim().is_empty() || text.chars().any(names_nothing) {
            self.content.outlines.extend(colour.map(|_| bounds));
            return;
        }
        let (layer, is_doubtful) = (self.content.patches.len(), !is_opaque || !self.clip.is_solid);
        for character in text.chars().filter(|character| !character.is_whitespace()) {
            let look = look.clone();
            let letter =
                Letter { character, look, bounds, size, turns, colour, layer, is_doubtful };
            self.content.letters.push(letter);
        }
    }
}

impl<'a> Device<'a> for Recorder<'_> {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        let path = props.transform * path;
        if !path.is_finite() {
            return;
        }
        let colour = self.opaque_colour(&props);
        let figures: Vec<&[PathEl]> = path
            .elements()
            .chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)))
            .filter(|figure| matches!(figure, [PathEl::MoveTo(_), _, ..]))
            .collect();
        for figure in &figures {
            if self.is_full() {
                return;
            }
            if matches!(mode, DrawMode::Fill(_) | DrawMode::FillAndStroke(..)) {
                self.fill(figure, colour, figures.len() == 1);
            }
            if let DrawMode::Stroke(pen) | DrawMode::FillAndStroke(_, pen) = mode {
                let width = f64::from(pen.line_width) * props.transform.determinant().abs().sqrt();
                self.stroke(figure, !pen.dash_array.is_empty(), width, colour);
            }
        }
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        let colour = (!matches!(mode, DrawMode::Invisible)).then(|| colour_of(&props.paint));
        let is_opaque = self.opaque_colour(&props).is_some();
        for glyph in run.glyphs() {
            if !self.is_full() {
                self.write(glyph, props.transform * glyph.transform(), colour, is_opaque);
            }
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        let bounds = props.transform.transform_rect_bbox(pixels);
        self.content.most_pixels = self.content.most_pixels.max(pixels.area() as u64);
        if self.is_full() || !bounds.is_finite() {
            return;
        }
        // Some producers draw each line as an image of one pixel.
        if bounds.size().min_side() <= THICKEST_RULE && pixels.area() <= 4.0 {
            self.rule(middle_line(bounds));
        } else {
            self.content.images.extend(self.clipped(bounds));
            self.patch(bounds, None, false);
        }
    }

    fn push_transparency_group(
        &mut self,
        opacity: f32,
        mask: Option<SoftMask<'a>>,
        blend: BlendMode,
    ) {
        self.groups.push(opacity < 1.0 || mask.is_some() || blend != BlendMode::Normal);
    }

    fn pop_transparency_group(&mut self) {
        self.groups.pop();
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        let (outer, bounds) = (self.clip, clip.path.bounding_box());
        let mut closed = clip.path.clone();
        let figures = closed.iter().filter(|part| matches!(part, PathEl::MoveTo(_))).count();
        let is_rectangle = figures == 1 && {
            closed.close_path();
            closed.area().abs() > 0.99 * bounds.area()
        };
        self.outer_clips.push(outer);
        self.clip = Clip {
            bounds: outer.bounds.intersect(bounds),
            is_solid: outer.is_solid && is_rectangle,
        };
    }

    fn pop_clip(&mut self) {
        self.clip = self.outer_clips.pop().unwrap_or(self.clip);
    }
}

fn rules_of(figure: &[PathEl]) -> Vec<Line> {
    let as_rule = |segment| match segment {
        PathSeg::Line(line) if line.bounding_box().size().min_side() <= STRAIGHT => Some(line),
        _ => None,
    };
    segments(figure.iter().copied()).filter_map(as_rule).collect()
}

fn middle_line(bar: Rect) -> Line {
    let Point { x, y } = bar.center();
    if bar.width() > bar.height() {
        Line::new((bar.x0, y), (bar.x1, y))
    } else {
        Line::new((x, bar.y0), (x, bar.y1))
    }
}

fn colour_of(paint: &Paint<'_>) -> Colour {
    let Paint::Color(colour) = paint else { return [128; 3] };
    let [red, green, blue, alpha] = colour.to_rgba().components();
    [red, green, blue].map(|channel| ((channel * alpha + 1.0 - alpha) * 255.0) as u8)
}

/// Fonts without a true map to Unicode give control codes and private characters.
fn names_nothing(character: char) -> bool {
    (character.is_control() && !character.is_whitespace())
        || matches!(character, '\u{e000}'..='\u{f8ff}' | char::REPLACEMENT_CHARACTER)
}
