//! One folder for each page. Pages reach one another only through the address.

pub mod check;
pub mod chessman;
pub mod compare;
pub mod help;
pub mod library;
