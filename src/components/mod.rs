//! Pieces of page that know nothing of where they stand. Those without state are plain
//! functions, which cost far less wasm than components.

pub mod button;
pub mod copy_button;
pub mod dialog;
pub mod file_button;
pub mod notice;
pub mod pager;
pub mod preview;
pub mod text;
pub mod verdict;
