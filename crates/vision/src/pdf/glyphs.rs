//! What a font's glyphs look like. Its map to characters may be wrong or missing.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use hayro::hayro_interpret::font::OutlineGlyph;
use hayro::kurbo::{Affine, BezPath, Shape};
use hayro::vello_cpu::{Pixmap, RasterizerSettings, RenderContext, Resources};

use crate::picture::cell::SIDE;
use crate::picture::{BEST_HEIGHT, digit_of};

/// The glyphs that some pages have drawn, so that each is looked at once.
#[derive(Default)]
pub struct Glyphs(RefCell<HashMap<u128, Rc<Look>>>);

#[derive(Debug)]
pub struct Look {
    outline: BezPath,
    digit: OnceCell<Option<u8>>,
}

impl Glyphs {
    pub fn look(&self, glyph: &OutlineGlyph) -> Rc<Look> {
        let look = || Rc::new(Look { outline: glyph.outline(), digit: OnceCell::new() });
        self.0.borrow_mut().entry(glyph.identifier().cache_key()).or_insert_with(look).clone()
    }
}

impl Look {
    pub fn is_blank(&self) -> bool {
        self.outline.is_empty()
    }

    /// The digit from 1 to 9 that it surely looks like.
    pub fn digit(&self) -> Option<u8> {
        *self.digit.get_or_init(|| {
            let bounds = Some(self.outline.bounding_box()).filter(|it| it.height() > 1.0)?;
            let (scale, middle) = (f64::from(BEST_HEIGHT) / bounds.height(), SIDE as f64 / 2.0);
            let mut context = RenderContext::new(SIDE as u16, SIDE as u16);
            context.set_transform(
                Affine::translate(-bounds.center().to_vec2())
                    .then_scale_non_uniform(scale, -scale)
                    .then_translate((middle, middle).into()),
            );
            context.fill_path(&self.outline);
            context.flush();
            let mut ink = Pixmap::new(SIDE as u16, SIDE as u16);
            context.render_with(&mut ink, &mut Resources::default(), RasterizerSettings::default());
            digit_of(&std::array::from_fn(|pixel| f32::from(ink.data()[pixel].a) / 255.0))
        })
    }
}
