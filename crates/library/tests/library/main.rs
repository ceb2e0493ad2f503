//! The tests of collections, searches and cases.

mod check;
mod families;
