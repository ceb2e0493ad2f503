//! Checking a stored puzzle against its picture.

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
    html! {
        <Dialog title={placed.title()} class="wide" on_close={store.on(|()| SharedAction::CloseDialog)}>
            <div id={FocusTarget::Tools.id()} class="stack" tabindex="-1">
                <p class="soft">
                    <UserText text={placed.provenance().unwrap_or_default()} />
                    { format!(" · {left} for a look") }
                </p>
                <Trouble {store} />
                <PictureReview record={placed.record.clone()} on_change={store.on(CollectionsAction::Corrected)}>
                    <Button onclick={store.on(move |_| CollectionsAction::Review(Review::NextDoubtful(collection, index + 1)))}>
                        { if doubtful > usize::from(placed.record.needs_a_look()) { "Next puzzle" } else { "Done" } }
                    </Button>
                </PictureReview>
            </div>
        </Dialog>
    }
}
