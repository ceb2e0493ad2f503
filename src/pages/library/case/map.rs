//! The whole book at a glance.

use samedoku_library::case::{Decision, Entry, Standing};
use yew::prelude::*;

use super::props::CaseProps;
use crate::browser::events::number_at;
use crate::state::library::{Action, CaseAction};

/// A longer book gets smaller marks.
const MOST_LARGE_MARKS: usize = 400;

/// The class and the name of each kind of mark, in the legend's order.
const MARKS: [(&str, &str); 6] = [
    ("copy-found", "Copy"),
    ("copy-found confirmed", "Confirmed copy"),
    ("lead", "Weak lead"),
    ("dismissed", "Dismissed"),
    ("flawed", "Not a proper puzzle"),
    ("clear", "No match"),
];

fn mark(entry: &Entry) -> (&'static str, &'static str) {
    let [copy, confirmed, lead, dismissed, flawed, clear] = MARKS;
    match entry.standing() {
        Standing::Copy if entry.decision == Decision::Confirmed => confirmed,
        Standing::Copy => copy,
        Standing::WeakLead => lead,
        Standing::Dismissed => dismissed,
        Standing::Clear if entry.flaw.is_some() => flawed,
        Standing::Clear => clear,
    }
}

/// A click on a mark goes to its row. The keyboard reaches the rows themselves.
#[component]
pub fn Map(CaseProps { store, case }: &CaseProps) -> Html {
    let marks: Vec<_> = case.entries.iter().map(mark).collect();
    let onclick =
        store.on_some(|click: MouseEvent| Some(Action::Case(CaseAction::Show(number_at(&click)?))));
    let is_dense = marks.len() > MOST_LARGE_MARKS;
    html! {
        <figure class="case-map">
            <div
                class={classes!("case-marks", is_dense.then_some("dense"))}
                role="img"
                aria-label="A mark for each puzzle of the book, in order"
                {onclick}
            >
                <Marks marks={marks.clone()} />
            </div>
            <figcaption class="soft small">
                for (class, name) in MARKS.into_iter().filter(|kind| marks.contains(kind)) {
                    <span><i {class} />{ name }</span>
                }
            </figcaption>
        </figure>
    }
}

#[derive(Properties, PartialEq)]
struct MarksProps {
    marks: Vec<(&'static str, &'static str)>,
}

/// Drawn again only when a mark changes.
#[component]
fn Marks(MarksProps { marks }: &MarksProps) -> Html {
    html! {
        for (number, &(class, name)) in marks.iter().enumerate() {
            <i {class} data-number={number.to_string()} title={format!("Puzzle {}: {name}", number + 1)} />
        }
    }
}
