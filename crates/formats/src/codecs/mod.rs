//! The encodings that several formats share.

pub mod deflate;
pub mod json;
pub mod lz_string;
pub mod packed;
pub mod xml;

mod symbols;
