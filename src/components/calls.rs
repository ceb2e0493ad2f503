//! Calls that stand in for markup. Each goes with its last user.

use std::ops::Range;

use web_sys::File;
use yew::prelude::*;

use super::button::Button;
use super::file_button::FileButton;
use super::notice::{Notice, Tone};
use super::pager::Pager;
use super::puzzle_view::PuzzleView;

pub fn button(class: &'static str, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    button_if(true, class, label, onclick)
}

pub fn button_if(
    enabled: bool,
    class: &'static str,
    label: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <Button {class} {enabled} {onclick}>{ label }</Button> }
}

pub fn file_button(
    class: &'static str,
    label: &'static str,
    multiple: bool,
    on_files: Callback<Vec<File>>,
) -> Html {
    html! { <FileButton {class} {multiple} {on_files}>{ label }</FileButton> }
}

pub fn notice(tone: Tone, content: Html, on_dismiss: Option<Callback<MouseEvent>>) -> Html {
    html! { <Notice {tone} {on_dismiss}>{ content }</Notice> }
}

pub fn pager(
    shown: Range<usize>,
    per_page: usize,
    total: usize,
    on_turn: &Callback<usize>,
) -> Html {
    html! { <Pager {shown} {per_page} {total} {on_turn} /> }
}

pub fn preview(grid: &samedoku_classic::Grid, marked: &[usize]) -> Html {
    let marks: Vec<_> =
        marked.iter().map(|&cell| (cell, samedoku_render::drawing::Mark::Differing)).collect();
    html! { <PuzzleView puzzle={samedoku_puzzle::Puzzle::from(*grid)} {marks} /> }
}

pub fn verdict(answer: Option<bool>, content: Html) -> Html {
    html! { <super::verdict::Verdict {answer}>{ content }</super::verdict::Verdict> }
}
