//! The program of the Library and Chessman. It is loaded after the first verdict, or when needed.

use gloo::utils::document;
use yew::prelude::*;

use crate::browser::store::use_store;
use crate::browser::{address, focus, session};
use crate::frame::{Frame, use_page};
use crate::pages::chessman::{self, Chessman};
use crate::pages::library::{self, Library};
use crate::state::chessman::ChessmanState;
use crate::state::library::LibraryState;
use crate::state::route::Page;
use crate::state::store::FURTHER_FRAME_ID;

/// Starts beside the first program.
pub fn start() {
    focus::watch();
    session::begin("further program");
    // Or the first program might scroll, or clear its page away, after we have shown something.
    address::watch(address::DRAWN);
    // Not within the first program's element, whose Yew would take our events for its own.
    if let Some(root) = document().get_element_by_id("further-pages") {
        yew::Renderer::<App>::with_root(root).render();
    }
}

#[component]
fn App() -> Html {
    let page = use_page(FURTHER_FRAME_ID, |_, _| {});
    let chessman = use_store::<ChessmanState, chessman::Jobs>();
    let library = use_store::<LibraryState, library::Runner>();
    let shown = match page {
        Some(Page::Chessman) => Some(html! { <Chessman store={chessman} /> }),
        Some(Page::Library) => Some(html! { <Library store={library} /> }),
        Some(Page::Compare | Page::Help) | None => None,
    };
    html! { <Frame id={FURTHER_FRAME_ID} page={shown} /> }
}
