//! The work under way, and how the last of it ended.

use samedoku_library::Stage;
use samedoku_solver::wording::grouped;
use yew::prelude::*;

use super::parts::{ProgressBar, Props, ReviewButton};
use crate::components::button::Button;
use crate::components::cause::Cause;
use crate::components::notice::{Notice, Tone};
use crate::components::user_text::UserText;
use crate::state::library::{CollectionsAction, FocusTarget, SharedAction};

/// With more, the list of what was skipped starts folded.
const MOST_UNFOLDED: usize = 5;

#[component]
pub fn Status(Props { store }: &Props) -> Html {
    html! {
        <div id={FocusTarget::Status.id()} class="library-status" tabindex="-1">
            if let Some(reason) = store.shared.contents.as_ref().and_then(|contents| contents.unsaved.as_ref()) {
                <Notice tone={Tone::Warning}>
                    { reason }
                    { " What you add now lives in memory, and is gone when this tab closes, \
                       unless you back it up." }
                </Notice>
            }
            if store.shared.dialog.is_none() {
                <Trouble {store} />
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
        </div>
    }
}

#[component]
fn ImportSummary(Props { store }: &Props) -> Html {
    let Some(summary) = &store.shared.messages.summary else { return html! {} };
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
            if !summary.skipped.is_empty() {
                <details open={summary.skipped.len() <= MOST_UNFOLDED}>
                    <summary>{ "What was skipped, and why" }</summary>
                    <ul>
                        for skipped in &summary.skipped {
                            <li><Cause text={skipped.clone()} /></li>
                        }
                    </ul>
                </details>
            }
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
