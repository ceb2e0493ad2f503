//! The dialog that gives a puzzle out.

use samedoku_formats::write;
use samedoku_puzzle::{Puzzle, Role};
use yew::prelude::*;

use crate::browser::files;
use crate::components::button::Button;
use crate::components::copy_button::CopyButton;
use crate::components::dialog::Dialog;
use crate::components::notice::{Notice, Tone};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub role: Role,
    pub puzzle: Puzzle,
    pub on_close: Callback<()>,
}

#[component]
pub fn ExportBox(Props { role, puzzle, on_close }: &Props) -> Html {
    let grid = puzzle.givens_grid();
    html! {
        <Dialog title={format!("Export {}", role.name())} {on_close}>
            <div class="stack">
                if puzzle.is_variant() {
                    <Notice tone={Tone::Warning}>
                        { "This is a variant. These forms hold its givens, and none of its other rules." }
                    </Notice>
                }
                { form(*role, "One line", one_line(puzzle)) }
                if let Some(grid) = &grid {
                    { form(*role, "Nine lines", write::nine_lines(grid)) }
                    { form(*role, "SudokuPad link", write::sudokupad_link(grid)) }
                    <p class="small">
                        <a href={write::sudokupad_link(grid)} target="_blank" rel="noreferrer">{ "Open in SudokuPad" }</a>
                        { " (this sends the givens to sudokupad.app)" }
                    </p>
                }
            </div>
        </Dialog>
    }
}

/// The givens as the keys that would type them.
pub fn one_line(puzzle: &Puzzle) -> String {
    let key =
        |&digit: &u8| char::from_digit(digit.into(), 17).filter(|_| digit != 0).unwrap_or('.');
    puzzle.givens().iter().map(key).collect::<String>().to_ascii_uppercase()
}

fn form(role: Role, title: &'static str, text: String) -> Html {
    let saved = format!("{text}\n");
    let save = move |_| files::save_text(&format!("{}.txt", role.name()), &saved, "text/plain");
    html! {
        <div class="export" role="group" aria-label={title}>
            <div class="toolbar">
                <h3>{ title }</h3>
                <CopyButton label="Copy" text={text.clone()} />
                <Button onclick={save}>{ "Save" }</Button>
            </div>
            <code>{ text }</code>
        </div>
    }
}
