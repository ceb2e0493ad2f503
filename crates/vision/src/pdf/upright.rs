//! One page, turned so that its digits stand upright, as shapes or as pixels.

use std::f64::consts::FRAC_PI_2;

use hayro::hayro_interpret::{
    Context, Device, InterpreterCache, InterpreterSettings, TransformExt, interpret_page,
};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, Rect};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::vello_cpu::{Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit};
use hayro::{RenderCache, RenderSettings, render_into};
use image::RgbImage;

use super::content::Content;
use super::probe::Probe;
use super::recorder::Recorder;

/// The long side of a rendered page: 190 dpi on A4, whatever size the page claims to have.
const RENDERED_PIXELS: f64 = 2200.0;

pub struct UprightPage<'a, 'cache> {
    page: &'a Page<'a>,
    shapes_cache: &'cache InterpreterCache<'a>,
    pixels_cache: &'cache RenderCache<'a>,
    /// From the PDF's coordinates to `bounds`.
    transform: Affine,
    bounds: Rect,
}

impl<'a, 'cache> UprightPage<'a, 'cache> {
    pub fn new(
        page: &'a Page<'a>,
        shapes_cache: &'cache InterpreterCache<'a>,
        pixels_cache: &'cache RenderCache<'a>,
    ) -> Self {
        let (width, height) = page.render_dimensions();
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        Self {
            page,
            shapes_cache,
            pixels_cache,
            transform: page.initial_transform(true).to_kurbo(),
            bounds,
        }
    }

    /// What the page draws. A page whose digits lie on their side is turned first.
    pub fn turn_and_record(&mut self) -> Content {
        let content = self.content();
        if content.turns() == 0 {
            return content;
        }
        let turn = Affine::rotate(-FRAC_PI_2 * content.turns() as f64);
        let turned = turn.transform_rect_bbox(self.bounds);
        self.transform = Affine::translate(-turned.origin().to_vec2()) * turn * self.transform;
        self.bounds = turned.size().to_rect();
        self.content()
    }

    fn content(&self) -> Content {
        let mut content = self.draw_on(Recorder::default()).content;
        content.letters.retain(|letter| self.bounds.contains(letter.centre()));
        content
    }

    /// The places of the pictures that cannot be decoded.
    pub fn undecodable_images(&self) -> Vec<Rect> {
        self.draw_on(Probe::default()).undecodable
    }

    fn draw_on<D: Device<'a>>(&self, mut device: D) -> D {
        let (xref, settings) = (self.page.xref(), InterpreterSettings::default());
        let mut context =
            Context::new(self.transform, self.bounds, self.shapes_cache, xref, settings);
        interpret_page(self.page, &mut context, &mut device);
        device
    }

    /// The pixels in a point of [`UprightPage::render`].
    pub fn scale(&self) -> f64 {
        RENDERED_PIXELS / self.bounds.size().max_side()
    }

    pub fn render(&self) -> RgbImage {
        let pixels = |length: f64| ((length * self.scale()) as u16).max(1);
        let (width, height) = (pixels(self.bounds.width()), pixels(self.bounds.height()));
        let mut context = RenderContext::new(width, height);
        let transform = Affine::scale(self.scale()) * self.transform;
        render_into(
            self.page,
            self.pixels_cache,
            &InterpreterSettings::default(),
            &RenderSettings::default(),
            &mut context,
            transform,
        );
        context.flush();

        let mut pixmap = Pixmap::new(width, height);
        let on_white =
            RasterizerSettings { target_init: TargetInit::Clear(WHITE), ..Default::default() };
        context.render_with(&mut pixmap, &mut Resources::default(), on_white);
        let colours = pixmap.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]);
        RgbImage::from_raw(width.into(), height.into(), colours.collect()).unwrap_or_default()
    }
}
