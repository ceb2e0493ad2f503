//! Finds the pictures that cannot be decoded. Rendering leaves their place blank, and says nothing.

use hayro::hayro_interpret::font::GlyphRun;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, SoftMask,
};
use hayro::kurbo::{BezPath, Rect};

/// Some decoders save work if they are asked for few pixels.
const SMALL: Option<(u32, u32)> = Some((64, 64));

#[derive(Default)]
pub struct Probe {
    pub undecodable: Vec<Rect>,
}

impl<'a> Device<'a> for Probe {
    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let mut is_decoded = false;
        match &image {
            Image::Stencil(stencil) => stencil.with_stencil(|_, _| is_decoded = true, SMALL),
            Image::Raster(raster) => raster.with_rgba(|_, _| is_decoded = true, SMALL),
        }
        if !is_decoded {
            let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
            self.undecodable.push(props.transform.transform_rect_bbox(pixels));
        }
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}

    fn draw_glyph_run(&mut self, _: &GlyphRun<'_, 'a>, _: DrawProps<'a>, _: &DrawMode) {}

    fn push_clip_path(&mut self, _: &ClipPath) {}

    fn pop_clip(&mut self) {}

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}

    fn pop_transparency_group(&mut self) {}
}
