//! All that touches the browser beyond drawing.

pub mod address;
pub mod clipboard;
pub mod cut_outs;
pub mod double_click;
pub mod events;
pub mod files;
pub mod focus;
pub mod folders;
pub mod handover;
pub mod job;
mod page_address;
pub mod passwords;
pub mod pasted_links;
pub mod playback;
pub mod scrolling;
pub mod session;
pub mod storage;
pub mod store;
pub mod undo_keys;
pub mod worker;

/// A seed that differs from call to call.
pub fn fresh_seed() -> u64 {
    js_sys::Math::random().to_bits()
}
