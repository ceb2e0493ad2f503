//! The program that every visit loads: the masthead, Compare and Help.

use gloo::utils::document;
use yew::prelude::*;

use crate::browser::store::use_store;
use crate::browser::{address, double_click, events, focus, scrolling, session};
use crate::frame::{Frame, use_page};
use crate::pages::compare::{self, Compare};
use crate::pages::help::Help;
use crate::state::compare::CompareState;
use crate::state::route::Page;

const FRAME_ID: &str = "main";

/// Asks `web/boot.js` for the [other program](super::further) at once.
const FURTHER_PAGES_WANTED: &str = "furtherpageswanted";

/// Replaces the page's loading shape with the app.
pub fn start() {
    double_click::drop_second_clicks();
    focus::watch();
    session::begin("first program");
    scrolling::watch();
    address::watch(address::CHANGED);
    if let Some(root) = document().get_element_by_id("app") {
        yew::Renderer::<App>::with_root(root).render();
    }
}

#[component]
fn App() -> Html {
    let page = use_page(FRAME_ID, present);
    let compare = use_store::<CompareState, compare::Reader>();
    let shown = match page {
        Some(Page::Compare) => Some(html! { <Compare store={compare} /> }),
        Some(Page::Help) => Some(html! { <Help /> }),
        Some(Page::Library | Page::Chessman) => None,
        None => Some(html! { <NoSuchPage /> }),
    };
    html! {
        <>
            <Masthead {page} />
            <Frame id={FRAME_ID} page={shown} />
        </>
    }
}

/// Does what a browser does for a new document.
fn present(page: Option<Page>, is_another_page: bool) {
    document().set_title(&format!("{} · Samedoku", page.map_or("No such page", Page::title)));
    scrolling::settle(is_another_page);
    events::announce(address::DRAWN);
    if matches!(page, Some(Page::Library | Page::Chessman)) {
        events::announce(FURTHER_PAGES_WANTED);
    }
}

#[derive(Properties, PartialEq)]
struct MastheadProps {
    page: Option<Page>,
}

#[component]
fn Masthead(&MastheadProps { page }: &MastheadProps) -> Html {
    // A link to the page on show would only add to the history.
    let unless_shown = |target| {
        (page == Some(target)).then(|| Callback::from(|click: MouseEvent| click.prevent_default()))
    };
    html! {
        <header class="masthead">
            <a class="brand" href={Page::Compare.address("")} onclick={unless_shown(Page::Compare)}>
                { "Samedoku" }
            </a>
            <nav aria-label="Pages">
                for target in Page::ALL {
                    <a
                        href={target.address("")}
                        aria-current={(page == Some(target)).then_some("page")}
                        onclick={unless_shown(target)}
                    >{ target.title() }</a>
                }
            </nav>
        </header>
    }
}

#[component]
fn NoSuchPage() -> Html {
    html! {
        <header class="page-head">
            <h1>{ "No such page" }</h1>
            <p>{ "This link is damaged: it names no page of Samedoku. Choose one above." }</p>
        </header>
    }
}
