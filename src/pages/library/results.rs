//! The matches of the latest search.

use samedoku_library::search::{Ending, Results, Row};
use samedoku_workers::library::Download;
use yew::prelude::*;

use super::parts::{ProgressBar, Props, PuzzleCard, Store};
use crate::components::anchor::nothing;
use crate::components::button::Button;
use crate::components::notice::{Notice, Tone};
use crate::components::pager::Pager;
use crate::components::record_link::{LinkTarget, RecordLink};
use crate::components::user_text::UserText;
use crate::state::library::{FocusTarget, SearchAction, SharedAction};

#[component]
pub fn SearchResults(Props { store }: &Props) -> Html {
    let Some(run) = store.search.run() else { return nothing() };
    let results = run.results.as_deref();
    let ending = results.map_or(Ending::Running, |results| results.ending);
    let has_matches = results.is_some_and(|results| results.total > 0);
    html! {
        <section class="library-results">
            <div id={FocusTarget::Results.id()} class="stack" tabindex="-1">
                <div class="library-heading">
                    <div role="status" aria-busy={(ending == Ending::Running).to_string()}>
                        <h2 class={classes!(has_matches.then_some("found"))}>
                            { results.map_or("Searching…", |results| &results.headline) }
                        </h2>
                    </div>
                    if ending != Ending::Running {
                        <div class="toolbar">
                            <Button onclick={store.on(move |_| SharedAction::Download(Download::Table(ending)))}>
                                { "Export CSV" }
                            </Button>
                            <Button onclick={store.on(move |_| SharedAction::Download(Download::Report(ending)))}>
                                { "Summary report" }
                            </Button>
                        </div>
                    }
                </div>
                if let Some(results) = results {
                    <p class="soft"><UserText text={results.scope.clone()} /></p>
                }
                if let Some(progress) = store.search.progress().filter(|_| run.ending == Ending::Running) {
                    <div class="library-task">
                        <ProgressBar {progress} />
                        <Button onclick={store.on(|_| SearchAction::Cancel)}>{ "Cancel" }</Button>
                    </div>
                }
            </div>
            if let Some(results) = results {
                { matches(store, results) }
            }
        </section>
    }
}

fn matches(store: &Store, results: &Results) -> Html {
    html! {
        <>
            for gap in &results.gaps {
                <Notice tone={Tone::Warning}>{ gap }</Notice>
            }
            <ul class="library-notes">
                for note in &results.notes {
                    <li>{ note }</li>
                }
            </ul>
            <div>
                for (position, row) in (results.first..).zip(&results.rows) {
                    { one_match(store, position, row) }
                }
            </div>
            if let Some(position) = results.next_family {
                <div class="toolbar library-skip">
                    <Button onclick={store.on(move |_| SearchAction::Turn(position))}>
                        { "Skip to the next family" }
                    </Button>
                </div>
            }
            <Pager
                shown={results.first..results.first + results.rows.len()}
                per_page={Results::PAGE}
                total={results.total}
                on_turn={store.on(SearchAction::Turn)}
            />
        </>
    }
}

fn one_match(store: &Store, position: usize, row: &Row) -> Html {
    let [sought, found] = row.shown_order().map(|role| row.puzzles[role].title());
    html! {
        <>
            if let Some(family) = &row.family {
                <h3>{ family }</h3>
            }
            <article class="library-match">
                <div class="library-finding">
                    <strong>{ &row.finding }</strong>
                    <p>{ &row.detail }</p>
                    <RecordLink
                        class="button"
                        id={FocusTarget::Match(position).id()}
                        to={LinkTarget::Compare(row.cited().into())}
                        label={format!("Compare {sought} with {found}")}
                        on_follow={store.on(move |()| SearchAction::MatchOpened(position))}
                    >{ "Compare" }</RecordLink>
                </div>
                for role in row.shown_order() {
                    <PuzzleCard placed={row.puzzles[role].clone()} differing={row.differing[role].clone()} />
                }
            </article>
        </>
    }
}
