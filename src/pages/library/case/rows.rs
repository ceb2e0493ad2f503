//! The lists of a case, a page at a time, and the keys that go through them.

use samedoku_library::Gap;
use samedoku_library::case::{Decision, Overview};
use samedoku_solver::wording::grouped;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::props::{CaseProps, on_case};
use super::row::Row;
use crate::browser::events::{closest, is_from_field, is_modified, number_of, use_document_event};
use crate::components::button::Button;
use crate::components::pager::Pager;
use crate::pages::library::parts::{Gaps, Store};
use crate::state::library::{Action, CaseAction, Key, Landing, List, ROWS, View};

fn keys(store: &Store) -> Callback<Event> {
    store.on_some(|event: Event| {
        let event: KeyboardEvent = event.dyn_into().ok()?;
        let row = closest(&event, ".case-row").as_ref().and_then(number_of);
        let key = match event.key().to_lowercase().as_str() {
            _ if is_modified(&event) || event.is_composing() => return None,
            "escape" if row.is_some() => Key::Step(0),
            _ if is_from_field(&event) => return None,
            "j" => Key::Step(1),
            "k" => Key::Step(-1),
            // A key that is held down must not decide on rows that were never seen.
            _ if event.repeat() => return None,
            "c" => Key::Decide(Decision::Confirmed),
            "d" => Key::Decide(Decision::Dismissed),
            "n" => Key::Note,
            _ => return None,
        };
        event.prevent_default();
        Some(Action::Case(CaseAction::Pressed(key, row)))
    })
}

#[component]
pub fn Rows(CaseProps { store, case }: &CaseProps) -> Html {
    use_document_event("keydown", keys(store));
    let (shown, entries, first) = store.cases.bookmark.page(case);
    let end = entries.len().min(first + ROWS);
    let can_mark = store.view != View::Check;
    let overview = Overview::of(case);
    let send = use_callback((), {
        let send = on_case(store, |action| action);
        move |action, ()| send.emit(action)
    });
    let moved = on_case(store, |_: FocusEvent| CaseAction::FocusMoved);
    let tab = |list: List| {
        let listed = list.entries(case);
        let stands = |&&number: &&usize| {
            case.entries[number].decision != Decision::Dismissed || !list.is_of_matches()
        };
        let count = listed.iter().filter(stands).count() + Gap::count(list.gaps(case));
        let title = if list == List::NotChecked && !can_mark {
            "Still being checked"
        } else {
            list.title()
        };
        html! {
            if !listed.is_empty() || count > 0 {
                <button type="button" aria-pressed={(list == shown).to_string()} onclick={on_case(store, move |_| CaseAction::ShowList(list))}>
                    { title }{ " " }<span class="soft">{ grouped(count) }</span>
                </button>
            }
        }
    };
    html! {
        <section id={Landing::Rows.id()} class="case-rows" aria-label="Suspects" tabindex="-1" onfocusin={&moved} onfocusout={&moved}>
            <div class="case-tabs">{ for List::ALL.map(tab) }</div>
            <div class="case-guide soft small">
                if can_mark {
                    <p>{ guide(shown) }</p>
                }
                if can_mark && shown.is_of_matches() {
                    <p class="case-keys">
                        <span><kbd>{ "J" }</kbd>{ " " }<kbd>{ "K" }</kbd>{ " next, previous" }</span>
                        <span><kbd>{ "C" }</kbd>{ " confirm" }</span>
                        <span><kbd>{ "D" }</kbd>{ " dismiss" }</span>
                        <span><kbd>{ "N" }</kbd>{ " note" }</span>
                    </p>
                }
                if can_mark && shown == List::Copies {
                    <Button class="quiet" enabled={overview.confirmed < overview.copies()} onclick={on_case(store, |_| CaseAction::ConfirmAll)}>
                        { "Confirm the rest" }
                    </Button>
                }
            </div>
            if first == 0 && !shown.gaps(case).is_empty() {
                <div class="case-gaps"><h3>{ "Skipped when the book was read" }</h3><Gaps gaps={case.gaps.clone()} /></div>
            }
            <div class={classes!((!shown.is_of_matches()).then_some("case-others"))}>
                for &number in &entries[first..end] {
                    <Row
                        key={number}
                        {number}
                        entry={case.entries[number].clone()}
                        repeated={case.entries[number].repeats.and_then(|it| Some(case.entries.get(it)?.suspect.title()))}
                        {can_mark}
                        to_review={store.pictures_to_review(&case.entries[number])}
                        send={&send}
                    />
                }
            </div>
            <Pager shown={first..end} per_page={ROWS} total={entries.len()} on_turn={on_case(store, CaseAction::Turn)} />
        </section>
    }
}

fn guide(list: List) -> &'static str {
    match list {
        List::Copies => "The strongest first. All but the dismissed go into the dossier.",
        List::WeakLeads => {
            "Chance or a common source can explain these. They are never counted as copies."
        }
        List::NotChecked => "These are neither shown to be copies nor cleared.",
        List::Repeats => "Each copies an earlier puzzle of this book.",
        List::Others => "The tests found no original for these.",
    }
}
