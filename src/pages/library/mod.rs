//! The Library page: collections on one side, and the search through them on the other.

mod adding;
mod collection;
mod desk;
mod parts;
mod question;
mod results;
mod shelf;
mod status;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use self::desk::Desk;
use self::parts::{block, shown_if};
use crate::browser::clipboard::use_paste;
use crate::browser::events::use_document_event;
use crate::browser::folders;
use crate::components::text::{markup, text};
use crate::pages::Visit;
use crate::state::library::{Action, Dialog};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The latest visit to this page.
    pub visit: Visit,
    /// False while another page is in front.
    pub shown: bool,
}

#[component]
pub fn Library(props: &Props) -> Html {
    let redraw = use_force_update();
    let desk = (*use_memo((), |()| Desk::new(redraw))).clone();
    let (starting, visited) = (desk.clone(), desk.clone());
    use_effect_with((), move |()| {
        let cores = gloo::utils::window().navigator().hardware_concurrency() as usize;
        starting.send(Action::Start { cores });
        starting.check_persistence(false);
    });
    use_effect_with(props.visit.clone(), move |visit| {
        results::return_to_opened_match();
        visited.send(Action::Visit(visit.query().into()));
    });

    let pasted = desk.with(|desk, text: String| {
        desk.choose_text(&text);
        Action::Pasted
    });
    use_paste(if props.shown { pasted } else { Callback::noop() });
    let dragged = if props.shown { drag_handler(&desk) } else { Callback::noop() };
    use_document_event("dragover", dragged.clone());
    use_document_event("dragleave", dragged.clone());
    use_document_event("drop", dragged);

    if props.shown { page(&desk) } else { Html::default() }
}

/// Files may be dropped anywhere on the page. Dragged text is left to the fields.
fn drag_handler(desk: &Desk) -> Callback<Event> {
    let desk = desk.clone();
    Callback::from(move |event: Event| {
        let event: DragEvent = event.unchecked_into();
        if !event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            return;
        }
        event.prevent_default();
        let is_over = event.type_() == "dragover";
        if event.type_() == "drop" {
            let (desk, files) = (desk.clone(), folders::dropped(&event));
            spawn_local(
                async move { desk.send(Action::ChooseFiles(desk.choose_files(files.await))) },
            );
        } else if is_over != desk.state().is_dragged_over {
            desk.send(Action::Drag(is_over));
        }
    })
}

fn page(desk: &Desk) -> Html {
    let state = desk.state();
    let body = match &state.shelf {
        None => shown_if(state.error.is_none(), text("p", "soft", "Opening your library…")),
        Some(shelf) if shelf.collections.is_empty() => adding::welcome(desk),
        Some(_) => {
            let work = block("library-work", [question::question(desk), results::results(desk)]);
            block("library-columns", [shelf::shelf(desk), work])
        }
    };
    let dialog = match &state.dialog {
        None => Html::default(),
        Some(Dialog::Paste) => adding::paste_dialog(desk),
        Some(Dialog::Files(count)) => adding::files_dialog(desk, *count),
        Some(Dialog::Collection(opened)) => collection::dialog(desk, opened),
    };
    block("library", [markup(include_str!("head.html")), status::status(desk), body, dialog])
}
