//! Tests of reading PDFs and pictures, all of our own making.

mod files;
mod picture;
