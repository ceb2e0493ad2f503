//! What a tab keeps through a reload. Other tabs do not see it, and it goes with the tab.

use std::cell::Cell;

use data_encoding::BASE64;
use gloo::events::EventListener;
use gloo::utils::{document, window};
use js_sys::Reflect;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::focus;

/// Is saved only while the page is away. After a crash, all else that was saved is out of date.
/// boot.js knows this name too.
const WAS_LEFT: &str = "left";

thread_local! {
    static IS_RESUMED: Cell<bool> = const { Cell::new(false) };
    static IS_UPDATED: Cell<bool> = const { Cell::new(false) };
}

/// Notes whether the app starts where it was left, and prepares for the next start.
pub fn begin() {
    IS_RESUMED.set(load(WAS_LEFT) == Some(true) && is_reload());
    IS_UPDATED
        .set(load::<bool>(WAS_LEFT).is_none() && load_of_any_release::<bool>(WAS_LEFT).is_some());
    save(WAS_LEFT, &false);
    EventListener::new(&window(), "pagehide", |_| _ = save(WAS_LEFT, &true)).forget();
}

fn is_reload() -> bool {
    let field = |object: JsValue, name: &str| Reflect::get(&object, &name.into()).ok();
    let kind = ["performance", "navigation", "type"].into_iter().try_fold(window().into(), field);
    kind.and_then(|kind| kind.as_f64()) == Some(1.0)
}

/// Whether this start is a reload. What was saved is then newer than the address, which may have
/// been a key or two behind.
pub fn is_resumed() -> bool {
    IS_RESUMED.get()
}

/// Whether another release has run in this tab before.
pub fn is_updated() -> bool {
    IS_UPDATED.get()
}

/// What was saved under `name`, unless another release saved it, whose fields may differ.
pub fn load<T: DeserializeOwned>(name: &str) -> Option<T> {
    decoded(saved(name)?.strip_prefix(&release())?)
}

/// For a value whose fields never change.
pub fn load_of_any_release<T: DeserializeOwned>(name: &str) -> Option<T> {
    decoded(saved(name)?.rsplit_once(".js")?.1)
}

fn saved(name: &str) -> Option<String> {
    let (storage, key) = place(name)?;
    storage.get_item(&key).ok()?
}

fn decoded<T: DeserializeOwned>(text: &str) -> Option<T> {
    postcard::from_bytes(&BASE64.decode(text.as_bytes()).ok()?).ok()
}

/// Says whether there was room. If not, nothing older is left under `name`.
pub fn save(name: &str, value: &impl Serialize) -> bool {
    let Some((storage, key)) = place(name) else { return false };
    let _ = storage.remove_item(&key);
    let saved = postcard::to_allocvec(value).map(|bytes| release() + &BASE64.encode(&bytes));
    saved.is_ok_and(|saved| storage.set_item(&key, &saved).is_ok())
}

/// Calls back whenever the tab may be about to go. Phones discard a hidden tab without a word.
pub fn before_leaving(callback: impl Fn() + Clone + 'static) {
    let when_hidden = callback.clone();
    let on_leaving = move |_: &_| {
        // A field may take effect only when it is left.
        focus::release();
        callback();
    };
    EventListener::new(&window(), "pagehide", on_leaving).forget();
    EventListener::new(&document(), "visibilitychange", move |_| when_hidden()).forget();
}

/// The storage and the key. None where the browser allows the site no storage.
fn place(name: &str) -> Option<(Storage, String)> {
    // Several copies of the site may share one origin.
    let key = format!("samedoku {} {name}", window().location().pathname().ok()?);
    Some((window().session_storage().ok()??, key))
}

/// The workers' script lies in a folder that is named after the build.
fn release() -> String {
    let script = document().get_element_by_id("worker-script");
    script.and_then(|script| script.get_attribute("content")).unwrap_or_default()
}
