//! Checking a stored puzzle against its picture.

use samedoku_library::case::Case;
use samedoku_library::{Home, Placed};
use samedoku_solver::wording::counted;
use samedoku_workers::library::Review;
use yew::prelude::*;

use super::parts::Store;
use super::status::Trouble;
use crate::components::anchor::nothing;
use crate::components::button::Button;
use crate::components::dialog::Dialog;
use crate::components::picture_review::PictureReview;
use crate::components::user_text::UserText;
use crate::state::library::{CollectionsAction, FocusTarget, SharedAction};
use crate::state::proposal::MatchedOriginal;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Store,
    pub placed: Placed,
}

#[component]
pub fn ReviewDialog(Props { store, placed }: &Props) -> Html {
    let Some(Home { collection, index }) = placed.home else { return nothing() };
    let doubtful = store.shared.collection(collection).map_or(0, |collection| collection.doubtful);
    let left = counted(doubtful, "puzzle asks", "puzzles ask");
    let original = store.shown_case().and_then(|case| original_of(placed, case));
    html! {
        <Dialog title={placed.title()} class="wide" on_close={store.on(|()| SharedAction::CloseDialog)}>
            <div id={FocusTarget::Tools.id()} class="stack" tabindex="-1">
                <p class="soft">
                    <UserText text={placed.provenance().unwrap_or_default()} />
                    { format!(" · {left} for a look") }
                </p>
                <Trouble {store} />
                <PictureReview record={placed.record.clone()} {original} on_change={store.on(CollectionsAction::Corrected)}>
                    <Button onclick={store.on(move |_| CollectionsAction::Review(Review::NextDoubtful(collection, index + 1)))}>
                        { if doubtful > usize::from(placed.record.needs_a_look()) { "Next puzzle" } else { "Done" } }
                    </Button>
                </PictureReview>
            </div>
        </Dialog>
    }
}

/// What a case has matched a stored suspect with. Its book may have lost puzzles since.
fn original_of(suspect: &Placed, case: &Case) -> Option<MatchedOriginal> {
    let place = |placed: &Placed| (placed.home, placed.record.origin().place());
    let entry = case.entries.iter().find(|entry| place(&entry.suspect) == place(suspect))?;
    let found = entry.found.as_ref()?;
    let disguise = found.finding.evidence.as_ref()?.disguise.clone();
    Some(MatchedOriginal { puzzle: found.original.record.puzzle().clone(), disguise })
}
