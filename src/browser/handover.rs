//! Takes the files of books from Compare, where they were dropped, to the Check page.

use std::cell::Cell;

use gloo::utils::window;
use samedoku_puzzle::Both;
use wasm_bindgen::JsCast;
use web_sys::{Blob, File};

use crate::state::route::Page;

thread_local! {
    static WAITING: Cell<Option<Both<Vec<File>>>> = const { Cell::new(None) };
}

/// Goes to the Check page, which [takes](take) these.
pub fn to_check(blobs: Both<Vec<Blob>>) {
    let files = |blobs: Vec<Blob>| blobs.into_iter().filter_map(|it| it.dyn_into().ok()).collect();
    WAITING.set(Some(blobs.map(files)));
    let _ = window().location().set_hash(&Page::Check.address(""));
}

pub fn take() -> Option<Both<Vec<File>>> {
    WAITING.take()
}
