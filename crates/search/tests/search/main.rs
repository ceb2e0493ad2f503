//! The engine, against a plain comparison of every pair.

mod families;
mod pairs;
