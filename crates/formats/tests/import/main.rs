//! Reading files as editors and collectors have them.

mod archives;
mod books;
mod credits;
mod damage;
mod documents;
mod driver;
mod fuzz_findings;
mod headings;
mod hidden;
mod jigsaws;
mod layouts;
mod limits;
mod links;
mod office;
mod outside;
mod own_links;
mod packages;
mod posts;
mod programs;
mod properties;
mod saved_games;
mod sizes;
mod support;
mod typed;
mod variants;
mod web_pages;
