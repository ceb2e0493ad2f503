//! The frame round a page, which both of the site's [programs](crate::programs) use.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::job::Retries;
use crate::browser::worker::{self, Trouble};
use crate::browser::{address, focus};
use crate::components::button::Button;
use crate::components::notice::{Notice, Tone};
use crate::components::password_dialog::PasswordDialog;
use crate::state::failure::Failure;
use crate::state::route::{Page, Route};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: &'static str,
    /// `None` while the page on show is the other program's.
    pub page: Option<Html>,
}

#[component]
pub fn Frame(Props { id, page }: &Props) -> Html {
    let retries = use_state(Retries::default);
    let ask_again = {
        let retries = retries.clone();
        move |()| retries.set(Retries(retries.0 + 1))
    };
    html! {
        if let Some(page) = page {
            <ContextProvider<Retries> context={*retries}>
                <main id={*id} tabindex="-1">
                    <WorkerTrouble {ask_again} />
                    <div>{ page.clone() }</div>
                    <PasswordDialog />
                </main>
            </ContextProvider<Retries>>
        }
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

/// The page that the address names. Another page puts the focus on the [`Frame`] with this `id`.
/// `on_drawn` follows each arrival's render, and is told whether that brought another page.
#[hook]
pub fn use_page(id: &'static str, on_drawn: fn(Option<Page>, bool)) -> Option<Page> {
    let arrivals = use_reducer(|| Arrivals { count: 0, page: address::page() });
    let Arrivals { count, page } = *arrivals;
    let presented = use_mut_ref(|| page);
    use_effect_with((), move |()| {
        address::on_arrival(Callback::from(move |route| arrivals.dispatch(route)));
    });
    use_effect_with(count, move |_| {
        let is_another_page = presented.replace(page) != page;
        // Only the program that draws the page has this element.
        if is_another_page {
            focus::move_without_scrolling(id);
        }
        on_drawn(page, is_another_page);
    });
    page
}

#[derive(Properties, PartialEq)]
struct WorkerTroubleProps {
    /// Called when a worker that could not be fetched is to be tried again, or has come after all.
    ask_again: Callback<()>,
}

/// The one message for a worker that failed, however many jobs it had.
#[component]
fn WorkerTrouble(WorkerTroubleProps { ask_again }: &WorkerTroubleProps) -> Html {
    let trouble = use_state_eq(worker::trouble);
    use_effect_with(trouble.setter(), |set_trouble| {
        let set_trouble = set_trouble.clone();
        worker::report_trouble_to(Callback::from(move |trouble| set_trouble.set(trouble)));
    });
    let is_missing = matches!(*trouble, Some(Trouble::NotLoaded(_)));
    let (was_missing, ask_again) = (use_mut_ref(|| is_missing), ask_again.clone());
    use_effect_with(is_missing, move |&is_missing| {
        if was_missing.replace(is_missing) && !is_missing {
            ask_again.emit(());
        }
    });
    let dismiss = Callback::from(|_| worker::forget_trouble());
    let retry = Callback::from(|_| {
        worker::forget_trouble();
        address::arrive_again();
    });
    html! {
        <div class="alerts">
            if is_missing {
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
