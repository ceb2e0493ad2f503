//! What the pages know and how it changes. Nothing here touches the browser.

pub mod chessman;
pub mod clue_editor;
pub mod compare;
pub mod failure;
pub mod history;
pub mod library;
pub mod playback;
pub mod proposal;
pub mod review;
pub mod route;
pub mod store;
