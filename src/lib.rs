//! The Samedoku browser app.

pub mod browser;
pub mod components;
pub mod programs;
pub mod state;

mod frame;
mod pages;
