//! What the pages know and how it changes. Nothing here touches the browser.

pub mod chessman;
pub mod compare;
pub mod history;
pub mod library;
pub mod route;
