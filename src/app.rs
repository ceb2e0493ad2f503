//! The masthead, and the page that the address names.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use crate::browser::job::Retries;
use crate::browser::store::use_store;
use crate::browser::{address, double_click, focus, pasted_links, scrolling, session};
use crate::components::notice::Notice;
use crate::components::password_dialog::PasswordDialog;
use crate::components::worker_trouble::WorkerTrouble;
use crate::pages::chessman::{self, Chessman};
use crate::pages::compare::{self, Compare};
use crate::pages::help::Help;
use crate::pages::library::{self, Library};
use crate::state::chessman::ChessmanState;
use crate::state::compare::CompareState;
use crate::state::library::LibraryState;
use crate::state::route::{Page, Route};
use crate::state::store::{PAGE_ID, Store};

/// Replaces the page's loading shape with the app.
pub fn start() {
    double_click::drop_second_clicks();
    focus::watch();
    session::begin();
    scrolling::watch();
    address::watch();
    pasted_links::follow();
    if let Some(root) = document().get_element_by_id("app") {
        yew::Renderer::<App>::with_root(root).render();
    }
}

/// Holds the state of every page, so that none is lost by a visit to another.
#[component]
fn App() -> Html {
    let arrived_at = use_page();
    let compare = use_store::<CompareState, compare::Reader>();
    let library = use_store::<LibraryState, library::Runner>();
    let chessman = use_store::<ChessmanState, chessman::Jobs>();
    // These two lead to each other without an arrival.
    let page = arrived_at
        .map(|it| if LibraryState::PAGES.contains(&it) { library.shared.view.page() } else { it });
    use_effect_with(page, |page| {
        document().set_title(&format!("{} · Samedoku", page.map_or("No such page", Page::title)));
    });
    let retries = use_state(Retries::default);
    let ask_again = {
        let retries = retries.clone();
        move |()| retries.set(Retries(retries.0 + 1))
    };
    let shown = match page {
        Some(Page::Compare) => html! { <Compare store={compare} /> },
        Some(Page::Check | Page::Library) => html! { <Library store={library} /> },
        Some(Page::Chessman) => html! { <Chessman store={chessman} /> },
        Some(Page::Help) => html! { <Help /> },
        None => html! { <NoSuchPage /> },
    };
    html! {
        <ContextProvider<Retries> context={*retries}>
            <Masthead {page} />
            <main id={PAGE_ID} tabindex="-1">
                <WorkerTrouble {ask_again} />
                <UpdateNotice />
                <div>{ shown }</div>
                <PasswordDialog />
            </main>
        </ContextProvider<Retries>>
    }
}

#[derive(Clone, Copy)]
struct Arrivals {
    count: u32,
    page: Option<Page>,
}

impl Reducible for Arrivals {
    type Action = Route;

    fn reduce(self: Rc<Self>, route: Route) -> Rc<Self> {
        Rc::new(Self { count: self.count + 1, page: route.page() })
    }
}

/// The page that the address names. Each arrival is presented as a browser does a new document.
#[hook]
fn use_page() -> Option<Page> {
    let arrivals = use_reducer(|| Arrivals { count: 0, page: address::page() });
    let Arrivals { count, page } = *arrivals;
    let presented = use_mut_ref(|| page);
    use_effect_with((), move |()| {
        address::on_arrival(Callback::from(move |route| arrivals.dispatch(route)));
    });
    use_effect_with(count, move |_| {
        let is_another_page = presented.replace(page) != page;
        if is_another_page {
            focus::move_without_scrolling(PAGE_ID);
        }
        scrolling::settle(is_another_page);
    });
    page
}

#[derive(Properties, PartialEq)]
struct MastheadProps {
    page: Option<Page>,
}

#[component]
fn Masthead(&MastheadProps { page }: &MastheadProps) -> Html {
    // A link to the page on show would only add to the history. That of Check leads from a case to the form.
    let unless_shown = |target| {
        (page == Some(target) && target != Page::Check)
            .then(|| Callback::from(|click: MouseEvent| click.prevent_default()))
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
fn UpdateNotice() -> Html {
    let is_shown = use_state(session::is_updated);
    let on_dismiss = {
        let is_shown = is_shown.setter();
        Callback::from(move |_| is_shown.set(false))
    };
    html! {
        <div class="messages">
            if *is_shown {
                <Notice {on_dismiss}>
                    { "Samedoku has been updated. Your library, this tab’s questions and its pasted text \
                       are kept. A list to choose from, a half-typed form or a very long paste must be given again." }
                </Notice>
            }
        </div>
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
