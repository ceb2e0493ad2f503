//! From a picture file to pixels.

use image::{RgbImage, RgbaImage};
use js_sys::{Array, Uint8Array};
use samedoku_vision::picture::{self, PictureError};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, ImageBitmap, OffscreenCanvas, OffscreenCanvasRenderingContext2d, WorkerGlobalScope,
};

/// Safari's canvases hold 4,096² pixels, and a grid needs far fewer.
const LONGEST_SIDE: f64 = 4096.0;

/// The formats that the command line reads go through its decoder, so that both see the same
/// pixels. The browser decodes the others that it knows, such as GIF, AVIF and HEIC.
pub async fn decode(bytes: &[u8]) -> Result<RgbImage, PictureError> {
    if samedoku_vision::takes(bytes) {
        samedoku_vision::pixels(bytes)
    } else {
        decode_in_browser(bytes).await.ok().flatten().ok_or(PictureError::UnknownFormat)
    }
}

async fn decode_in_browser(bytes: &[u8]) -> Result<Option<RgbImage>, JsValue> {
    let file = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let scope: WorkerGlobalScope = js_sys::global().unchecked_into();
    let bitmap: ImageBitmap =
        JsFuture::from(scope.create_image_bitmap_with_blob(&file)?).await?.dyn_into()?;
    let sides = [bitmap.width(), bitmap.height()].map(f64::from);
    let scale = (LONGEST_SIDE / sides[0].max(sides[1])).min(1.0);
    let [width, height] = sides.map(|side| (side * scale).ceil());

    let canvas = OffscreenCanvas::new(width as u32, height as u32)?;
    let Some(context) = canvas.get_context("2d")? else { return Ok(None) };
    let context: OffscreenCanvasRenderingContext2d = context.dyn_into()?;
    context.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, width, height)?;
    bitmap.close();
    let colours = context.get_image_data(0.0, 0.0, width, height)?.data().0;
    let pixels = RgbaImage::from_raw(width as u32, height as u32, colours);
    Ok(pixels.map(|pixels| picture::opaque(pixels.into())))
}
