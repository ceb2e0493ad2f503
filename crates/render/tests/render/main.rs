//! Drawings and reports, through the public API.

mod report;
