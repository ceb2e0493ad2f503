//! A dossier that was sent to the user: whether it holds, and the reply to it.

use std::rc::Rc;

use samedoku_library::case::{Bibliography, Case, CitedBook, Rebuttal};
use samedoku_puzzle::Role;
use samedoku_render::reply;
use samedoku_workers::library::Download;
use yew::prelude::*;

use super::Outdated;
use super::books::book_forms;
use super::complaint::claim_field;
use super::props::CaseProps;
use crate::browser::address;
use crate::components::anchor::nothing;
use crate::components::file_button::FileButton;
use crate::components::user_text::UserText;
use crate::pages::library::parts::{Store, on_submit};
use crate::state::library::{CaseAction, CollectionsAction};

/// The reply lists them all.
const MOST_FAULTS: usize = 50;

#[component]
pub fn Answering(CaseProps { store, case }: &CaseProps) -> Html {
    let Some(received) = &case.received else { return nothing() };
    let unlisted = received.faults.len().saturating_sub(MOST_FAULTS);
    let answers = case.answers();
    let is_answered = received.share_answered(&answers).is_some();
    let files = case.originals.iter().flat_map(|checked| &checked.books.files);
    let is_searched = case.originals.len() > 1 && !has_unsearched(store, case);
    html! {
        <section class="card case-overview" aria-label="Overview">
            <div class="stack">
                <h2 class="verdict-headline" data-testid="case-headline" data-final="">{ received.headline(&answers) }</h2>
                if is_answered && received.faults.is_empty() {
                    <p>{ "The likenesses are as the dossier states them. Your sources’ dates are your own word, so be ready to prove them." }</p>
                } else if is_answered {
                    <p class="case-caution">{ received.soundness() }{ ":" }</p>
                }
                if !received.faults.is_empty() {
                    <ul class="case-remarks case-caution">
                        for fault in received.faults.iter().take(MOST_FAULTS) {
                            <li><UserText text={fault.clone()} /></li>
                        }
                        if unlisted > 0 {
                            <li>{ format!("And {unlisted} more.") }</li>
                        }
                    </ul>
                }
                <p>
                    if received.sender.is_empty() { { "The sender" } } else { <UserText text={received.sender.clone()} /> }
                    { " says: " }<UserText text={received.total.clone()} />
                </p>
                <p class="soft small">
                    { "Each exhibit was worked out again from its two puzzles. That does not show that they \
                       stand in the books that it names, or that its pictures and dates are true." }
                </p>
            </div>
            <div class="stack case-books">
                <h3>{ "Answer it" }</h3>
                <p>
                    { "Add your own earlier work, or puzzles that anyone may use. They are searched at once. " }
                    if is_searched && !is_answered {
                        <strong>{ "None of your sources answers an exhibit so far. " }</strong>
                    }
                    if answers.iter().any(|it| matches!(it, Rebuttal::Undated(_))) {
                        { "Your own sources count once they are dated before the original, under “Write a reply”." }
                    }
                </p>
                for file in files.filter(|file| received.accuses(file)) {
                    <p class="case-caution">
                        <UserText text={file.name.clone()} />
                        { " is the very file of a book that the dossier accuses, so it does not count as a source." }
                    </p>
                }
                <div class="toolbar">
                    <FileButton multiple=true on_files={store.on(CollectionsAction::FilesChosen)}>{ "Add my own sources" }</FileButton>
                    <FileButton multiple=true on_files={store.on(CollectionsAction::PublicFilesChosen)}>{ "Add public sources" }</FileButton>
                </div>
            </div>
        </section>
    }
}

fn has_unsearched(store: &Store, case: &Case) -> bool {
    store.shared.catalog().is_some_and(|catalog| case.lacks_originals(catalog))
}

/// What the user's sources say to one exhibit, in a sentence, if any matches it.
pub fn answer_words(answer: Rebuttal) -> Option<String> {
    let (lead, source) = match answer {
        Rebuttal::Public(source) => ("Answered by a public source", source),
        Rebuttal::Earlier(source) => ("Answered by an earlier source", source),
        Rebuttal::Later(source) => {
            ("No answer, since this source is dated after the original", source)
        }
        Rebuttal::Undated(source) => {
            ("No answer yet, since no dates show this source to be the earlier", source)
        }
        Rebuttal::NoCopy | Rebuttal::None => return None,
    };
    Some(format!("{lead}: {}", source.citation()))
}

pub fn reply_form(store: &Store, case: &Rc<Case>) -> Html {
    let Some(received) = &case.received else { return html! {} };
    let (books, id) = (Bibliography::of(case), case.id);
    let found = case.entries.iter().filter_map(|entry| entry.found.as_deref());
    let sources = found.flat_map(|found| &found.sources);
    let used = Vec::from_iter(sources.filter_map(|source| books.book_of(Role::Original, source)));
    let is_own = |book: &&CitedBook| book.collection != received.cited && used.contains(book);
    let own = Vec::from_iter(books.all(Role::Original).iter().filter(is_own));
    let is_searching = store.shared.is_importing()
        || store.check.running.as_ref().is_some_and(|it| it.again() == Some(id));
    let shown = Vec::from_iter(own.iter().map(|&book| book.clone()));
    html! {
        <form class="stack case-form" onsubmit={on_submit(store, move || CaseAction::SaveReply(shown.clone(), Download::ReplyTo(id, address::base())))}>
            <div>
                if is_searching {
                    <p>{ "Your sources are still being read and searched…" }</p>
                } else {
                    <p><strong>{ reply::total(received, &case.answers()) }</strong></p>
                    <Outdated {store} case={case.clone()} />
                }
            </div>
            <div class="case-columns">
                { book_forms(store, "Your sources that match", &own, own.len()) }
                <div class="stack">
                    { claim_field(store, case, "Your name, or your company’s", 1, |claim| &mut claim.claimant) }
                    { claim_field(store, case, "Your answer", 5, |claim| &mut claim.statement) }
                </div>
            </div>
            <div class="toolbar"><button class="primary" disabled={is_searching}>{ "Save the reply" }</button></div>
        </form>
    }
}
