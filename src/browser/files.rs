//! Files in and out.

use gloo::timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, BlobPropertyBag, DataTransfer, DragEvent, File, FileList, HtmlAnchorElement, Url,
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
    if text_blob(text, media_type).and_then(|blob| save(name, &blob)).is_err() {
        let _ = gloo::utils::window().alert_with_message("The browser would not save the file.");
    }
}

/// The pictures of a paste that has no text. A spreadsheet's cells come with a picture of themselves.
pub fn pasted_pictures(data: &DataTransfer) -> Option<Vec<File>> {
    let has_text = data.get_data("text/plain").is_ok_and(|text| !text.trim().is_empty());
    Some(listed(data.files())).filter(|files| !has_text && !files.is_empty())
}
