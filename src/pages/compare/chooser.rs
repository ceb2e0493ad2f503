//! The dialog that picks a puzzle out of a list.

use samedoku_puzzle::{Record, Role};
use samedoku_solver::wording::{counted, grouped};
use samedoku_workers::jobs::open::Contents;
use yew::prelude::*;

use crate::browser::events::value_of;
use crate::browser::store::Handle;
use crate::components::button::Button;
use crate::components::dialog::Dialog;
use crate::components::notice::{Notice, Tone};
use crate::components::pager::Pager;
use crate::components::puzzle_view::PuzzleView;
use crate::components::user_text::{Credits, UserText};
use crate::state::compare::action::IntakeAction;
use crate::state::compare::{CHOICES_ID, CompareState};

const PER_PAGE: usize = 24;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Handle<CompareState>,
    /// Which of the lists on offer.
    pub place: usize,
}

#[component]
pub fn Chooser(&Props { ref store, place }: &Props) -> Html {
    let list = &store.intake.lists[place];
    let records = &list.contents.records;
    let matches = list.matches();
    let shown = list.first.min(matches.len())..matches.len().min(list.first + PER_PAGE);
    let oninput = store
        .on(move |event: InputEvent| IntakeAction::Filter { list: place, text: value_of(&event) });
    let on_turn = store.on(move |first| IntakeAction::Turn { list: place, first });
    let on_choose =
        |record| store.on(move |role| IntakeAction::Choose { list: place, record, role });
    html! {
        <Dialog
            class="wide"
            title={format!("{}: {}", list.name(), counted(records.len(), "puzzle", "puzzles"))}
            on_close={store.on(|()| IntakeAction::ShowList(None))}
        >
            <div class="stack" id={CHOICES_ID}>
                if list.blob.is_some() {
                    { to_check(store) }
                }
                { left_out(&list.contents) }
                if !records.is_empty() {
                    <label class="field">
                        <span>{ "Find a title, an author, a date, or a line or page number" }</span>
                        <input type="search" value={list.filter.clone()} {oninput} />
                    </label>
                    <Pager shown={shown.clone()} per_page={PER_PAGE} total={matches.len()} {on_turn} />
                    if matches.is_empty() {
                        <p class="soft">{ "No puzzle matches." }</p>
                    }
                    <ul class="choices">
                        for &record in &matches[shown.clone()] {
                            { choice(&records[record], list.role, &on_choose(record)) }
                        }
                    </ul>
                }
            </div>
        </Dialog>
    }
}

/// The way from a book to the page that takes all of it.
fn to_check(store: &Handle<CompareState>) -> Html {
    let check = |side| store.on(move |_| IntakeAction::CheckBooks(side));
    html! {
        <div class="card to-check">
            <p>{ "Compare takes one puzzle of it, below. Check takes a whole book." }</p>
            <div class="toolbar">
                if store.intake.books().len() > 1 {
                    <Button class="primary" onclick={check(None)}>{ "Check both books" }</Button>
                } else {
                    <Button class="primary" onclick={check(Some(Role::Suspect))}>{ "Check it as theirs" }</Button>
                    <Button onclick={check(Some(Role::Original))}>{ "Check it as mine" }</Button>
                }
            </div>
        </div>
    }
}

fn left_out(Contents { skipped, skips, notes, cut_short, .. }: &Contents) -> Html {
    let unlisted = skipped - skips.len();
    let are_lines = skips.iter().all(|skip| skip.starts_with("line "));
    let (one, many) =
        if are_lines { ("line was", "lines were") } else { ("item was", "items were") };
    html! {
        <>
            if *skipped > 0 || cut_short.is_some() {
                <Notice tone={Tone::Warning}>
                    if let Some(cause) = cut_short.clone() {
                        <p>{ "Reading stopped: " }<UserText text={cause} />{ "." }</p>
                    }
                    if *skipped > 0 {
                        <details>
                            <summary>{ counted(*skipped, one, many) }{ " skipped" }</summary>
                            <ul class="small">
                                for skip in skips {
                                    <li><UserText text={skip.clone()} /></li>
                                }
                                if unlisted > 0 {
                                    <li>{ format!("and {} more", grouped(unlisted)) }</li>
                                }
                            </ul>
                        </details>
                    }
                </Notice>
            }
            for note in notes {
                <p class="soft small"><UserText text={format!("{note}.")} /></p>
            }
        </>
    }
}

fn choice(record: &Record, preferred: Role, on_choose: &Callback<Role>) -> Html {
    let origin = record.origin();
    let place = match origin.cited_page() {
        Some(page) => format!("Page {page}{}", origin.printed_aside()),
        None if origin.picture().is_some() => "A picture".to_owned(),
        None => format!("Line {}", origin.line()),
    };
    let label = if record.puzzle().is_variant() { format!("{place} · a variant") } else { place };
    html! {
        <li aria-label={label.clone()}>
            <PuzzleView puzzle={record.puzzle().clone()} />
            <p class="soft">{ label }</p>
            <Credits details={record.details().clone()} />
            if record.needs_a_look() {
                <p class="caution">{ "May be misread" }</p>
            }
            <div class="toolbar">
                for role in Role::ALL {
                    <Button
                        class={classes!((role != preferred).then_some("quiet"))}
                        onclick={on_choose.reform(move |_| role)}
                    >{ role.name() }</Button>
                }
            </div>
        </li>
    }
}
