//! Reading files as editors and collectors have them.

mod archives;
mod credits;
mod documents;
mod driver;
mod layouts;
mod office;
mod outside;
mod own_links;
mod posts;
mod programs;
mod sizes;
mod support;
mod variants;
