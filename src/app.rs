//! The frame round the pages.

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use crate::browser::{address, worker};
use crate::components::notice::{Tone, notice};
use crate::pages::{chessman::Chessman, compare::Compare, help::help, library::Library};
use crate::state::route::{Page, Route};

/// One arrival at a page from outside it: by link, Back, Forward or reload. Two arrivals at one
/// address differ, since the page may have moved on between them.
#[derive(Clone)]
pub struct Visit(Rc<Route>);

impl Visit {
    /// What follows the `?` of the address.
    pub fn query(&self) -> &str {
        &self.0.query
    }
}

impl PartialEq for Visit {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Properties, PartialEq)]
pub struct PageProps {
    pub visit: Visit,
}

#[component]
pub fn App() -> Html {
    let visit = use_state(|| Visit(Rc::new(address::current())));
    let worker_failure = use_state(|| None::<String>);
    let library_visit = use_mut_ref(|| None::<Visit>);
    let page = visit.0.page;

    let (set_visit, set_failure) = (visit.setter(), worker_failure.setter());
    use_effect_with((), move |()| {
        worker::report_crashes_to(Callback::from(move |cause| set_failure.set(Some(cause))));
        let arrivals = EventListener::new(&gloo::utils::window(), "hashchange", move |_| {
            set_visit.set(Visit(Rc::new(address::current())));
        });
        move || drop(arrivals)
    });
    use_effect_with(page, |&page| address::present(page));

    let current = (*visit).clone();
    let content = match page {
        Some(Page::Compare) => html! { <Compare visit={current} /> },
        Some(Page::Chessman) => html! { <Chessman visit={current} /> },
        Some(Page::Help) => help(),
        Some(Page::Library) => {
            library_visit.replace(Some(current));
            Html::default()
        }
        None => html! {
            <header class="page-head">
                <h1>{ "No such page" }</h1>
                <p>{ "This link is damaged: it names no page of Samedoku. Choose one above." }</p>
            </header>
        },
    };
    // The library stays alive behind the other pages, so that its work and results outlast a
    // look at one match.
    let library = library_visit.borrow().clone().map(|visit| {
        let shown = page == Some(Page::Library);
        html! { <div hidden={!shown}><Library {visit} {shown} /></div> }
    });
    let failure = worker_failure.as_ref().map(|cause| {
        let dismiss = worker_failure.setter();
        let text = format!("The solver stopped and was restarted. The cause: {cause}.");
        notice(Tone::Error, text.into(), Some(Callback::from(move |_| dismiss.set(None))))
    });
    html! {
        <>
            <header class="masthead">
                <a class="brand" href="#/compare">{ "Samedoku" }</a>
                <nav aria-label="Pages">{ for Page::ALL.map(|link| page_link(link, page)) }</nav>
            </header>
            <main id="main" tabindex="-1"><div>{ failure }</div><div>{ content }</div>{ library.unwrap_or_default() }</main>
        </>
    }
}

fn page_link(link: Page, current: Option<Page>) -> Html {
    let aria_current = (Some(link) == current).then_some("page");
    html! { <a href={link.address("")} aria-current={aria_current}>{ link.title() }</a> }
}
