//! The dialogs that take a grid in and give it out.

use samedoku_solver::formats::write;
use samedoku_solver::sudoku::Grid;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::intake::{Source, Take};
use crate::browser::files;
use crate::components::button::button;
use crate::components::copy_button::CopyButton;
use crate::components::dialog::Dialog;
use crate::components::text::{group, text};
use crate::state::compare::NAMES;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exchange {
    Paste,
    Export,
}

pub fn dialog(
    which: Exchange,
    side: usize,
    grid: &Grid,
    take: &Take,
    on_close: Callback<()>,
) -> Html {
    let (verb, content) = match which {
        Exchange::Paste => ("Paste into ", paste_box(side, take.clone(), on_close.clone())),
        Exchange::Export => ("Export ", forms(NAMES[side], grid)),
    };
    html! { <Dialog title={[verb, NAMES[side]].concat()} {on_close}>{ content }</Dialog> }
}

/// For touch screens, which can paste only into a field.
fn paste_box(side: usize, take: Take, close: Callback<()>) -> Html {
    let field = NodeRef::default();
    let source = field.clone();
    let read = Callback::from(move |_| {
        if let Some(field) = source.cast::<HtmlTextAreaElement>() {
            take.emit((side, Source::Text(field.value())));
            close.emit(());
        }
    });
    let field = html! {
        <label class="field">
            { text("span", "", "81 cells, nine lines, a link, or a whole forum post") }
            <textarea ref={field} rows="10" autofocus=true spellcheck="false" />
        </label>
    };
    group("div", "stack", [field, group("div", "toolbar", [button("primary", "Read", read)])])
}

fn forms(name: &'static str, grid: &Grid) -> Html {
    let link = write::sudokupad_link(grid);
    let open = html! { <a href={link.clone()} target="_blank" rel="noreferrer">{ "Open in SudokuPad" }</a> };
    let form = |title: &'static str, content: String| {
        let saved = [&content, "\n"].concat();
        let save = Callback::from(move |_| {
            files::save_text(&[name, ".txt"].concat(), &saved, "text/plain")
        });
        let copy = html! { <CopyButton label="Copy" text={content.clone()} /> };
        html! {
            <div class="export" role="group" aria-label={title}>
                { group("div", "toolbar", [text("h3", "", title), copy, button("", "Save", save)]) }
                { text("code", "", &content) }
            </div>
        }
    };
    group(
        "div",
        "stack",
        [
            form("One line", write::one_line(grid)),
            form("Nine lines", write::nine_lines(grid)),
            form("SudokuPad link", link),
            group("p", "small", [open, " (this sends the givens to sudokupad.app)".into()]),
        ],
    )
}
