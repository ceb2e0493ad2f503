//! The ways to add puzzles.

use samedoku_library::{Destination, Id};
use samedoku_puzzle::Role;
use samedoku_workers::library::Target;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use super::parts::{NameField, Props, Select, Store, on_input, on_submit};
use super::status::Trouble;
use crate::browser::events::{closest, is_from_field, use_document_event};
use crate::browser::{files, folders};
use crate::components::button::Button;
use crate::components::dialog::Dialog;
use crate::components::file_button::FileButton;
use crate::state::library::{Action, CollectionsAction, FocusTarget, SharedAction};

/// Text may be pasted and files dropped anywhere on the page. Dragged text is left to the fields.
#[hook]
pub fn use_paste_and_drop(store: &Store) {
    use_document_event("paste", store.on_some(pasted));
    let store = store.clone();
    let on_drag = Callback::from(move |event: Event| {
        let event: DragEvent = event.unchecked_into();
        if !event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            return;
        }
        event.prevent_default();
        let is_over = event.type_() == "dragover";
        if event.type_() == "drop" {
            let (store, files) = (store.clone(), folders::dropped(&event));
            let side = side_of(&event);
            spawn_local(async move { store.send(Action::FilesDropped(side, files.await)) });
        } else if is_over != store.shared.is_dragged_over {
            store.send(SharedAction::DraggedOver(is_over));
        }
    });
    use_document_event("dragover", on_drag.clone());
    use_document_event("dragleave", on_drag.clone());
    use_document_event("drop", on_drag);
}

/// The side of a check that an event is on.
fn side_of(event: &Event) -> Option<Role> {
    let is_on = |role: &Role| closest(event, &format!("[data-role={}]", role.name())).is_some();
    Role::ALL.into_iter().find(is_on)
}

/// A field takes its own text, but can do nothing with a picture.
fn pasted(event: Event) -> Option<Action> {
    let data = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?;
    let action = match files::pasted_pictures(&data) {
        Some(pictures) => Action::PicturesPasted(side_of(&event), pictures),
        None if is_from_field(&event) => return None,
        None => Action::Pasted(side_of(&event), data.get_data("text/plain").unwrap_or_default()),
    };
    event.prevent_default();
    Some(action)
}

#[component]
pub fn DropZone(Props { store }: &Props) -> Html {
    let emphasis = store.shared.collections().is_empty().then_some("primary");
    html! {
        <div class={classes!("library-drop", store.shared.is_dragged_over.then_some("over"))}>
            <p>{ "Drop files or folders here" }</p>
            <div class="toolbar">
                <FileButton class={classes!(emphasis)} multiple=true on_files={store.on(CollectionsAction::FilesChosen)}>
                    { "Add files" }
                </FileButton>
                <FileButton takes_photo=true on_files={store.on(CollectionsAction::FilesChosen)}>{ "Take a photo" }</FileButton>
                <Button onclick={store.on(|_| CollectionsAction::OpenPasteBox(None))}>{ "Paste" }</Button>
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct RestoreButtonProps {
    pub store: Store,
    pub label: AttrValue,
}

#[component]
pub fn RestoreButton(RestoreButtonProps { store, label }: &RestoreButtonProps) -> Html {
    let on_files = store.on_some(|files: Vec<_>| {
        (!files.is_empty()).then_some(CollectionsAction::BackupsChosen(files))
    });
    html! { <FileButton class="quiet" multiple=true {on_files}>{ label }</FileButton> }
}

#[component]
pub fn PasteDialog(Props { store }: &Props) -> Html {
    let existing =
        store.shared.collections().iter().map(|listed| (Some(listed.id), listed.name.clone()));
    let options: Vec<_> = [(None, "A new collection".into())].into_iter().chain(existing).collect();
    let chosen = store.collections.paste_box.existing(&store.shared);
    html! {
        <Dialog title="Paste puzzles" on_close={store.on(|()| SharedAction::CloseDialog)}>
            <Trouble {store} />
            <form class="stack" onsubmit={on_submit(store, || CollectionsAction::AddPaste)}>
                <label class="field">
                    <span>{ "Puzzles: lines of 81 cells, grids or links" }</span>
                    <textarea
                        id={FocusTarget::PasteField.id()}
                        rows="9"
                        wrap="off"
                        spellcheck="false"
                        required=true
                        value={store.collections.paste_box.text.clone()}
                        oninput={on_input(store, CollectionsAction::PasteTyped)}
                    />
                </label>
                if options.len() > 1 {
                    <Select<Option<Id>>
                        label="Add to"
                        {options}
                        {chosen}
                        on_choose={store.on(CollectionsAction::PasteDestination)}
                    />
                }
                if chosen.is_none() {
                    <NameField on_type={store.on(CollectionsAction::NameTyped)} name={store.collections.paste_box.name.clone()} />
                }
                <div class="toolbar"><button class="primary">{ "Add to the library" }</button></div>
            </form>
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
pub struct FilesDialogProps {
    pub store: Store,
    pub count: usize,
    pub name: AttrValue,
}

#[component]
pub fn FilesDialog(FilesDialogProps { store, count, name }: &FilesDialogProps) -> Html {
    let together = Target::Together(Destination::New(name.to_string()));
    html! {
        <Dialog title={format!("Add {count} files")} on_close={store.on(|()| SharedAction::CloseDialog)}>
            <Trouble {store} />
            <form class="stack" onsubmit={on_submit(store, move || CollectionsAction::AddFiles(together.clone()))}>
                <p class="soft">{ "Either way, each puzzle remembers its file and line." }</p>
                <NameField on_type={store.on(CollectionsAction::NameTyped)} {name} />
                <div class="toolbar">
                    <button class="primary">{ "Add as one collection" }</button>
                    <Button onclick={store.on(|_| CollectionsAction::AddFiles(Target::Apart))}>
                        { "Add one for each file" }
                    </Button>
                </div>
            </form>
        </Dialog>
    }
}
