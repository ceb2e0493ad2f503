//! The dialog that gives a puzzle out.

use samedoku_formats::write;
use samedoku_puzzle::{Record, Role};
use samedoku_workers::jobs::export::WriteSudokuPadLink;
use yew::prelude::*;

use crate::browser::job::use_job;
use crate::browser::{address, files};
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
    // There, a variant without its clues would become a classic.
    let job = (!record.puzzle().known().lacks_clues()).then(|| WriteSudokuPadLink(record.clone()));
    let (puzzle, link) = (record.puzzle(), use_job(job));
    html! {
        <Dialog title={format!("Export {}", role.name())} {on_close}>
            <div class="stack">
                if puzzle.known().lacks_clues() {
                    <Notice tone={Tone::Warning}>
                        { "This is a variant whose clues were not read. The link holds its givens, and says so." }
                    </Notice>
                } else if puzzle.is_variant() {
                    <Notice>
                        { "This is a variant, so its one line is a link with all its clues and rules." }
                        if !puzzle.not_understood().is_empty() {
                            { " The SudokuPad link leaves out what was not understood." }
                        }
                    </Notice>
                }
                { form(*role, "One line", write::one_line(puzzle, &address::base())) }
                if let Some(grid) = puzzle.as_classic() {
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
