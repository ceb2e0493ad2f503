//! The dialogs that take a grid in and give it out.

use samedoku_solver::formats::own_link::Side;
use samedoku_solver::formats::write;
use samedoku_solver::sudoku::Grid;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::Act;
use super::intake::{Source, Take};
use crate::browser::files;
use crate::components::calls::button;
use crate::components::calls::notice;
use crate::components::copy_button::CopyButton;
use crate::components::dialog::Dialog;
use crate::components::notice::Tone;
use crate::components::text::{group, text};
use crate::state::compare::{Action, Desk, NAMES};

/// For touch screens, which can paste only into a field. It stays open until its text is read.
pub fn paste_box(desk: &Desk, take: &Take, act: &Act) -> Html {
    let Some(side) = desk.paste_box else { return Html::default() };
    let field = NodeRef::default();
    let (source, take) = (field.clone(), take.clone());
    let read = Callback::from(move |_| {
        if let Some(field) = source.cast::<HtmlTextAreaElement>() {
            take.emit((side, Source::Text(field.value())));
        }
    });
    let field = html! {
        <label class="field">
            { text("span", "", "81 cells, nine lines, a link, or a whole forum post") }
            <textarea ref={field} rows="10" autofocus=true spellcheck="false" />
        </label>
    };
    let refusal =
        desk.refusal.as_ref().map(|cause| notice(Tone::Error, cause.to_string().into(), None));
    let tools = group("div", "toolbar", [button("primary", "Read", read)]);
    let content = group("div", "stack", [field, refusal.unwrap_or_default(), tools]);
    dialog("Paste into ", side, act.reform(|()| Action::ShowPasteBox(None)), content)
}

pub fn export_box(side: usize, puzzle: &Side, on_close: Callback<()>) -> Html {
    let loss = "This is a variant. These forms hold its givens, and none of its other rules.";
    let warning = puzzle.variant.then(|| notice(Tone::Warning, loss.into(), None));
    let content = [warning.unwrap_or_default(), forms(NAMES[side], &puzzle.givens)];
    dialog("Export ", side, on_close, content.into_iter().collect())
}

fn dialog(verb: &str, side: usize, on_close: Callback<()>, content: Html) -> Html {
    html! { <Dialog title={[verb, NAMES[side]].concat()} {on_close}>{ content }</Dialog> }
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
