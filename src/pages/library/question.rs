//! The form that starts a search or an audit.

use samedoku_solver::collection::Criteria;
use samedoku_solver::wording::{cells, counted, grouped};
use samedoku_workers::library::{Collection, Query};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::adding::one_file;
use super::desk::Desk;
use super::parts::{block, field, form, shown_if, submit, tick};
use crate::browser::events::value_of;
use crate::components::calls::file_button;
use crate::components::calls::notice;
use crate::components::calls::preview;
use crate::components::notice::Tone;
use crate::components::text::{group, text};
use crate::state::library::{Action, Edit, Form, Mode};

const MODES: [(Mode, &str); 3] =
    [(Mode::Puzzle, "One puzzle"), (Mode::Collection, "A collection"), (Mode::Audit, "Audit")];

pub fn question(desk: &Desk) -> Html {
    let state = desk.state();
    let (asked, collections) = (&state.form, state.collections());
    let edit = |edit| desk.on(Action::Edit(edit));
    let modes = MODES.map(|(mode, label)| {
        tick(Some("library-mode"), label, asked.mode == mode, edit(Edit::Mode(mode)))
    });
    let subject = match asked.mode {
        Mode::Puzzle => puzzle(desk, asked),
        Mode::Collection => source(desk, "Look for every puzzle of", asked, collections),
        Mode::Audit => source(desk, "Look for repeats and near copies inside", asked, collections),
    };
    let target = |(target, is_ticked): (&Collection, bool)| {
        tick(None, &target.name, is_ticked, edit(Edit::ToggleTarget(target.id)))
    };
    let targets: Vec<Html> = asked.targets(collections).into_iter().map(target).collect();
    let has_targets = asked.mode != Mode::Audit && !targets.is_empty();
    let distances = (0..=Criteria::FARTHEST).map(|within| match within {
        0 => (0, "0 cells: disguise only".into()),
        _ => (within, cells(within)),
    });
    let last_row = [
        field("Within", select(desk, distances.collect(), asked.criteria.within, Edit::Within)),
        tick(
            None,
            "Or with the same solution",
            asked.criteria.solutions,
            edit(Edit::ToggleSolutions),
        ),
        submit(if asked.mode == Mode::Audit { "Start the audit" } else { "Search" }),
    ];
    let parts = vec![
        fieldset("library-modes", "What to search for", modes.into()),
        subject,
        shown_if(has_targets, fieldset("library-targets", "Look in", targets)),
        block("library-criteria", last_row),
        asked.lack.map(|lack| notice(Tone::Error, lack.into(), None)).unwrap_or_default(),
    ];
    form("card library-question", desk.on(Action::Search), parts)
}

fn fieldset(class: &'static str, legend: &str, mut ticks: Vec<Html>) -> Html {
    ticks.insert(0, text("legend", "", legend));
    group("fieldset", class, ticks)
}

/// `selected` is set as a property, since the attribute counts only until the user has chosen.
fn select(
    desk: &Desk,
    options: Vec<(usize, String)>,
    chosen: usize,
    edit: fn(usize) -> Edit,
) -> Html {
    let onchange = desk.with(move |_, event: Event| {
        Action::Edit(edit(value_of(&event).parse().unwrap_or(chosen)))
    });
    let option = |(value, label): (usize, String)| {
        let mut option = VTag::new("option");
        option.add_attribute("value", value.to_string());
        option.add_property("selected", value == chosen);
        option.add_child(label.into());
        Html::from(option)
    };
    html! { <select {onchange}>{ for options.into_iter().map(option) }</select> }
}

fn source(desk: &Desk, label: &'static str, asked: &Form, collections: &[Collection]) -> Html {
    let options = collections.iter().map(|listed| (listed.id as usize, listed.name.clone()));
    let chosen = asked.source(collections).map_or(0, |source| source.id as usize);
    field(label, select(desk, options.collect(), chosen, |id| Edit::Source(id as u32)))
}

fn puzzle(desk: &Desk, asked: &Form) -> Html {
    let oninput = desk.with(|desk, event: InputEvent| {
        let typed = value_of(&event);
        desk.choose_text(&typed);
        Action::Typed(Some(typed))
    });
    let (grid, class, remark) = match &asked.puzzle {
        None => (Default::default(), "", String::new()),
        Some(Err(cause)) => (Default::default(), "danger", cause.clone()),
        Some(Ok((Query { side, .. }, count))) => {
            let mut remark = counted(side.givens.givens(), "given", "givens");
            if let Some(title) = &side.details.title {
                remark = format!("{title} · {remark}");
            }
            if *count > 1 {
                remark += &format!(
                    " · the first of {}; add them as a collection to search for all",
                    grouped(*count)
                );
            }
            (side.givens, "", remark)
        }
    };
    let input = html! {
        <textarea rows="3" spellcheck="false" placeholder="Paste 81 cells, a grid or a link"
            value={asked.text.clone()} {oninput} />
    };
    let below = [
        html! { <p {class} aria-live="polite">{ remark }</p> },
        file_button("quiet", "Open a file", false, one_file(desk, Action::Typed(None))),
    ];
    let warn = |warning: &String| notice(Tone::Warning, warning.clone().into(), None);
    let warnings = block("", asked.warnings.iter().map(warn).collect::<Vec<_>>());
    let below = block("library-heading small soft", below);
    let entry = block("", [field("Puzzle to look for", input), below, warnings]);
    block("library-puzzle", [entry, block("", [preview(&grid, &[])])])
}
