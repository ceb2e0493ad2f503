//! The tests of collections, searches and cases.

mod accepting;
mod backups;
mod case;
mod check;
mod collections;
mod exports;
mod fairness;
mod merging;
mod migration;
mod searches;
mod support;
mod unchecked;
mod variants;
