//! The tests of collections, searches and cases.

mod case;
mod check;
mod families;
mod variants;
