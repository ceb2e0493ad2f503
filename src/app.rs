//! The frame round the pages. It holds their state, so that none is lost by a visit to another.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use crate::browser::job::Retries;
use crate::browser::store::use_store;
use crate::browser::worker::{self, Trouble};
use crate::browser::{address, focus, scrolling};
use crate::components::button::Button;
use crate::components::notice::{Notice, Tone};
use crate::pages::{
    chessman::{self, Chessman},
    compare::{self, Compare},
    help::Help,
    library::{self, Library},
};
use crate::state::chessman::ChessmanState;
use crate::state::compare::CompareState;
use crate::state::failure::Failure;
use crate::state::library::LibraryState;
use crate::state::route::{Page, Route};

#[component]
pub fn App() -> Html {
    let page = use_page();
    let compare = use_store::<CompareState, compare::Reader>();
    let chessman = use_store::<ChessmanState, chessman::Jobs>();
    let library = use_store::<LibraryState, library::Runner>();
    let retries = use_state(Retries::default);
    let on_retry = {
        let retries = retries.clone();
        move |()| {
            retries.set(Retries(retries.0 + 1));
            address::arrive_again();
        }
    };

    html! {
        <ContextProvider<Retries> context={*retries}>
            <Masthead {page} />
            <main id="main" tabindex="-1">
                <WorkerTrouble {on_retry} />
                <div>
                    { match page {
                        Some(Page::Compare) => html! { <Compare store={compare} /> },
                        Some(Page::Chessman) => html! { <Chessman store={chessman} /> },
                        Some(Page::Library) => html! { <Library store={library} /> },
                        Some(Page::Help) => html! { <Help /> },
                        None => html! { <NoSuchPage /> },
                    } }
                </div>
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

/// The page that the address names. A change of page does what a browser does for a new document.
#[hook]
fn use_page() -> Option<Page> {
    let arrivals = use_reducer(|| Arrivals { count: 0, page: address::page() });
    let Arrivals { count, page } = *arrivals;
    let presented = use_mut_ref(|| page);
    use_effect_with((), move |()| {
        address::on_arrival(Callback::from(move |route| arrivals.dispatch(route)));
    });
    use_effect_with(count, move |_| {
        document().set_title(&format!("{} · Samedoku", page.map_or("No such page", Page::title)));
        let is_another_page = presented.replace(page) != page;
        if is_another_page {
            focus::move_without_scrolling("main");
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

#[derive(Properties, PartialEq)]
struct WorkerTroubleProps {
    on_retry: Callback<()>,
}

/// The one message for a worker that failed, however many jobs it had.
#[component]
fn WorkerTrouble(WorkerTroubleProps { on_retry }: &WorkerTroubleProps) -> Html {
    let trouble = use_state_eq(|| None);
    use_effect_with(trouble.setter(), |set_trouble| {
        let set_trouble = set_trouble.clone();
        worker::report_trouble_to(Callback::from(move |trouble| set_trouble.set(trouble)));
    });
    let dismiss = Callback::from(|_| worker::forget_trouble());
    let retry = on_retry.reform(|_| worker::forget_trouble());
    html! {
        <div class="alerts">
            if let Some(Trouble::NotLoaded(_)) = *trouble {
                <Notice tone={Tone::Error}>
                    <p>{ Failure::NotLoaded.to_string() }</p>
                    <Button onclick={retry}>{ "Retry" }</Button>
                </Notice>
            } else if let Some(Trouble::Crashed(cause)) = &*trouble {
                <Notice tone={Tone::Error} on_dismiss={dismiss}>
                    { format!("The solver stopped and was restarted. The cause: {cause}.") }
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
