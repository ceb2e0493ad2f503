//! Drawings and reports, through the public API.

mod clues;
mod dossier;
mod reply;
mod report;
