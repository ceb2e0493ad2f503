//! PDFs and pictures are read by the `vision` worker, which the `heavy` worker starts when it first
//! meets one. So its download waits until then, and its crash costs one page.

mod connection;
mod pages;
pub mod passwords;
mod request;

pub use pages::{read_file, read_within};
pub use request::{Corners, Reply, Request};
