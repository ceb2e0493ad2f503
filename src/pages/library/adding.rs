//! The ways to add puzzles, and the first visit, which offers nothing else.

use samedoku_workers::library::{Destination, Request};
use web_sys::File;
use yew::prelude::*;

use super::desk::Desk;
use super::parts::{block, field, form, name_field, shown_if, submit, value_in};
use crate::browser::events::value_of;
use crate::components::calls::button;
use crate::components::calls::file_button;
use crate::components::calls::notice;
use crate::components::dialog::Dialog;
use crate::components::notice::Tone;
use crate::components::text::{markup, text};
use crate::state::library::{Action, Focus};

pub fn welcome(desk: &Desk) -> Html {
    let waiting =
        "Your library is empty. Add some puzzles, and the search for yours starts at once.";
    let others = [
        button("", "Try a sample collection", desk.on(Action::Begin(Request::AddSample))),
        restore_button(desk, "Restore a backup"),
    ];
    block(
        "library-welcome",
        [
            shown_if(desk.state().awaits_puzzles(), notice(Tone::Info, waiting.into(), None)),
            drop_zone(desk, "primary"),
            block("toolbar", others),
            markup(include_str!("welcome.html")),
        ],
    )
}

pub fn drop_zone(desk: &Desk, emphasis: &'static str) -> Html {
    let class = if desk.state().is_dragged_over { "library-drop over" } else { "library-drop" };
    let ways = [add_files_button(desk, emphasis), button("", "Paste", desk.on(Action::OpenPaste))];
    block(class, [text("p", "", "Drop files or folders here"), block("toolbar", ways)])
}

pub fn add_files_button(desk: &Desk, class: &'static str) -> Html {
    let chosen = desk.with(|desk, files| Action::ChooseFiles(desk.choose_files(files)));
    file_button(class, "Add files", true, chosen)
}

pub fn restore_button(desk: &Desk, label: &'static str) -> Html {
    file_button("quiet", label, false, one_file(desk, Action::Begin(Request::Restore)))
}

/// Sends `action` once a file is chosen for it.
pub fn one_file(desk: &Desk, action: Action) -> Callback<Vec<File>> {
    let desk = desk.clone();
    Callback::from(move |files| {
        if desk.choose_files(files) > 0 {
            desk.send(action.clone());
        }
    })
}

pub fn dialog(desk: &Desk, title: &str, class: &'static str, content: Html) -> Html {
    let content = block("stack", [super::status::trouble(desk), content]);
    html! { <Dialog title={title.to_owned()} {class} on_close={desk.on(Action::CloseDialog)}>{ content }</Dialog> }
}

fn import_as_named() -> Action {
    Action::Begin(Request::Import(Destination::New(value_in(Focus::NameField))))
}

pub fn paste_dialog(desk: &Desk) -> Html {
    let add = desk.with(|desk, ()| {
        desk.choose_text(&value_in(Focus::PasteField));
        import_as_named()
    });
    let oninput = desk.with(|_, event: InputEvent| Action::Draft(value_of(&event)));
    let puzzles = html! {
        <textarea id={Focus::PasteField.id()} rows="9" wrap="off" spellcheck="false" required=true
            value={desk.state().draft.clone()} {oninput} />
    };
    let fields = vec![
        field("Puzzles: lines of 81 cells, grids or links", puzzles),
        name_field("Pasted puzzles"),
        block("toolbar", [submit("Add to the library")]),
    ];
    dialog(desk, "Paste puzzles", "", form("stack", add, fields))
}

pub fn files_dialog(desk: &Desk, count: usize) -> Html {
    let apart = desk.on(Action::Begin(Request::Import(Destination::Apart)));
    let fields = vec![
        text("p", "soft", "Either way, each puzzle remembers its file and line."),
        name_field("My puzzles"),
        block(
            "toolbar",
            [submit("Add as one collection"), button("", "Add one for each file", apart)],
        ),
    ];
    let title = format!("Add {count} files");
    dialog(desk, &title, "", form("stack", desk.with(|_, ()| import_as_named()), fields))
}
