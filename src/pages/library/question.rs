//! The form that starts a search or an audit.

use samedoku_library::Id;
use samedoku_puzzle::Record;
use samedoku_solver::collection::Criteria;
use samedoku_solver::wording::{cells, counted, grouped};
use yew::prelude::*;

use super::parts::{Props, Select, Tick, on_input, on_submit};
use crate::components::cause::Cause;
use crate::components::file_button::FileButton;
use crate::components::notice::{Notice, Tone};
use crate::components::picture_review::PictureReview;
use crate::components::puzzle_view::PuzzleView;
use crate::components::user_text::UserText;
use crate::state::library::{FormEdit, Mode, SearchAction};

const DOUBTFUL: &str = "This grid was read from a picture, and some cells may be misread. Check it \
    against the picture before you rely on a result.";
const MODES: [(Mode, &str); 3] =
    [(Mode::Puzzle, "One puzzle"), (Mode::Collection, "A collection"), (Mode::Audit, "Audit")];

#[component]
pub fn QuestionForm(Props { store }: &Props) -> Html {
    let (form, targets) =
        (&store.search.form, store.search.form.targets(store.shared.collections()));
    let on_edit = |edit| store.on(move |_| SearchAction::Edit(edit));
    let distance = |within| {
        (within, if within == 0 { "0 cells: disguise only".into() } else { cells(within) })
    };
    html! {
        <form class="card library-question" onsubmit={on_submit(store, || SearchAction::Submit)}>
            <fieldset class="library-modes">
                <legend>{ "What to search for" }</legend>
                for (mode, label) in MODES {
                    <Tick set="library-mode" checked={form.mode == mode} onchange={on_edit(FormEdit::Mode(mode))}>
                        { label }
                    </Tick>
                }
            </fieldset>
            if form.mode == Mode::Puzzle {
                <PuzzleField {store} />
            } else {
                <SourceField {store} />
            }
            if form.mode != Mode::Audit && !targets.is_empty() {
                <fieldset class="library-targets">
                    <legend>{ "Look in" }</legend>
                    for (target, checked) in targets {
                        <Tick key={target.id} {checked} onchange={on_edit(FormEdit::ToggleTarget(target.id))}>
                            <UserText text={target.name.clone()} />
                        </Tick>
                    }
                </fieldset>
            }
            <div class="library-criteria">
                if form.mode != Mode::Audit {
                    <Tick checked={form.is_at_distance} onchange={on_edit(FormEdit::ToggleDistance)}>
                        { "Only at a chosen distance" }
                    </Tick>
                }
                if form.mode == Mode::Audit || form.is_at_distance {
                    <Select<usize>
                        label="Within"
                        options={Vec::from_iter((0..=Criteria::FARTHEST).map(distance))}
                        chosen={form.criteria.within}
                        on_choose={store.on(|within| SearchAction::Edit(FormEdit::Within(within)))}
                    />
                    <Tick checked={form.criteria.solutions} onchange={on_edit(FormEdit::ToggleSolutions)}>
                        { "Or with the same solution" }
                    </Tick>
                }
                <button class="primary">
                    { if form.mode == Mode::Audit { "Start the audit" } else { "Search" } }
                </button>
            </div>
            if let Some(lack) = form.lack {
                <Notice tone={Tone::Error}>{ lack }</Notice>
            }
        </form>
    }
}

#[component]
fn SourceField(Props { store }: &Props) -> Html {
    let collections = store.shared.collections();
    let label = match store.search.form.mode {
        Mode::Audit => "Look for repeats and near copies inside",
        _ => "Look for every puzzle of",
    };
    html! {
        <Select<Id>
            {label}
            options={Vec::from_iter(collections.iter().map(|listed| (listed.id, listed.name.clone())))}
            chosen={store.search.form.source(collections).map_or(0, |source| source.id)}
            on_choose={store.on(|id| SearchAction::Edit(FormEdit::Source(id)))}
        />
    }
}

#[component]
fn PuzzleField(Props { store }: &Props) -> Html {
    let form = &store.search.form;
    let record = form.puzzle.as_ref().and_then(|read| Some(&read.as_ref().ok()?.record));
    let (class, remark) = match &form.puzzle {
        None if form.is_reading => (None, "Reading…".into()),
        None => (None, String::new()),
        Some(Err(cause)) => (Some("danger"), cause.clone()),
        Some(Ok(sought)) => (None, described(&sought.record, form.count)),
    };
    let warnings = record.into_iter().flat_map(|record| {
        let skipped = form.skipped.iter().map(|skip| format!("Skipped {skip}."));
        let doubts = record.needs_a_look().then(|| DOUBTFUL.to_owned());
        record.warnings().into_iter().map(|it| it.to_string()).chain(doubts).chain(skipped)
    });
    let on_files = store.on_some(|files: Vec<_>| {
        (!files.is_empty()).then_some(SearchAction::PuzzleFileChosen(files))
    });
    // A stored puzzle is corrected in its collection.
    let is_loose = matches!(&form.puzzle, Some(Ok(sought)) if sought.home.is_none());
    let pictured = record
        .filter(|it| is_loose && it.origin().picture().is_some_and(|it| it.cut_out.is_some()));
    html! {
        <>
            <div class="library-puzzle">
                <div>
                    <label class="field">
                        <span>{ "Puzzle to look for" }</span>
                        <textarea
                            rows="3"
                            spellcheck="false"
                            placeholder="Paste 81 cells, a grid or a link"
                            value={form.text.clone()}
                            oninput={on_input(store, SearchAction::PuzzleTyped)}
                        />
                    </label>
                    <div class="library-heading small soft">
                        <p {class} aria-live="polite"><Cause text={remark} /></p>
                        <div class="toolbar">
                            <FileButton class="quiet" on_files={&on_files}>{ "Open a file" }</FileButton>
                            <FileButton class="quiet" takes_photo=true {on_files}>{ "Take a photo" }</FileButton>
                        </div>
                    </div>
                    for warning in warnings {
                        <Notice tone={Tone::Warning}><UserText text={warning} /></Notice>
                    }
                </div>
                <div class={classes!("library-preview", record.is_none().then_some("empty"))}>
                    <PuzzleView puzzle={record.map(|record| record.puzzle().clone()).unwrap_or_default()} />
                </div>
            </div>
            if let Some(record) = pictured {
                <details class="library-picture">
                    <summary>{ "Check it against the picture" }</summary>
                    <PictureReview record={record.clone()} on_change={store.on(SearchAction::Reviewed)} />
                </details>
            }
        </>
    }
}

/// `count` is how many puzzles its input held.
fn described(record: &Record, count: usize) -> String {
    let givens = counted(record.puzzle().given_count(), "given", "givens");
    let others = (count > 1).then(|| {
        format!("the first of {}; add them as a collection to search for all", grouped(count))
    });
    let parts = [record.title(), Some(&givens), others.as_deref()];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
