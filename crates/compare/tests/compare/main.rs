//! The comparison, through its public API.

mod variant;
