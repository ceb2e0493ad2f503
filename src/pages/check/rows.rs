//! The lists of a case, a page at a time, and the keys that go through them.

use samedoku_library::case::{Decision, Entry, Overview};
use samedoku_library::{Gap, Home};
use samedoku_solver::wording::grouped;
use samedoku_workers::library::Review;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::answering::answer_words;
use super::props::CaseProps;
use super::row::Row;
use crate::browser::events::{closest, is_from_field, is_modified, number_of, use_document_event};
use crate::components::button::Button;
use crate::components::pager::Pager;
use crate::pages::library::parts::{Gaps, Store};
use crate::state::library::{CaseAction, CollectionsAction, FocusTarget, Key, List, ROWS, View};

fn row_of(event: &Event) -> Option<usize> {
    number_of(&closest(event, ".case-row")?)
}

fn keys(store: &Store, is_received: bool) -> Callback<Event> {
    store.on_some(move |event: Event| {
        let event: KeyboardEvent = event.dyn_into().ok()?;
        let row = row_of(&event);
        let key = match event.key().to_lowercase().as_str() {
            _ if is_modified(&event) || event.is_composing() => return None,
            "escape" if row.is_some() => Key::Step(0),
            _ if is_from_field(&event) => return None,
            "j" => Key::Step(1),
            "k" => Key::Step(-1),
            // A key that is held down must not decide on rows that were never seen.
            _ if event.repeat() => return None,
            "c" if !is_received => Key::Decide(Decision::Confirmed),
            "d" => Key::Decide(Decision::Dismissed),
            "n" => Key::Note,
            _ => return None,
        };
        event.prevent_default();
        Some(CaseAction::Pressed(key, row))
    })
}

#[component]
pub fn Rows(CaseProps { store, case }: &CaseProps) -> Html {
    let (is_received, answers) = (case.received.is_some(), case.answers());
    use_document_event("keydown", keys(store, is_received));
    let (shown, entries, first) = store.case.bookmark.page(case);
    let end = entries.len().min(first + ROWS);
    let can_mark = store.shared.view != View::Check;
    let is_submission = case.is_of_submissions();
    let (overview, book) = (Overview::of(case), case.book.id);
    let send = use_callback((), {
        let send = store.on(|action: CaseAction| action);
        move |action, ()| send.emit(action)
    });
    let on_review = use_memo((), |()| store.on(|home| CollectionsAction::Review(Review::At(home))));
    let onfocusin = store.on(|_: FocusEvent| CaseAction::FocusCame);
    let onfocusout = store.on(|event: FocusEvent| CaseAction::FocusWent(row_of(&event)));
    let tab = |list: List| {
        let listed = list.entries(case);
        let stands = |&&number: &&usize| {
            case.entries[number].decision != Decision::Dismissed
                || !list.is_of_matches()
                || is_received
        };
        let count = listed.iter().filter(stands).count() + Gap::count(list.gaps(case));
        let title = if list == List::NotChecked && !can_mark {
            "Still being checked"
        } else {
            list.title()
        };
        html! {
            if !listed.is_empty() || count > 0 {
                <button type="button" aria-pressed={(list == shown).to_string()} onclick={store.on(move |_| CaseAction::ShowList(list))}>
                    { title }{ " " }<span class="soft">{ grouped(count) }</span>
                </button>
            }
        }
    };
    html! {
        <section id={FocusTarget::Rows.id()} class="case-rows" aria-label="Suspects" tabindex="-1" {onfocusin} {onfocusout}>
            <div class="case-tabs">{ for List::ALL.map(tab) }</div>
            <div class="case-guide soft small">
                if can_mark {
                    <p>{ guide(shown) }</p>
                }
                if can_mark && shown.is_of_matches() {
                    <p class="case-keys">
                        <span><kbd>{ "J" }</kbd>{ " " }<kbd>{ "K" }</kbd>{ " next, previous" }</span>
                        if !is_received {
                            <span><kbd>{ "C" }</kbd>{ " confirm" }</span>
                        }
                        <span><kbd>{ "D" }</kbd>{ if is_received { " dispute" } else { " dismiss" } }</span>
                        <span><kbd>{ "N" }</kbd>{ " note" }</span>
                    </p>
                }
                if can_mark && shown == List::Copies {
                    <Button class="quiet" enabled={overview.confirmed < overview.copies()} onclick={store.on(|_| CaseAction::ConfirmAll)}>
                        { "Confirm the rest" }
                    </Button>
                }
            </div>
            if first == 0 && !shown.gaps(case).is_empty() {
                <div class="case-gaps">
                    <h3>{ "Skipped when the book was read" }</h3>
                    <Gaps gaps={case.gaps.clone()} />
                    if store.shared.collection(book).is_some() {
                        <Button onclick={store.on(move |_| CollectionsAction::Open(book))}>{ "Open the book to add them" }</Button>
                    }
                </div>
            }
            <div class={classes!((!shown.is_of_matches()).then_some("case-others"))}>
                for &number in &entries[first..end] {
                    <Row
                        key={number}
                        {number}
                        entry={case.entries[number].clone()}
                        repeated={case.entries[number].repeats.and_then(|it| Some(case.entries.get(it)?.suspect.title()))}
                        {can_mark}
                        {is_submission}
                        is_exhibit={is_received}
                        answer={answers.get(number).copied().and_then(answer_words)}
                        to_review={pictures_to_review(store, &case.entries[number])}
                        send={&send}
                        on_review={&*on_review}
                    />
                }
            </div>
            <Pager shown={first..end} per_page={ROWS} total={entries.len()} on_turn={store.on(CaseAction::Turn)} />
        </section>
    }
}

/// Those puzzles of a case's entry that nobody has checked against their pictures, and that are
/// still in the library to be corrected.
fn pictures_to_review(store: &Store, entry: &Entry) -> Vec<Home> {
    let original = entry.found.as_ref().map(|found| &found.original);
    let unchecked = original
        .into_iter()
        .chain([&entry.suspect])
        .filter(|placed| placed.record.origin().picture().is_some_and(|picture| !picture.checked));
    let homes = unchecked.filter_map(|placed| placed.home);
    homes.filter(|home| store.shared.collection(home.collection).is_some()).collect()
}

fn guide(list: List) -> &'static str {
    match list {
        List::Copies => "The strongest first. All but the dismissed go into the dossier.",
        List::WeakLeads => {
            "Chance or a common source can explain these. They are never counted as copies."
        }
        List::Related => {
            "These share cages, lines or regions with an original. That is no evidence, but look before you publish."
        }
        List::NotChecked => {
            "These are neither shown to be copies nor cleared. A variant is read whole from its link."
        }
        List::Repeats => {
            "Each copies an earlier one of their puzzles, and stands in another list too."
        }
        List::Others => "The tests found no original for these.",
        List::Unanswered => {
            "No public or earlier source of yours answers these. Your notes, and what you dispute, go into the reply."
        }
        List::Answered => "The reply names the source of each, and has your notes.",
        List::Unproven => "Worked out again, these are not shown to be copies.",
    }
}
