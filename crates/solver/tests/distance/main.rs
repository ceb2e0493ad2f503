//! Distance, the chance baseline and the findings.

#[path = "../support/mod.rs"]
mod support;

mod search;
