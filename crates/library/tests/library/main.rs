//! The tests of collections, searches and cases.

mod accepting;
mod backups;
mod books;
mod case;
mod check;
mod collections;
mod exports;
mod fairness;
mod helpers;
mod merging;
mod migration;
mod searches;
mod support;
mod unchecked;
mod variants;
