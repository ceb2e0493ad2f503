//! The dialog that gives a puzzle out.

use samedoku_formats::write;
use samedoku_puzzle::{Record, Role};
use samedoku_workers::jobs::export::WriteSudokuPadLink;
use yew::prelude::*;

use crate::browser::files;
use crate::browser::job::use_job;
use crate::components::button::Button;
use crate::components::copy_button::CopyButton;
use crate::components::dialog::Dialog;
use crate::components::notice::{Notice, Tone};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub role: Role,
    pub record: Record,
    pub on_close: Callback<()>,
}

#[component]
pub fn ExportBox(Props { role, record, on_close }: &Props) -> Html {
    let (puzzle, link) = (record.puzzle(), use_job(Some(WriteSudokuPadLink(record.clone()))));
    html! {
        <Dialog title={format!("Export {}", role.name())} {on_close}>
            <div class="stack">
                if puzzle.known().lacks_clues() {
                    <Notice tone={Tone::Warning}>
                        { "This is a variant. These forms hold its givens, and none of its other rules." }
                    </Notice>
                } else if puzzle.is_variant() {
                    <Notice>
                        { "This is a variant. Only the SudokuPad link holds its clues and rules." }
                        if !puzzle.not_understood().is_empty() {
                            { " It leaves out what was not understood." }
                        }
                    </Notice>
                }
                { form(*role, "One line", puzzle.givens_line()) }
                if let Some(grid) = puzzle.givens_grid() {
                    { form(*role, "Nine lines", write::nine_lines(&grid)) }
                }
                if let Some(link) = link.reply {
                    { form(*role, "SudokuPad link", link.to_string()) }
                    <p class="small">
                        <a href={link.to_string()} target="_blank" rel="noreferrer">{ "Open in SudokuPad" }</a>
                        { " (this sends the puzzle to sudokupad.app)" }
                    </p>
                } else if let Some(failure) = link.failure {
                    <Notice tone={Tone::Warning}>{ format!("There is no SudokuPad link. {failure}") }</Notice>
                }
            </div>
        </Dialog>
    }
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
            <code><span>{ text }</span></code>
        </div>
    }
}
