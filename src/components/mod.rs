//! Pieces of page that know nothing of where they stand.

pub mod anchor;
pub mod button;
pub mod cause;
pub mod clue_editor;
pub mod clue_review;
pub mod copy_button;
pub mod damaged_link;
pub mod dialog;
pub mod file_button;
pub mod menu;
pub mod notice;
pub mod original_review;
pub mod pager;
pub mod password_dialog;
pub mod picture_review;
pub mod puzzle_view;
pub mod record_link;
pub mod short_links;
pub mod svg;
pub mod undo_buttons;
pub mod user_text;
pub mod verdict;
pub mod worker_trouble;
