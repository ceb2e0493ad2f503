//! The browser's promise to keep the site's data.

use wasm_bindgen_futures::JsFuture;

/// Whether the browser has given it. Asking for it may show the user a prompt.
pub async fn persists(may_ask: bool) -> bool {
    let storage = gloo::utils::window().navigator().storage();
    // Pages served without HTTPS have none.
    if storage.is_undefined() {
        return false;
    }
    let Ok(answer) = (if may_ask { storage.persist() } else { storage.persisted() }) else {
        return false;
    };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}
