//! The whole book at a glance.

use samedoku_library::case::{Case, Decision, Slot, Standing};
use yew::prelude::*;

use super::props::CaseProps;
use crate::browser::events::{closest, number_at};
use crate::components::anchor::anchored;
use crate::state::library::{CaseAction, List};

/// A longer book gets smaller marks.
const MOST_LARGE_MARKS: usize = 400;

/// The class and the name of a kind of mark.
type Mark = (&'static str, &'static str);

/// In the legend's order.
const MARKS: [Mark; 9] = [
    ("copy-found", "Copy"),
    ("copy-found confirmed", "Confirmed copy"),
    ("lead", "Weak lead"),
    ("related", "Related"),
    ("dismissed", "Dismissed"),
    ("unchecked", "Not checked"),
    ("repeat", "Repeat"),
    ("flawed", "Not a proper puzzle"),
    ("clear", "No match"),
];

/// With the number of its entry, unless it stands for something that was skipped.
fn mark(case: &Case, slot: Slot) -> (Mark, Option<usize>) {
    let [copy, confirmed, lead, related, dismissed, unchecked, repeat, flawed, clear] = MARKS;
    let Slot::Entry(number) = slot else { return (unchecked, None) };
    let entry = &case.entries[number];
    let mark = match entry.standing() {
        Standing::Copy if entry.decision == Decision::Confirmed => confirmed,
        Standing::Copy => copy,
        Standing::WeakLead => lead,
        Standing::Related => related,
        Standing::Dismissed => dismissed,
        Standing::NotChecked => unchecked,
        Standing::Repeat => repeat,
        Standing::Clear if entry.flaw.is_some() => flawed,
        Standing::Clear => clear,
    };
    (mark, Some(number))
}

/// A click on a mark goes to its row. The keyboard reaches the rows themselves.
#[component]
pub fn Map(CaseProps { store, case }: &CaseProps) -> Html {
    let marks: Vec<_> = case.in_order().into_iter().map(|slot| mark(case, slot)).collect();
    let onclick = store.on_some(|click: MouseEvent| {
        let to_gaps =
            || closest(&click, ".unchecked").map(|_| CaseAction::ShowList(List::NotChecked));
        number_at(&click).map(CaseAction::Show).or_else(to_gaps)
    });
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
                for (class, name) in MARKS.into_iter().filter(|kind| marks.iter().any(|(mark, _)| mark == kind)) {
                    <span><i {class} />{ name }</span>
                }
            </figcaption>
        </figure>
    }
}

#[derive(Properties, PartialEq)]
struct MarksProps {
    marks: Vec<(Mark, Option<usize>)>,
}

/// Drawn again only when a mark changes.
#[component]
fn Marks(MarksProps { marks }: &MarksProps) -> Html {
    anchored(html! {
        for &((class, name), number) in marks {
            <i
                {class}
                data-number={number.map(|number| number.to_string())}
                title={number.map_or("Skipped".into(), |number| format!("Puzzle {}: {name}", number + 1))}
            />
        }
    })
}
