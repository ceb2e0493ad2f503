//! The tests of collections, searches and cases.

mod families;
