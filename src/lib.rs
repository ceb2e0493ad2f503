//! The Samedoku browser app.

pub mod browser;
pub mod components;
pub mod state;

mod app;
mod pages;

pub use app::start;
