//! What a paste or a file gave, when it was not simply a puzzle or two.

use samedoku_solver::wording::{counted, grouped};
use samedoku_workers::jobs::open::{Browse, Found, Opened, PER_PAGE};
use yew::prelude::*;

use super::Act;
use crate::browser::events::value_of;
use crate::browser::job::use_job;
use crate::components::calls::button;
use crate::components::calls::notice;
use crate::components::calls::pager;
use crate::components::calls::preview;
use crate::components::dialog::Dialog;
use crate::components::notice::Tone;
use crate::components::text::{group, text};
use crate::state::compare::{Action, Desk, List, NAMES};

/// The refusal, the way back to the list, and the list itself while it is open.
pub fn offer(desk: &Desk, act: &Act) -> Html {
    let mut content: Vec<Html> = desk.refusal.iter().map(|it| text("p", "", it)).collect();
    if let Some(list) = &desk.list {
        let sentence = format!(
            "{} holds {}. ",
            name(list),
            counted(list.opened.count, "readable puzzle", "readable puzzles")
        );
        let open = button("quiet", "Show the list", act.reform(|_| Action::ShowList(true)));
        content.push(group("p", "", [sentence.into(), open]));
    }
    let tone = if desk.refusal.is_some() { Tone::Error } else { Tone::Info };
    let dismiss = Some(act.reform(|_| Action::Dismiss));
    let message = (!content.is_empty() && desk.paste_box.is_none())
        .then(|| notice(tone, content.into_iter().collect(), dismiss));
    let list = desk.list.clone().filter(|list| list.is_open);
    let chooser = list.map(|list| html! { <Chooser {list} act={act.clone()} /> });
    group("div", "offer", [message, chooser].map(Option::unwrap_or_default))
}

fn name(list: &List) -> &str {
    list.file.as_deref().unwrap_or("The paste")
}

#[derive(Properties, PartialEq)]
struct Props {
    list: List,
    act: Act,
}

#[component]
fn Chooser(Props { list, act }: &Props) -> Html {
    let place = use_state(|| (String::new(), 0));
    let (filter, first) = (*place).clone();
    let has_puzzles = list.opened.count > 0;
    let shown = use_job(has_puzzles.then(|| Browse { filter: filter.clone(), first }));
    let (search, turn) = (place.setter(), place.setter());
    let oninput = move |event: InputEvent| {
        search.set((value_of(&event), 0));
    };
    let on_turn = Callback::from(move |first| turn.set((filter.clone(), first)));
    let mut parts = vec![skips(&list.opened)];
    if has_puzzles {
        parts.push(html! {
            <label class="field">
                { text("span", "", "Find a title, an author, a date or a line number") }
                <input type="search" {oninput} />
            </label>
        });
    }
    parts.extend(shown.failure.map(|cause| notice(Tone::Error, cause.to_string().into(), None)));
    if let Some((asked, page)) = &shown.last {
        let range = asked.first..asked.first + page.puzzles.len();
        let cards: Vec<Html> =
            page.puzzles.iter().map(|found| card(found, list.side, act)).collect();
        parts.push(pager(range, PER_PAGE, page.matches, &on_turn));
        parts.push(if cards.is_empty() {
            text("p", "soft", "No puzzle matches.")
        } else {
            group("ul", "choices", cards)
        });
    }
    let title = format!("{}: {}", name(list), counted(list.opened.count, "puzzle", "puzzles"));
    html! {
        <Dialog class="wide" {title} on_close={act.reform(|()| Action::ShowList(false))}>
            { group("div", "stack", parts) }
        </Dialog>
    }
}

fn skips(opened: &Opened) -> Html {
    let mut parts: Vec<Html> = opened
        .cut_short
        .iter()
        .map(|it| text("p", "", &format!("Reading stopped: {it}.")))
        .collect();
    if opened.skipped > 0 {
        let mut lines: Vec<Html> = opened.skips.iter().map(|skip| text("li", "", skip)).collect();
        if opened.skipped > lines.len() {
            lines.push(text(
                "li",
                "",
                &format!("and {} more", grouped(opened.skipped - lines.len())),
            ));
        }
        let summary = text(
            "summary",
            "",
            &format!("{} skipped", counted(opened.skipped, "line was", "lines were")),
        );
        parts.push(group("details", "", [summary, group("ul", "small", lines)]));
    }
    if parts.is_empty() {
        Html::default()
    } else {
        notice(Tone::Warning, parts.into_iter().collect(), None)
    }
}

fn card(found: &Found, preferred: usize, act: &Act) -> Html {
    let details = &found.side.details;
    let line =
        format!("Line {}{}", found.line, if found.side.variant { " · a variant" } else { "" });
    let credit = [&details.title, &details.author].into_iter().flatten();
    let credit: Vec<Html> = credit.map(|it| text("bdi", "", it)).collect();
    let buttons = [0, 1].map(|side| {
        let found = Box::new(found.clone());
        let choose = act.reform(move |_| Action::Choose { side, found: found.clone() });
        button(if side == preferred { "" } else { "quiet" }, NAMES[side], choose)
    });
    html! {
        <li aria-label={line.clone()}>
            { preview(&found.side.givens, &[]) }
            { text("p", "soft", &line) }
            { group("p", "credits", credit) }
            { group("div", "toolbar", buttons) }
        </li>
    }
}
