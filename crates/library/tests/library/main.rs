//! The tests of collections, searches and cases.

mod backups;
mod case;
mod check;
mod collections;
mod fairness;
mod migration;
mod searches;
mod support;
mod unchecked;
mod variants;
