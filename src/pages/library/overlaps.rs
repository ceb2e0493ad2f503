//! Which collections have puzzles in common, and how many.

use samedoku_library::{Collection, Overlap};
use samedoku_solver::wording::{counted, grouped};
use yew::prelude::*;

use super::parts::{ProgressBar, Props, Store, ViewHead};
use super::status::Status;
use crate::components::user_text::UserText;
use crate::state::library::common_puzzles_route;

#[component]
pub fn Overlaps(Props { store }: &Props) -> Html {
    html! {
        <>
            <ViewHead title="Which collections overlap?">
                { "The puzzles that two collections have in common, in any disguise. Near copies \
                   are not counted." }
            </ViewHead>
            <Status {store} />
            <div class="library-overlaps" aria-live="polite">
                { match store.collections.overlaps.as_deref() {
                    None => html! {
                        if let Some(progress) = store.collections.overlaps_progress {
                            <ProgressBar {progress} />
                        } else if store.shared.is_opening() {
                            <p class="soft">{ "Opening your library…" }</p>
                        } else {
                            <p>{ "They could not be counted." }</p>
                        }
                    },
                    Some([]) => html! { <p>{ "No two collections have a puzzle in common." }</p> },
                    Some(overlaps) => overlaps.iter().filter_map(|overlap| pair(store, overlap)).collect(),
                } }
            </div>
        </>
    }
}

fn pair(store: &Store, overlap: &Overlap) -> Option<Html> {
    let [earlier, later] = overlap.collections.map(|id| store.shared.collection(id));
    let (earlier, later) = (earlier?, later?);
    let href = common_puzzles_route(later.id, earlier.id).to_string();
    let label = format!("List the puzzles of {} that are in {}", later.name, earlier.name);
    Some(html! {
        <article class="library-overlap">
            { share(earlier, later, overlap.shared[0]) }
            { share(later, earlier, overlap.shared[1]) }
            <a class="button" {href} aria-label={label}>{ "List them" }</a>
        </article>
    })
}

fn share(collection: &Collection, other: &Collection, shared: usize) -> Html {
    let percent = match (shared * 200 / collection.puzzles).div_ceil(2) {
        100 if shared < collection.puzzles => "over 99%".into(),
        0 => "under 1%".into(),
        percent => format!("{percent}%"),
    };
    let all = counted(collection.puzzles, "puzzle", "puzzles");
    let verb = if shared == 1 { "is" } else { "are" };
    html! {
        <div>
            <strong><UserText text={collection.name.clone()} /></strong>
            <div class="library-share" aria-hidden="true">
                <progress max={collection.puzzles.to_string()} value={shared.to_string()} />
            </div>
            <p>
                { format!("{} of {all} ({percent}) {verb} also in ", grouped(shared)) }
                <UserText text={other.name.clone()} />
            </p>
        </div>
    }
}
