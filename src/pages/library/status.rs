//! The work under way, and how the last of it ended.

use samedoku_library::Stage;
use samedoku_solver::wording::{counted, grouped};
use yew::prelude::*;

use super::parts::{ProgressBar, Props, ReviewButton};
use crate::components::anchor::nothing;
use crate::components::button::Button;
use crate::components::cause::Cause;
use crate::components::notice::{Notice, Tone};
use crate::components::short_links::ShortLinkList;
use crate::components::user_text::UserText;
use crate::state::library::{Action, CollectionsAction, FilingAction, FocusTarget, SharedAction};

/// With more, a list of warnings or of what was skipped starts folded.
const MOST_UNFOLDED: usize = 5;

#[component]
pub fn Status(Props { store }: &Props) -> Html {
    html! {
        <div id={FocusTarget::Status.id()} class="library-status" tabindex="-1">
            if let Some(reason) = store.shared.contents.as_ref().and_then(|contents| contents.unsaved.as_ref()) {
                <Notice tone={Tone::Warning}>
                    { reason }
                    { " What you add now lives in memory, and is gone when this tab closes, \
                       but for what is in a backup." }
                </Notice>
            }
            if store.shared.dialog.is_none() {
                <Trouble {store} />
            }
            if store.shared.contents.is_none() && store.shared.messages.error.is_some() && !store.shared.is_opening() {
                <div class="toolbar"><Button onclick={store.on(|_| SharedAction::Retry)}>{ "Try again" }</Button></div>
            }
            <div aria-live="polite">
                if let Some((id, name)) = store.shared.last_deleted() {
                    <Notice on_dismiss={store.on(|_| SharedAction::DismissMessages)}>
                        <div class="library-undo">
                            <p>{ "Deleted “" }<UserText text={name.to_owned()} />{ "”." }</p>
                            <Button onclick={store.on(move |_| CollectionsAction::Recover(id))}>{ "Undo" }</Button>
                        </div>
                    </Notice>
                }
                <ImportSummary {store} />
            </div>
        </div>
    }
}

/// What an open dialog shows in the page's stead.
#[component]
pub fn Trouble(Props { store }: &Props) -> Html {
    let on_dismiss = store.on(|_| SharedAction::DismissMessages);
    html! {
        <div class="library-trouble">
            if let Some(error) = &store.shared.messages.error {
                <Notice tone={Tone::Error} on_dismiss={&on_dismiss}><Cause text={error.to_string()} /></Notice>
            }
            if let Some(remark) = &store.shared.messages.remark {
                <Notice {on_dismiss}><UserText text={remark.to_string()} /></Notice>
            }
            if let Some(work) = &store.shared.work {
                <div class="library-task">
                    <ProgressBar progress={work.progress} page={work.page.clone()} />
                    <Button enabled={work.progress.0 != Stage::Saving} onclick={store.on(|_| SharedAction::CancelWork)}>
                        { "Cancel" }
                    </Button>
                </div>
            }
            for waiting in &store.shared.waiting {
                <p class="soft small">{ "Next in line: " }<UserText text={waiting.name.clone()} /></p>
            }
        </div>
    }
}

#[component]
fn ImportSummary(Props { store }: &Props) -> Html {
    let Some(summary) = &store.shared.messages.summary else { return nothing() };
    html! {
        <div class="card library-summary">
            <div class="library-heading">
                <h2><UserText text={summary.headline.clone()} /></h2>
                <Button class="quiet" onclick={store.on(|_| SharedAction::DismissMessages)}>{ "Dismiss" }</Button>
            </div>
            <div class="library-figures">
                for (count, what) in &summary.figures {
                    <p class={classes!((*count == 0).then_some("soft"))}>
                        <strong>{ grouped(*count) }</strong>{ " " }{ what }
                    </p>
                }
            </div>
            for remark in &summary.remarks {
                <p class="soft small"><UserText text={remark.clone()} /></p>
            }
            if summary.short_links.are_several() {
                <ShortLinkList links={summary.short_links.clone()} on_answers={store.on(Action::Answered)} />
            }
            { folded(counted(summary.warnings.len(), "warning", "warnings"), &summary.warnings) }
            { folded("What was skipped, and why".into(), &summary.skipped) }
            if let Some(collection) = store.shared.doubtful_of_import() {
                <div class="toolbar"><ReviewButton {store} {collection} /></div>
            }
            if store.shared.messages.is_of_paste_box && !store.collections.paste_box.text.is_empty() {
                <div class="toolbar">
                    <Button onclick={store.on(|_| CollectionsAction::OpenPasteBox(None))}>
                        { "Mend what was skipped" }
                    </Button>
                </div>
            }
        </div>
    }
}

fn folded(title: String, lines: &[String]) -> Html {
    html! {
        if !lines.is_empty() {
            <details open={lines.len() <= MOST_UNFOLDED}>
                <summary>{ title }</summary>
                <ul>
                    for line in lines {
                        <li><Cause text={line.clone()} /></li>
                    }
                </ul>
            </details>
        }
    }
}

/// Says why a file has come that nobody asked for. It lies over the page, so that nothing jumps.
#[component]
pub fn Filed(Props { store }: &Props) -> Html {
    html! {
        <div class="library-filed" aria-live="polite">
            if let Some(name) = &store.shared.messages.filed_as {
                <Notice on_dismiss={store.on(|_| FilingAction::Dismiss)}>
                    { format!("This browser may delete its storage, so your work is also in your downloads, \
                               as {name}. Restore brings it back.") }
                </Notice>
            }
        </div>
    }
}
