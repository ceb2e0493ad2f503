//! Files in and out.

use gloo::timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, DataTransfer, DragEvent, File, FileList,
    HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement, Url,
};

/// Long enough for the browser to have begun any download.
const URL_LIFE_MS: u32 = 60_000;

pub fn listed(list: Option<FileList>) -> Vec<File> {
    list.map_or_else(Vec::new, |list| (0..list.length()).filter_map(|n| list.get(n)).collect())
}

/// The files of a drop, which the browser is kept from opening itself.
pub fn dropped(event: &DragEvent) -> Vec<File> {
    event.prevent_default();
    listed(event.data_transfer().and_then(|data| data.files()))
}

/// Text as a blob, so that a paste can take the same way as a file.
pub fn text_blob(text: &str, media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)
}

/// Hands a file to the browser's downloads.
pub fn save(name: &str, content: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(content)?;
    save_url(name, &url)?;
    Timeout::new(URL_LIFE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

/// As [`save`], for a file that a worker has made.
pub fn save_url(name: &str, url: &str) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = gloo::utils::document().create_element("a")?.unchecked_into();
    link.set_href(url);
    link.set_download(name);
    link.click();
    Ok(())
}

/// Saves text as a file, or says that the browser would not.
pub fn save_text(name: &str, text: &str, media_type: &str) {
    tell_refusal(text_blob(text, media_type).and_then(|blob| save(name, &blob)));
}

/// The same for a picture on the page, as a PNG that is sharp enough to print.
pub fn save_picture(name: &str, image: &HtmlImageElement) {
    tell_refusal(png_of(image).and_then(|url| save_url(name, &url)));
}

fn png_of(image: &HtmlImageElement) -> Result<String, JsValue> {
    let canvas: HtmlCanvasElement =
        gloo::utils::document().create_element("canvas")?.unchecked_into();
    let [width, height] = [image.natural_width(), image.natural_height()].map(|side| 2 * side);
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(
        image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    canvas.to_data_url()
}

fn tell_refusal(saved: Result<(), JsValue>) {
    if saved.is_err() {
        let _ = gloo::utils::window().alert_with_message("The browser would not save the file.");
    }
}

/// The pictures of a paste that has no text. A spreadsheet's cells come with a picture of themselves.
pub fn pasted_pictures(data: &DataTransfer) -> Option<Vec<File>> {
    let has_text = data.get_data("text/plain").is_ok_and(|text| !text.trim().is_empty());
    Some(listed(data.files())).filter(|files| !has_text && !files.is_empty())
}
