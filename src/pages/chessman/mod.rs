//! The Chessman page: two strips, the verdict, the moves, play by hand and the count states.

mod answer;
mod cells;
mod hand;
mod parts;
mod pasting;
mod player;
mod states;
mod store;
mod strips;
mod table;

use samedoku_solver::chessman::Strip;
use samedoku_workers::jobs::chessman_moves::{Outcome, Solve};
use samedoku_workers::jobs::chessman_verdict::Reachable;
use yew::prelude::*;

use self::hand::Hand;
use self::player::{Player, Solved};
use self::states::CountStates;
use self::store::{Store, use_store};
use crate::browser::address;
use crate::browser::clipboard::use_paste;
use crate::browser::events::use_document_event;
use crate::browser::focus::move_to as focus;
use crate::browser::job::use_job;
use crate::browser::undo_keys::use_undo_keys;
use crate::components::calls::button;
use crate::components::calls::notice;
use crate::components::notice::Tone;
use crate::components::text::{group, markup, text};
use crate::pages::PageProps;
use crate::state::chessman::editor::{Editor, Side};
use crate::state::history::Direction as UndoKey;
use crate::state::route::Page;
use crate::state::store::HistoryEntry as Entry;

#[component]
pub fn Chessman(props: &PageProps) -> Html {
    let store = use_editor(props);
    let text_field = use_node_ref();
    let case = store.get().case();
    let asking = !store.get().is_at_damaged_link();
    let (start, target) = (case.start.counts(), case.target.counts());
    let verdict = use_job(asking.then_some(Reachable { start, target }));
    // Even the download of the larger worker waits for the first verdict.
    let moves = use_job(verdict.last.is_some().then(|| Solve { case, made: Vec::new() }));

    let loading = store.clone();
    let on_target = Callback::from(move |strip: Strip| {
        loading.change(|editor| editor.load_strip(Side::Target, strip));
        focus("answer");
    });
    let (mut proof, mut states) = Default::default();
    if let Some((asked, outcome)) = moves.last {
        let solved = Solved { case: asked.case, outcome, busy: moves.reply.is_none() };
        proof = match *solved.outcome {
            Outcome::Moves(_) => html! { <Player ..solved.clone() /> },
            Outcome::Nearest(strip) => answer::nearest_target(
                solved.case,
                strip,
                solved.busy,
                on_target.reform(move |_| strip),
            ),
        };
        states = html! { <CountStates {solved} {on_target} /> };
    }
    let failure = verdict.failure.clone().or(moves.failure);
    let as_text = store.get().as_text;
    let parts = vec![
        head(),
        if as_text {
            pasting::text_dialog(&store, &text_field)
        } else {
            pasting::complaint(&store)
        },
        strips::strips(&store),
        failure
            .map(|cause| notice(Tone::Error, cause.to_string().into(), None))
            .unwrap_or_default(),
        answer::answer(&verdict, &store.get()),
        pasting::case_list(&store),
        if asking {
            Html::from_iter([proof, html! { <Hand {case} /> }, states])
        } else {
            Html::default()
        },
        markup(include_str!("rules.html")),
    ];
    group("div", "chessman", parts)
}

fn head() -> Html {
    let lead = [
        "Click, drag, type or paste. Each chessman shows its lane. ".into(),
        button("quiet inline", "Read the three rules", Callback::from(|_| focus("rules"))),
    ];
    let parts = [text("h1", "", "Can one strip become another?"), group("p", "", lead)];
    group("header", "page-head", parts)
}

/// The question, kept in step with the address and open to pastes and shortcuts from anywhere.
#[hook]
fn use_editor(props: &PageProps) -> Store<Editor> {
    let store = use_store(|| Editor::new(props.visit.query()));
    use_memo(props.visit.clone(), |visit| store.settle(|editor| editor.arrive(visit.query())));
    let (case, damaged, new_place) = {
        let editor = store.get();
        (editor.case(), editor.is_at_damaged_link(), editor.is_new_place())
    };
    use_effect_with((case, damaged, props.visit.clone()), move |_| {
        // A damaged link stays in the address, to be mended.
        if !damaged {
            let entry = if new_place { Entry::New } else { Entry::Same };
            address::write(
                &crate::state::route::Route::parse(&Page::Chessman.address(&case.query())),
                entry,
            );
        }
    });

    let pasted = store.clone();
    use_paste(Callback::from(move |text| pasting::paste(&pasted, text)));
    use_document_event("pointerup", store.on(|editor, _| editor.release()));
    use_document_event("pointercancel", store.on(|editor, _| editor.cancel_drag()));
    use_undo_keys(store.on(|editor, key| match key {
        UndoKey::Undo => editor.undo(),
        UndoKey::Redo => editor.redo(),
    }));
    store
}
