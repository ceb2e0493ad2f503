//! What a tab keeps through a reload. Other tabs do not see it, and it goes with the tab.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::storage::{SessionStorage, Storage};
use gloo::utils::{document, history, window};
use serde::Serialize;
use serde::de::DeserializeOwned;

const LAST_ENTRY: &str = "last entry";

thread_local! {
    static IS_RESUMED: Cell<bool> = const { Cell::new(false) };
}

/// Notes whether the app starts where it was left, and prepares for the next start.
pub fn begin() {
    let entry = history_entry();
    IS_RESUMED.set(entry.is_some() && load(LAST_ENTRY) == entry);
    // After a crash, what was saved is out of date.
    save(LAST_ENTRY, &None::<u32>);
    let note_entry = |_: &_| {
        save(LAST_ENTRY, &history_entry());
    };
    EventListener::new(&window(), "pagehide", note_entry).forget();
}

/// Whether this start is a reload. What was saved is then newer than the address, which may have
/// been a key or two behind.
pub fn is_resumed() -> bool {
    IS_RESUMED.get()
}

/// The number that the app has given to the present entry of the tab's history.
pub fn history_entry() -> Option<u32> {
    history().state().ok()?.as_f64().map(|entry| entry as u32)
}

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
