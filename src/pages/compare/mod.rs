//! The Compare page: two grids, the verdict, the proof, then the details.

mod answers;
mod chooser;
mod details;
mod editor;
mod exchange;
mod finding;
mod grids;
mod intake;
mod player;
mod proof;
mod report;
mod toolbar;

use samedoku_workers::jobs::examine::Examine;
use samedoku_workers::jobs::verdict::Decide;
use yew::prelude::*;

use self::answers::Answers;
use self::grids::Grids;
use crate::browser::address;
use crate::browser::job::use_job;
use crate::browser::undo_keys::{UndoKey, use_undo_keys};
use crate::pages::PageProps;
use crate::state::compare::{Action, Desk};
use crate::state::route::Page;
use crate::state::store::HistoryEntry as Entry;

/// How every part of the page changes the puzzles.
type Act = Callback<Action>;

#[component]
pub fn Compare(props: &PageProps) -> Html {
    let store = use_mut_ref(|| Desk::new(props.visit.query()));
    let redraw = use_force_update();
    let shared = store.clone();
    let act: Act = use_callback((), move |action, ()| {
        shared.borrow_mut().act(action);
        redraw.force_update();
    });
    let visit = use_mut_ref(|| props.visit.clone());
    if visit.replace(props.visit.clone()) != props.visit {
        store.borrow_mut().act(Action::Visit(props.visit.query().to_owned()));
    }
    let desk = store.borrow();

    // A damaged link asks nothing, and stays in the address bar, where it can be mended.
    let is_damaged_link = desk.is_at_damaged_link;
    let entry = if desk.is_new_question { Entry::New } else { Entry::Same };
    use_effect_with((desk.query(), is_damaged_link, props.visit.clone()), move |(query, ..)| {
        if !is_damaged_link {
            address::write(
                &crate::state::route::Route::parse(&Page::Compare.address(query)),
                entry,
            );
        }
    });

    let intake = intake::use_intake(&act, desk.paste_side);
    let pair = desk.pair();
    let decided = use_job((!is_damaged_link).then_some(Decide(pair)));
    // The large worker is not fetched until the first verdict is in.
    let examined = use_job(decided.last.is_some().then_some(Examine(pair)));
    let saver = report::use_report(desk.slots(), examined.reply.as_ref().filter(|_| examined.done));
    use_undo_keys(act.reform(|key| match key {
        UndoKey::Undo => Action::Undo,
        UndoKey::Redo => Action::Redo,
    }));

    let answers = Answers::of(&decided, &examined).filter(|_| !is_damaged_link);
    let is_answered = decided.reply.is_some() && !intake.is_busy;
    let headline = answers.as_ref().map(finding::headline).unwrap_or_default();
    let is_stale = answers.as_ref().is_some_and(|answers| answers.is_stale);
    let failure = decided.failure.as_ref().or(examined.failure.as_ref());
    html! {
        <>
            <header class="page-head">
                <h1>{ "Is it the same puzzle?" }</h1>
                <p>{ "Type, paste or drop two Sudokus. They never leave this device." }</p>
            </header>
            { chooser::offer(&desk, &act) }
            { exchange::paste_box(&desk, &intake.take, &act) }
            <div class="desk">
                <div class="finding">
                    { finding::finding(answers.as_ref(), is_answered, failure) }
                    { toolbar::sharing(&desk, &saver) }
                </div>
                <Grids
                    slots={desk.slots().clone()}
                    cursors={desk.cursors.map(|cursor| cursor.cell)}
                    partners={answers.as_ref().and_then(Answers::partners)}
                    solutions={answers.as_ref().and_then(Answers::solutions)}
                    {headline}
                    act={act.clone()}
                    take={intake.take.clone()}
                />
                { toolbar::editing(&desk, &act) }
            </div>
            <div class={if is_stale { "evidence stale" } else { "evidence" }}>
                { answers.as_ref().map(details::evidence) }
            </div>
            { report::form(desk.slots(), &saver, &act) }
        </>
    }
}
