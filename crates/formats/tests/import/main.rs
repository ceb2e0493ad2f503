//! Reading files as editors and collectors have them.

mod archives;
mod books;
mod credits;
mod documents;
mod driver;
mod hidden;
mod jigsaws;
mod layouts;
mod office;
mod outside;
mod own_links;
mod packages;
mod posts;
mod programs;
mod sizes;
mod support;
mod variants;
mod web_pages;
