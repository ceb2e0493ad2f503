//! Pastes, drops and opened files, on their way to the worker's readers.

use std::cell::RefCell;

use gloo::utils::document;
use samedoku_puzzle::Role;
use samedoku_workers::WorkerKind;
use samedoku_workers::jobs::open::{Contents, Part};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element, File};
use yew::prelude::*;

use crate::browser::events::{closest, is_from_field, use_document_event};
use crate::browser::job::use_retry;
use crate::browser::store::{Handle, TaskRunner};
use crate::browser::worker::{Running, Update, Worker};
use crate::browser::{files, focus, handover};
use crate::state::compare::action::{Action, IntakeAction, Task};
use crate::state::compare::intake::{Content, Input};
use crate::state::compare::{CompareState, panel_id};

/// Marks what is dragged from the page itself, as a click that slips on a picture or a link is.
const OWN_DRAG: &str = "application/x-samedoku";

/// Has a worker read one input at a time.
#[derive(Default)]
pub struct Reader {
    running: Option<Running>,
}

impl TaskRunner<CompareState> for Reader {
    fn run(&mut self, task: Task, send: &Callback<Action>) {
        match task {
            Task::Read(input) => self.running = Some(read(&input, send.reform(Action::Intake))),
            Task::HandOver(files) => handover::to_check(files),
            Task::StopReading => self.running = None,
            Task::LeaveGrid(role) if role_in_focus() == Some(role) => {
                focus::move_without_scrolling(&panel_id(role));
            }
            Task::LeaveGrid(_) => {}
        }
    }
}

fn read(input: &Input, send: Callback<IntakeAction>) -> Running {
    let blob = match &input.content {
        Content::Text(text) => files::text_blob(text, "text/plain").map(Into::into),
        Content::Blob(blob) => Ok(blob.into()),
    };
    let gathered = RefCell::new(Contents::default());
    Worker::shared(WorkerKind::Heavy).run(&input.job(), blob.unwrap_or_default(), move |update| {
        send.emit(match update {
            Update::Reply(Part { contents, advance }) => {
                gathered.borrow_mut().append(contents);
                IntakeAction::Progress(advance)
            }
            Update::Done => IntakeAction::Read(Ok(gathered.take())),
            Update::Failed(failure) => IntakeAction::Read(Err(failure)),
        });
    })
}

/// A paste is aimed at the grid that has the focus, and a drop at the side under it, or at
/// that of the paste box.
#[hook]
pub fn use_paste_and_drop(store: &Handle<CompareState>) {
    let paste_box = store.intake.paste_box;
    let on_paste = store.on_some(move |event: Event| {
        let data = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?;
        let action = match (files::pasted_pictures(&data), is_from_field(&event)) {
            (Some(pictures), true) => give_files(pictures, Some(paste_box?)),
            (Some(pictures), false) => give_files(pictures, role_in_focus()),
            (None, true) => return None,
            (None, false) => text_of(&data, role_in_focus())?,
        };
        event.prevent_default();
        Some(action)
    });
    let on_drop = store.on_some(move |event: Event| {
        let data = dragged(&event)?;
        let aim = paste_box.or(role_of(closest(&event, "[data-role]")));
        let files = files::listed(data.files());
        if files.is_empty() && is_from_field(&event) {
            return None;
        }
        event.prevent_default();
        if data.get_data(OWN_DRAG).is_ok_and(|mark| !mark.is_empty()) {
            return None;
        }
        if files.is_empty() { text_of(&data, aim) } else { Some(give_files(files, aim)) }
    });
    let on_drag = Callback::from(|event: Event| {
        let _ = dragged(&event).map(|data| data.set_data(OWN_DRAG, "yes"));
    });
    use_retry(store.on(|()| IntakeAction::Retry));
    use_document_event("dragstart", on_drag);
    use_document_event("paste", on_paste);
    use_document_event("drop", on_drop);
    use_document_event("dragover", Callback::from(|event: Event| event.prevent_default()));
}

fn dragged(event: &Event) -> Option<DataTransfer> {
    event.dyn_ref::<DragEvent>()?.data_transfer()
}

/// Two files at once are the two puzzles.
pub fn give_files(files: Vec<File>, aim: Option<Role>) -> Action {
    let aims = match files.len() {
        0 | 1 => [aim, None],
        2 => Role::ALL.map(Some),
        _ => return IntakeAction::TooManyFiles.into(),
    };
    let input = |(file, aim): (File, _)| Input {
        file: Some(file.name()),
        content: Content::Blob(file.into()),
        aim,
        corners: None,
    };
    IntakeAction::Give(files.into_iter().zip(aims).map(input).collect()).into()
}

fn text_of(data: &DataTransfer, aim: Option<Role>) -> Option<Action> {
    let text = data.get_data("text/plain").ok().filter(|text| !text.is_empty())?;
    Some(IntakeAction::Give(vec![Input::text(text, aim)]).into())
}

/// The grid that has the keyboard's focus.
pub fn role_in_focus() -> Option<Role> {
    let editor = document().active_element()?.closest(".editor").ok()??;
    role_of(editor.closest("[data-role]").ok()?)
}

fn role_of(element: Option<Element>) -> Option<Role> {
    let name = element?.get_attribute("data-role")?;
    Role::ALL.into_iter().find(|role| role.name() == name)
}
