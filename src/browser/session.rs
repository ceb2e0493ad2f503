//! What a tab keeps through a reload. Other tabs do not see it, and it goes with the tab.

use gloo::events::EventListener;
use gloo::storage::{SessionStorage, Storage};
use gloo::utils::{document, window};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What was saved under `name`, unless a release with other fields saved it.
pub fn load<T: DeserializeOwned>(name: &str) -> Option<T> {
    SessionStorage::get(key(name)?).ok()
}

/// Says whether there was room. If not, nothing older is left under `name`.
pub fn save(name: &str, value: &impl Serialize) -> bool {
    key(name).is_some_and(|key| {
        SessionStorage::delete(&key);
        SessionStorage::set(key, value).is_ok()
    })
}

/// Calls back whenever the tab may be about to go. Phones discard a hidden tab without a word.
pub fn before_leaving(callback: impl Fn() + Clone + 'static) {
    let when_hidden = callback.clone();
    EventListener::new(&window(), "pagehide", move |_| callback()).forget();
    EventListener::new(&document(), "visibilitychange", move |_| when_hidden()).forget();
}

/// None where the browser allows the site no storage.
fn key(name: &str) -> Option<String> {
    window().session_storage().ok()??;
    // Several copies of the site may share one origin.
    Some(format!("samedoku {} {name}", window().location().pathname().ok()?))
}
