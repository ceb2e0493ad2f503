//! One page, turned so that its digits stand upright, as shapes or as pixels.

use std::cell::OnceCell;
use std::f64::consts::FRAC_PI_2;

use hayro::hayro_interpret::{
    Context, Device, InterpreterCache, InterpreterSettings, RenderContent, TransformExt,
    interpret_page,
};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, Rect};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::vello_cpu::{Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit};
use hayro::{RenderCache, RenderSettings, render_into};
use image::RgbImage;

use super::annotations::Annotations;
use super::content::{Content, Letter};
use super::glyphs::Glyphs;
use super::probe::Probe;
use super::recorder::Recorder;
use super::tables::PrintedTable;
use crate::picture::{self, Claim, Glance, MOST_PIXELS, Verdict};

/// The long side of a rendered page: 190 dpi on A4, whatever size the page claims to have.
const RENDERED_PIXELS: f64 = 2200.0;
/// Where no channel varies by this much, there is nothing to see.
const LEAST_CONTRAST: u8 = 16;

/// What the pages of a file share.
#[derive(Default)]
pub struct Caches<'a> {
    shapes: InterpreterCache<'a>,
    pixels: RenderCache<'a>,
    glyphs: Glyphs,
}

pub struct UprightPage<'a, 'cache> {
    pub content: Content,
    pub bounds: Rect,
    page: &'a Page<'a>,
    caches: &'cache Caches<'a>,
    parts: RenderContent,
    /// From the PDF's coordinates to `bounds`.
    transform: Affine,
    pixels: OnceCell<RgbImage>,
}

impl<'a, 'cache> UprightPage<'a, 'cache> {
    /// The page as it was printed, without what has been laid on it since.
    pub fn new(page: &'a Page<'a>, caches: &'cache Caches<'a>) -> Self {
        let (width, height) = page.render_dimensions();
        let mut upright = Self {
            content: Content::default(),
            bounds: Rect::new(0.0, 0.0, width.into(), height.into()),
            page,
            caches,
            parts: RenderContent::PAGE,
            transform: page.initial_transform(true).to_kurbo(),
            pixels: OnceCell::new(),
        };
        upright.record();
        if let turns @ 1.. = upright.content.turns() {
            let turn = Affine::rotate(-FRAC_PI_2 * turns as f64);
            let turned = turn.transform_rect_bbox(upright.bounds);
            upright.transform =
                Affine::translate(-turned.origin().to_vec2()) * turn * upright.transform;
            upright.bounds = turned.size().to_rect();
            upright.record();
        }
        upright
    }

    /// The same page with its annotations drawn.
    pub fn annotated(&self) -> Self {
        let (content, pixels) = Default::default();
        let mut annotated = Self { content, pixels, parts: RenderContent::all(), ..*self };
        annotated.record();
        annotated
    }

    pub fn annotations(&self) -> Annotations {
        Annotations::of(self.page, self.transform)
    }

    fn record(&mut self) {
        self.content = self.draw_on(Recorder::new(self.bounds, &self.caches.glyphs)).content;
        self.content.doubt_unclear_letters();
    }

    /// The places of the pictures that cannot be decoded.
    pub fn undecodable_images(&self) -> Vec<Rect> {
        self.draw_on(Probe::default()).undecodable
    }

    fn draw_on<D: Device<'a>>(&self, mut device: D) -> D {
        let (cache, xref) = (&self.caches.shapes, self.page.xref());
        let mut context = Context::new(self.transform, self.bounds, cache, xref, self.settings());
        interpret_page(self.page, &mut context, &mut device);
        device
    }

    fn settings(&self) -> InterpreterSettings {
        InterpreterSettings { render_content: self.parts, ..InterpreterSettings::default() }
    }

    /// Whether a reader sees something where the letter is. Only a doubtful one costs a rendering.
    pub fn shows(&self, letter: &Letter) -> bool {
        if letter.colour.is_none() || !letter.is_doubtful {
            return letter.colour.is_some();
        }
        let Some(pixels) = self.pixels() else { return true };
        // Some marks, such as “_”, lie wholly below the line.
        let depth = if letter.digit().is_some() { 0.0 } else { letter.size / 4.0 };
        let bounds = Rect { y1: letter.bounds.y1 + depth, ..letter.bounds };
        let Rect { x0, y0, x1, y1 } = bounds.scale_from_origin(self.scale()).expand();
        let (columns, rows) =
            (x0 as u32..pixels.width().min(x1 as u32), y0 as u32..pixels.height().min(y1 as u32));
        let mut colours = rows.flat_map(|y| columns.clone().map(move |x| pixels.get_pixel(x, y).0));
        let Some(first) = colours.next() else { return false };
        colours.any(|colour| colour.iter().zip(first).any(|(a, b)| a.abs_diff(b) >= LEAST_CONTRAST))
    }

    /// What the pixels show in a table's cells.
    pub fn glance(&self, table: &PrintedTable) -> Option<Glance> {
        picture::glance(
            self.pixels()?,
            &self.in_pixels(&table.columns),
            &self.in_pixels(&table.rows),
        )
    }

    /// The variant that the pixels show in a table, with the help of the letters that are shown.
    pub fn variant(&self, table: &PrintedTable, shown: &[&Letter]) -> Option<Verdict> {
        let (bounds, side) = (table.bounds(), table.side() as f64);
        let pitch = bounds.size() / side;
        let claim = |letter: &&Letter| {
            let offset = letter.centre() - bounds.origin();
            Claim {
                character: letter
                    .digit()
                    .map_or(letter.character, |digit| char::from(b'0' + digit)),
                centre: [(offset.x / pitch.width) as f32, (offset.y / pitch.height) as f32],
                advance: (letter.bounds.width() / pitch.width) as f32,
                height: (letter.bounds.height() / pitch.height) as f32,
                is_plain: !letter.is_doubtful && letter.turns == 0 && letter.looks_right(),
            }
        };
        let around = bounds.inflate(pitch.width, pitch.height);
        let claims: Vec<Claim> =
            shown.iter().filter(|it| around.contains(it.centre())).map(claim).collect();
        let [columns, rows] = [&table.columns, &table.rows].map(|borders| self.in_pixels(borders));
        Some(picture::read_table(self.pixels()?, &columns, &rows, &claims))
    }

    fn in_pixels(&self, borders: &[f64]) -> Vec<f32> {
        borders.iter().map(|border| (border * self.scale()) as f32).collect()
    }

    /// The pixels in a point of [`UprightPage::pixels`].
    pub fn scale(&self) -> f64 {
        RENDERED_PIXELS / self.bounds.size().max_side()
    }

    /// The page rendered, unless it holds a picture that is too large.
    pub fn pixels(&self) -> Option<&RgbImage> {
        let render = || self.render(self.bounds, self.scale());
        (self.content.most_pixels <= MOST_PIXELS).then(|| self.pixels.get_or_init(render))
    }

    /// The same for a part of it, with so many pixels in a point.
    pub fn pixels_within(&self, part: Rect, scale: f64) -> Option<RgbImage> {
        let is_on_page = part.size().max_side() <= 1.5 * self.bounds.size().max_side();
        (self.content.most_pixels <= MOST_PIXELS && is_on_page).then(|| self.render(part, scale))
    }

    fn render(&self, part: Rect, scale: f64) -> RgbImage {
        let pixels = |length: f64| ((length * scale) as u16).max(1);
        let (width, height) = (pixels(part.width()), pixels(part.height()));
        let mut context = RenderContext::new(width, height);
        let transform =
            Affine::scale(scale) * Affine::translate(-part.origin().to_vec2()) * self.transform;
        let (cache, style) = (&self.caches.pixels, RenderSettings::default());
        render_into(self.page, cache, &self.settings(), &style, &mut context, transform);
        context.flush();

        let mut pixmap = Pixmap::new(width, height);
        let on_white =
            RasterizerSettings { target_init: TargetInit::Clear(WHITE), ..Default::default() };
        context.render_with(&mut pixmap, &mut Resources::default(), on_white);
        let colours: Vec<[u8; 3]> =
            pixmap.data().iter().map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
        RgbImage::from_raw(width.into(), height.into(), colours.into_flattened())
            .unwrap_or_default()
    }
}
